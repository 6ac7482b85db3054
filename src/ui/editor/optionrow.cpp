#include "ui/editor/optionrow.h"
#include "ui_optionrow.h"

#include <QMenu>

using namespace Qt::StringLiterals;

namespace hotseat {

OptionRow::OptionRow(int place, Typesetter *typesetter, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::OptionRow>())
    , m_place(place)
{
    m_ui->setupUi(this);
    const QString letter = optionLetter(place);
    m_ui->option->setObjectName("option"_L1 + letter);
    m_ui->term->setObjectName("term"_L1 + letter);
    m_ui->term->setAccessibleName(tr("Term %L1").arg(place + 1));
    m_ui->more->setAccessibleName(tr("More for row %L1").arg(place + 1));
    m_ui->radio->setAccessibleName(tr("%1 is the right answer").arg(letter));
    m_ui->tick->setAccessibleName(tr("%1 is a right answer").arg(letter));
    for (QAbstractButton *button : std::initializer_list<QAbstractButton *>{m_ui->radio, m_ui->tick}) {
        // The fields line up, whatever the letter.
        button->setText(u"W"_s);
        button->setFixedWidth(button->sizeHint().width());
        button->setText(letter);
        button->setToolTip(tr("Mark as right (Ctrl+%1, or start the option with *)").arg(place + 1));
        connect(button, &QAbstractButton::clicked, this, &OptionRow::marked);
    }
    m_ui->label->setMinimumWidth(fontMetrics().horizontalAdvance(u"00"_s));
    m_ui->option->installEventFilter(this);
    m_ui->option->setTypesetter(typesetter);
    m_ui->term->setTypesetter(typesetter);
    connectSide(m_ui->option, m_ui->optionPicture);
    connectSide(m_ui->term, m_ui->termPicture);
    connectActions();
}

OptionRow::~OptionRow() = default;

void OptionRow::connectSide(ContentField *field, PictureField *picture)
{
    connect(field, &ContentField::edited, this, &OptionRow::typed);
    connect(field, &ContentField::entered, this, [this, field] { goOnFrom(field); });
    connect(picture, &PictureField::described, this, &OptionRow::typed);
    connect(picture, &PictureField::entered, this, [this, field] { goOnFrom(field); });
    connect(picture, &PictureField::replaced, this, [this, field, picture] {
        if (picture->attachment().isEmpty())
            field->setFocus();
        Q_EMIT pictureReplaced();
    });
}

void OptionRow::connectActions()
{
    const QList<QAction *> forRow{m_ui->moveUp, m_ui->moveDown, m_ui->remove};
    m_ui->term->addActions(QList{m_ui->chooseTermPicture} + forRow);
    m_ui->option->addActions(QList{m_ui->choosePicture} + forRow);
    connect(m_ui->chooseTermPicture, &QAction::triggered, m_ui->termPicture, &PictureField::choose);
    connect(m_ui->choosePicture, &QAction::triggered, m_ui->optionPicture, &PictureField::choose);
    connect(m_ui->moveUp, &QAction::triggered, this, [this] { Q_EMIT moved(-1); });
    connect(m_ui->moveDown, &QAction::triggered, this, [this] { Q_EMIT moved(1); });
    connect(m_ui->remove, &QAction::triggered, this, &OptionRow::removed);
    connect(m_ui->up, &QAbstractButton::clicked, m_ui->moveUp, &QAction::trigger);
    connect(m_ui->down, &QAbstractButton::clicked, m_ui->moveDown, &QAction::trigger);
    connect(m_ui->more, &QAbstractButton::clicked, this, [this, forRow] {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions({m_ui->chooseTermPicture, m_ui->choosePicture});
        menu->addSeparator();
        menu->addActions(forRow);
        menu->popup(m_ui->more->mapToGlobal(m_ui->more->rect().bottomLeft()));
    });
}

void OptionRow::setKind(QuestionKind kind)
{
    m_kind = kind;
    const bool isMatch = kind == QuestionKind::Match;
    const bool isOrder = kind == QuestionKind::Order;
    const QString name = isMatch || isOrder ? QLocale().toString(m_place + 1) : optionLetter(m_place);
    m_ui->radio->setVisible(kind == QuestionKind::Choice);
    m_ui->tick->setVisible(kind == QuestionKind::Several);
    m_ui->label->setVisible(!markButton());
    m_ui->label->setText(name);
    m_ui->termSide->setVisible(isMatch);
    m_ui->chooseTermPicture->setVisible(isMatch);
    m_ui->choosePicture->setText(isMatch ? tr("Picture for the &partner…") : tr("&Picture for this option…"));
    m_ui->up->setVisible(isOrder);
    m_ui->down->setVisible(isOrder);
    m_ui->option->setPlaceholderText(isMatch ? tr("Its partner") : QString());
    m_ui->option->setAccessibleName((isMatch   ? tr("Partner %1")
                                     : isOrder ? tr("Place %1 in the right order")
                                               : tr("Option %1"))
                                        .arg(name));
}

void OptionRow::setEntry(const Entry &entry)
{
    m_ui->option->setContent(entry.option.text);
    m_ui->optionPicture->setAttachment(entry.option.picture);
    m_ui->term->setContent(entry.term.text);
    m_ui->termPicture->setAttachment(entry.term.picture);
    setRight(entry.isRight);
}

OptionRow::Entry OptionRow::entry() const
{
    return {{m_ui->option->content(), m_ui->optionPicture->attachment()},
            {m_ui->term->content(), m_ui->termPicture->attachment()},
            markButton() && markButton()->isChecked()};
}

QAbstractButton *OptionRow::markButton() const
{
    if (m_kind == QuestionKind::Choice)
        return m_ui->radio;
    return m_kind == QuestionKind::Several ? m_ui->tick : nullptr;
}

void OptionRow::setRight(bool isRight)
{
    m_ui->radio->setChecked(isRight);
    m_ui->tick->setChecked(isRight);
}

void OptionRow::mark()
{
    if (QAbstractButton *button = markButton())
        button->click();
}

void OptionRow::setReadOnly(bool isReadOnly)
{
    m_ui->option->setReadOnly(isReadOnly);
    m_ui->term->setReadOnly(isReadOnly);
    m_ui->optionPicture->setReadOnly(isReadOnly);
    m_ui->termPicture->setReadOnly(isReadOnly);
    for (QWidget *button : QWidgetList{m_ui->radio, m_ui->tick, m_ui->up, m_ui->down, m_ui->more})
        button->setDisabled(isReadOnly);
    for (QAction *action :
         {m_ui->choosePicture, m_ui->chooseTermPicture, m_ui->moveUp, m_ui->moveDown, m_ui->remove})
        action->setDisabled(isReadOnly);
}

ContentField *OptionRow::firstField() const
{
    return m_kind == QuestionKind::Match ? m_ui->term : m_ui->option;
}

QWidgetList OptionRow::tabStops() const
{
    QWidgetList stops = findChildren<QWidget *>();
    stops.removeIf([](const QWidget *widget) {
        return widget->focusProxy() || !(widget->focusPolicy() & Qt::TabFocus);
    });
    return stops;
}

PictureField *OptionRow::pictureFor(const QWidget *widget) const
{
    return m_ui->termSide->isAncestorOf(widget) ? m_ui->termPicture : m_ui->optionPicture;
}

void OptionRow::goOnFrom(const ContentField *field)
{
    if (field == m_ui->term && !entry().isBlank())
        m_ui->option->setFocus(Qt::TabFocusReason);
    else
        Q_EMIT entered();
}

// A star at the start marks the option. A second one is text, so that an option can still begin with one.
bool OptionRow::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent *>(event)->text() != u'*')
        return false;
    QTextCursor cursor = m_ui->option->textCursor();
    if (cursor.selectionStart() > 0 || !markButton() || markButton()->isChecked()
        || m_ui->option->isReadOnly())
        return false;
    cursor.removeSelectedText();
    mark();
    return true;
}

} // namespace hotseat
