#include "ui/editor/optionfields.h"

#include "core/question.h"
#include "formats/sizelimits.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QRadioButton>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr qsizetype fewestFields = 4;

} // namespace

OptionFields::OptionFields(QWidget *parent)
    : QWidget(parent)
    , m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(3);
    setCount(fewestFields);
    setFocusProxy(m_fields.first());
    connect(&m_marks, &QButtonGroup::idClicked, this, [this] { Q_EMIT edited(-1); });
}

void OptionFields::addRow()
{
    const int option = static_cast<int>(m_fields.size());
    const QString letter = optionLetter(option);
    auto *mark = new QRadioButton(letter, this);
    mark->setAccessibleName(tr("%1 is the right answer").arg(letter));
    mark->setToolTip(tr("Mark as the right answer (Ctrl+%1, or start the option with *)").arg(option + 1));
    mark->setFocusPolicy(Qt::ClickFocus);
    auto *field = new QLineEdit(this);
    field->setObjectName("option"_L1 + letter);
    field->setAccessibleName(tr("Option %1").arg(letter));
    field->setMaxLength(limits::textLength);
    connect(field, &QLineEdit::textEdited, this, [this, option] { takeText(option); });
    connect(
        field, &QLineEdit::returnPressed, this, [this, option] { goOn(option); }, Qt::QueuedConnection);
    m_grid->addWidget(mark, option, 0);
    m_grid->addWidget(field, option, 1);
    m_marks.addButton(mark, option);
    if (option > 0)
        setTabOrder(m_fields.last(), field);
    m_fields.append(field);
}

void OptionFields::setCount(qsizetype count)
{
    m_count = std::clamp<qsizetype>(count, fewestFields, limits::options);
    while (m_fields.size() < m_count)
        addRow();
    for (int option = 0; option < m_fields.size(); ++option) {
        m_fields[option]->setVisible(option < m_count);
        m_fields[option]->setReadOnly(m_isReadOnly);
        m_marks.button(option)->setVisible(option < m_count);
        m_marks.button(option)->setEnabled(!m_isReadOnly);
    }
}

void OptionFields::setOptions(const QStringList &options, std::optional<int> answer)
{
    setCount(options.size());
    m_marks.setExclusive(false);
    for (int option = 0; option < m_fields.size(); ++option) {
        m_fields[option]->setText(options.value(option));
        m_fields[option]->setCursorPosition(0);
        m_marks.button(option)->setChecked(option == answer);
    }
    m_marks.setExclusive(true);
}

QStringList OptionFields::options() const
{
    QStringList options;
    for (const QLineEdit *field : m_fields.first(m_count))
        options.append(field->text().trimmed());
    while (!options.isEmpty() && options.last().isEmpty())
        options.removeLast();
    return options;
}

std::optional<int> OptionFields::answer() const
{
    const int marked = m_marks.checkedId();
    return marked >= 0 && marked < options().size() ? std::optional(marked) : std::nullopt;
}

void OptionFields::addOption()
{
    setCount(m_count + 1);
    m_fields[m_count - 1]->setFocus();
}

void OptionFields::markRight(int option)
{
    if (option < m_count)
        m_marks.button(option)->click();
}

void OptionFields::setReadOnly(bool isReadOnly)
{
    m_isReadOnly = isReadOnly;
    setCount(m_count);
}

void OptionFields::takeText(int option)
{
    // A second star is text, so that an option can still begin with one.
    QLineEdit *field = m_fields[option];
    if (field->cursorPosition() == 1 && field->text().startsWith(u'*') && m_marks.checkedId() != option) {
        m_marks.button(option)->setChecked(true);
        field->backspace();
    }
    Q_EMIT edited(option);
}

void OptionFields::goOn(int option)
{
    const bool endsEarly = option >= 2 && option >= options().size();
    if (option + 1 < m_count && !endsEarly)
        m_fields[option + 1]->setFocus(Qt::TabFocusReason);
    else
        Q_EMIT finished();
}

} // namespace hotseat
