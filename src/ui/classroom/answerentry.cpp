#include "ui/classroom/answerentry.h"
#include "ui_hostwindow.h"

#include "teaching/rostermodel.h"
#include "ui/dialogs/prompts.h"
#include "ui/stage/stagekeys.h"
#include "ui/widgets/announce.h"

#include <QKeyEvent>

namespace hotseat {

namespace {

bool isPrintable(const QKeyEvent &press)
{
    // Windows reports AltGr as both.
    const bool isCommand =
        press.modifiers().testFlag(Qt::ControlModifier) != press.modifiers().testFlag(Qt::AltModifier);
    return !isCommand && !press.text().trimmed().isEmpty() && press.text().front().isPrint();
}

std::optional<int> optionOf(const QKeyEvent &press)
{
    const int option = stageKey(press) - Qt::Key_A;
    return isPrintable(press) && option >= 0 && option < optionSlots ? std::optional(option) : std::nullopt;
}

} // namespace

AnswerEntry::AnswerEntry(const Ui::HostWindow &ui, GameRunner &runner, const RosterModel &roster)
    : m_ui(ui)
    , m_runner(runner)
    , m_roster(roster)
{
    ui.entry->setMaxLength(longestTypedResponse);
    ui.entry->installEventFilter(this);
    ui.roster->installEventFilter(this);
    connect(ui.roster->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &AnswerEntry::nameRespondent);
    connect(ui.entry, &QLineEdit::textChanged, this, &AnswerEntry::showReading);
    connect(ui.enterForClass, &QAbstractButton::clicked, this, [this] { enterField({}); });
    ui.misfit->hide();
}

void AnswerEntry::refresh(const HostDesk::View &view)
{
    const bool isOpen = desk().openQuestion().has_value();
    if (std::exchange(m_questionId, view.questionId) != view.questionId || !isOpen) {
        if (m_ui.entry->hasFocus())
            m_ui.roster->setFocus();
        m_ui.entry->clear();
        showReading();
        m_ui.entered->clear();
    }
    m_ui.entryBox->setVisible(!view.isAtOwnPace);
    m_ui.entry->setEnabled(isOpen);
    m_ui.enterForClass->setEnabled(view.canAnswerForClass);
    m_ui.keyNote->setText(view.classEntry.isEmpty()
                              ? instructions(view.kind)
                              : tr("Unless somebody votes, the class answers %1.").arg(view.classEntry));
    nameRespondent();
}

QString AnswerEntry::instructions(QuestionKind kind)
{
    switch (kind) {
    case QuestionKind::Choice:
    case QuestionKind::Poll:
        return tr(
            "In this list, press a letter to enter the answer of a team or pupil, and Delete to clear it.");
    case QuestionKind::Several:
        return tr(
            "In this list, type all the letters of an answer, such as AC, then Enter. Delete clears it.");
    case QuestionKind::Order:
        return tr(
            "In this list, type the letters from first to last, such as CAB, then Enter. Delete clears it.");
    case QuestionKind::Match:
        return tr(
            "In this list, type the letters for 1, 2 and so on, such as CAB, then Enter. Delete clears it.");
    case QuestionKind::Text:
    case QuestionKind::Number:
        return tr("In this list, type the answer of a team or pupil, then Enter. Delete clears it.");
    }
    Q_UNREACHABLE();
}

int AnswerEntry::row() const
{
    return m_ui.roster->currentIndex().row();
}

void AnswerEntry::nameRespondent()
{
    const QString prompt =
        row() < 0 ? tr("The class’s answer") : tr("Answer of %1").arg(m_roster.name(row()));
    m_ui.entry->setPlaceholderText(prompt);
    m_ui.entry->setAccessibleName(prompt);
}

void AnswerEntry::showReading()
{
    m_ui.misfit->hide();
    m_ui.entered->show();
    const std::optional<Question> question = desk().openQuestion();
    if (!question || m_ui.entry->text().isEmpty())
        return;
    const Result<QString> reading =
        HostDesk::readingOf(*question, HostDesk::responseOfEntry(*question, m_ui.entry->text()));
    m_ui.entered->setText(reading ? tr("Reads as %1").arg(*reading) : reading.error().message);
}

bool AnswerEntry::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    auto &press = *static_cast<QKeyEvent *>(event);
    return watched == m_ui.roster ? takeListKey(press) : takeFieldKey(press);
}

