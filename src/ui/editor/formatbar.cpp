#include "ui/editor/formatbar.h"

#include "ui/dialogs/prompts.h"
#include "ui/editor/contentfield.h"
#include "ui/editor/formuladialog.h"

#include <QBoxLayout>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hotseat {

FormatBar::FormatBar(QWidget *parent)
    : QWidget(parent)
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    //: The letter on the button for bold
    addEmphasis(Emphasis::Bold, tr("&Bold"), tr("B"), u"Ctrl+B"_s);
    //: The letter on the button for italic
    addEmphasis(Emphasis::Italic, tr("&Italic"), tr("I"), u"Ctrl+I"_s);
    //: The letter on the button for underline
    addEmphasis(Emphasis::Underline, tr("&Underline"), tr("U"), u"Ctrl+U"_s);
    addEmphasis(Emphasis::Sub, tr("&Subscript"), u"x₂"_s, u"Ctrl+,"_s);
    addEmphasis(Emphasis::Sup, tr("Su&perscript"), u"x²"_s, u"Ctrl+."_s);
    addEmphasis(Emphasis::Code, tr("&Code"), u"{}"_s, u"Ctrl+E"_s);
    QAction *formula = addButton(tr("&Formula…"), u"√x"_s, u"Ctrl+M; Alt+="_s, {});
    connect(formula, &QAction::triggered, this, &FormatBar::editFormula);
}

QAction *FormatBar::addButton(const QString &name, const QString &face, const QString &keys, Emphases look)
{
    QAction *action = addAction(name);
    action->setShortcuts(QKeySequence::listFromString(keys));
    action->setShortcutContext(Qt::WidgetShortcut);
    auto *button = new QToolButton(this);
    button->setAccessibleName(action->iconText());
    action->setToolTip(
        u"%1 (%2)"_s.arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    action->setIconText(face);
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setFixedSize(QSize(3, 3) * fontMetrics().height() / 2);
    QFont font = button->font();
    font.setBold(look.testFlag(Emphasis::Bold));
    font.setItalic(look.testFlag(Emphasis::Italic));
    font.setUnderline(look.testFlag(Emphasis::Underline));
    action->setFont(font);
    layout()->addWidget(button);
    return action;
}

void FormatBar::addEmphasis(Emphasis emphasis, const QString &name, const QString &face, const QString &keys)
{
    QAction *action = addButton(name, face, keys, emphasis);
    action->setCheckable(true);
    action->setData(static_cast<int>(emphasis));
    connect(action, &QAction::triggered, this, [this, emphasis] {
        if (m_field && m_field->isVisible()) {
            m_field->setFocus();
            m_field->toggle(emphasis);
        }
        showLook();
    });
}

void FormatBar::serve(ContentField *field)
{
    if (field == m_field)
        return;
    if (m_field)
        disconnect(m_field, nullptr, this, nullptr);
    m_field = field;
    field->addActions(actions());
    connect(field, &QTextEdit::currentCharFormatChanged, this, &FormatBar::showLook);
    connect(field, &ContentField::formulaOpened, this, &FormatBar::editFormula);
    showLook();
}

void FormatBar::showLook()
{
    const Emphases look = m_field ? m_field->look() : Emphases();
    for (QAction *action : actions())
        action->setChecked(look.testAnyFlags(Emphases::fromInt(action->data().toUInt())));
}

void FormatBar::editFormula()
{
    if (!m_field || !m_field->isVisible() || m_field->isReadOnly())
        return;
    m_field->setFocus();
    auto *dialog = new FormulaDialog(m_field->selectFormula(), m_typesetter, window());
    present(dialog, [field = m_field, dialog] {
        if (field)
            field->putFormula(dialog->latex());
    });
}

} // namespace hotseat