// What can begin an answer is that of the current row's team or pupil. Other keys are the window's.
bool AnswerEntry::takeListKey(QKeyEvent &press)
{
    if (press.key() == Qt::Key_Delete || press.key() == Qt::Key_Backspace) {
        desk().clearEntry(m_roster.respondent(row()));
        m_ui.entered->clear();
        return true;
    }
    if (!isPrintable(press))
        return false;
    const std::optional<Question> question = row() < 0 ? std::nullopt : desk().openQuestion();
    const std::optional<int> option = optionOf(press);
    const bool namesTerm =
        question && question->kind == QuestionKind::Match && press.text().front().isDigit();
    if (!question || !(option || namesTerm || isTyped(question->kind))) {
        QCoreApplication::sendEvent(m_ui.roster->window(), &press);
    } else if (takesOnePick(question->kind)) {
        enter(*question, {m_roster.respondent(row()), Pick{*option}});
    } else {
        m_ui.entry->setFocus();
        QCoreApplication::sendEvent(m_ui.entry, &press);
    }
    return true;
}

bool AnswerEntry::takeFieldKey(const QKeyEvent &press)
{
    const std::optional<Question> question = desk().openQuestion();
    if (stageKey(press) == Qt::Key_Return) {
        enterField(m_roster.respondent(row()));
    } else if (press.key() == Qt::Key_Escape) {
        m_ui.entry->clear();
        m_ui.entered->clear();
        m_ui.roster->setFocus();
    } else if (const std::optional<int> option = optionOf(press);
               option && question && !isTyped(question->kind)) {
        m_ui.entry->insert(optionLetter(*option));
    } else {
        return false;
    }
    return true;
}

void AnswerEntry::enterField(const Respondent &who)
{
    const std::optional<Question> question = desk().openQuestion();
    if (!question)
        return;
    if (enter(*question, {who, HostDesk::responseOfEntry(*question, m_ui.entry->text())})
        == QuizRefusal::DoesNotFit) {
        m_ui.entry->setFocus();
        return;
    }
    m_ui.entry->clear();
    m_ui.roster->setFocus();
}

std::optional<QuizRefusal> AnswerEntry::enter(const Question &question, const Entered &entry)
{
    const Result<QString> reading = HostDesk::readingOf(question, entry.response);
    const std::optional<QuizRefusal> refusal = reading ? desk().enter(entry) : QuizRefusal::DoesNotFit;
    const bool isTaken = !refusal || refusal == QuizRefusal::NothingToChange;
    const QString name = entry.who == Respondent() ? tr("the class") : m_roster.name(row());
    m_ui.entered->setText(isTaken ? tr("Entered for %1 – %2").arg(name, *reading) : QString());
    m_ui.misfit->setText(reading ? tr("That option is not on offer.") : reading.error().message);
    m_ui.misfit->setVisible(refusal == QuizRefusal::DoesNotFit);
    m_ui.entered->setVisible(m_ui.misfit->isHidden());
    QLabel *said = m_ui.misfit->isHidden() ? m_ui.entered : m_ui.misfit;
    announce(said, said->text());
    if (refusal == QuizRefusal::NeedsConfirming) {
        const QString doubt =
            m_runner.game()->log()->quiz().round().answers.value(entry.who.participant).isByCard
                ? tr("%1 has answered with a card. Replace that answer with %2?")
            : entry.who.participant
                ? tr("%1 has answered on a phone. Replace that answer with %2? The phone will say so.")
                : tr("%1 has answered on phones. Let %2 count for the team instead? The phones will say so.");
        ask(m_ui.roster, m_ui.roster->window()->windowTitle(),
            doubt.arg(m_roster.name(row()), responseLabel(question, entry.response)),
            {{tr("Replace"), [this, entry, round = *desk().round()] { desk().confirm(entry, round); }}});
    } else if (entry.who != Respondent() && isTaken) {
        m_ui.roster->selectRow(std::min(row() + 1, m_roster.rowCount() - 1));
    }
    return refusal;
}

} // namespace hotseat
