#include "play/quizsession.h"

#include "core/scores.h"
#include "play/wording.h"

namespace hotseat {
namespace {

bool hasVotes(const Quiz &quiz)
{
    return countVotes(quiz.round()).answers > 0;
}

} // namespace

QuizSession::QuizSession(LiveLog &log, Deck deck, Pace pace, Clock clock)
    : Session(pace, std::move(clock))
    , m_log(log)
    , m_deck(std::move(deck))
{
    connect(&log, &LiveLog::changed, this, &QuizSession::followCorrections);
    takeUpQuiz();
}

std::optional<Spotlight> QuizSession::spotlight() const
{
    const Quiz quiz = m_log.quiz();
    if (!quiz.current())
        return std::nullopt;
    Spotlight lit{.question = quiz.round().question,
                  .number = quiz.questionNumber(),
                  .isReplacement = hostsStep() == Notice::Replaced};
    for (int option = 0; option < lit.question.options.size(); ++option)
        lit.optionsLeft.append(option);
    return lit;
}

Outcome QuizSession::outcome() const
{
    const Quiz quiz = m_log.quiz();
    const std::optional<Response> response = responseOf(quiz, quiz.round(), {});
    return {quiz.round().question.kind == QuestionKind::Poll ? Verdict::Unmarked
            : response && quiz.round().isRight(*response)    ? Verdict::Right
                                                             : Verdict::Wrong,
            std::min(scoreOf(quiz, {}).right, rules().ladder.height())};
}

void QuizSession::goOn()
{
    if (phase() == Phase::Asking) {
        const bool isSilent =
            !draft().response() && !m_log.quiz().round().classEntry && !hasVotes(m_log.quiz());
        if (isSilent && pace() != Pace::Instant && !std::exchange(m_wasWarnedOfSilence, true))
            Q_EMIT hinted(Wording::nobodyAnswered());
        else if (close())
            holdInSuspense();
    } else if (phase() == Phase::Closed) {
        reveal();
    } else if (phase() != Phase::Finished) {
        nextQuestion();
    }
}

void QuizSession::timeOut()
{
    if (pace() != Pace::Instant && close()) {
        reveal();
        return;
    }
    syncClocks();
    Q_EMIT changed();
}

// At the instant pace a round never closes by itself, so its clock stands at nothing.
bool QuizSession::holdsClock() const
{
    return pace() == Pace::Instant && timeLeft() == Duration::zero();
}

bool QuizSession::acceptsDraft()
{
    const bool takesAnswers = !isPaused() && (phase() == Phase::Asking || phase() == Phase::Closed);
    if (!takesAnswers || !hasVotes(m_log.quiz()))
        return (takesAnswers && phase() == Phase::Closed) || acceptsMove();
    clearDraft();
    Q_EMIT changed();
    Q_EMIT hinted(tr("The class has voted, so its votes decide."));
    return false;
}

void QuizSession::draftChanged()
{
    if (phase() == Phase::Closed && draft().response())
        m_log.play(Entered{.response = *draft().response()});
    Session::draftChanged();
}

void QuizSession::takeSecondaryAction()
{
    if (phase() == Phase::Struck)
        undo();
    else
        strike();
}

void QuizSession::replaceQuestion()
{
    if (!isUndecided())
        return;
    const std::optional<Question> spare = m_deck.spare(m_log.quiz());
    if (!spare || m_log.play(Replaced{*spare})) {
        Q_EMIT hinted(Wording::hint(Refusal::NoSpareQuestion));
        return;
    }
    setHostsStep(Notice::Replaced);
    presentRound();
}

void QuizSession::strike()
{
    const std::optional<int> round = m_log.quiz().current();
    if (round && phase() != Phase::Finished && !m_log.play(Struck{*round}))
        takeUpQuiz();
}

void QuizSession::undo()
{
    const Quiz before = m_log.quiz();
    if (!canUndo() || m_log.play(Undone{}))
        return;
    const Quiz quiz = m_log.quiz();
    const auto marksOf = [](const Round &round) {
        return std::tuple(round.state, round.isStruck, round.alsoAccepted);
    };
    if (quiz.current() && quiz.current() == before.current()
        && marksOf(quiz.round()) == marksOf(before.round())) {
        Q_EMIT changed();
        Q_EMIT hinted(tr("A correction to an earlier question was taken back."));
        return;
    }
    if (quiz.current() && quiz.round().timeLeft)
        m_log.play(TimeAdded{leastTimeAfterUndo - *quiz.round().timeLeft});
    setHostsStep(Notice::Undone);
    takeUpQuiz();
}

void QuizSession::takeUpQuiz()
{
    const Quiz quiz = m_log.quiz();
    if (!quiz.current()) {
        takeUp(Phase::Welcome, std::nullopt);
        return;
    }
    const Round &round = quiz.round();
    m_accepted = round.alsoAccepted;
    const Phase phase = round.isStruck                      ? Phase::Struck
                        : round.state == RoundState::Open   ? Phase::Asking
                        : round.state == RoundState::Closed ? Phase::Closed
                                                            : Phase::Revealed;
    takeUp(phase, round.timeLeft);
}

// The report and the host's window strike and re-mark in the log itself.
void QuizSession::followCorrections()
{
    const Quiz quiz = m_log.quiz();
    if (!quiz.current() || phase() == Phase::Finished)
        return;
    if (quiz.round().isStruck != (phase() == Phase::Struck)) {
        takeUpQuiz();
    } else if (std::exchange(m_accepted, quiz.round().alsoAccepted) != quiz.round().alsoAccepted) {
        setHostsStep(Notice::Remarked);
        Q_EMIT changed();
    }
}

void QuizSession::nextQuestion()
{
    setHostsStep(Notice::None);
    const QList<Question> toCome = m_deck.toCome(m_log.quiz());
    if (toCome.isEmpty() || m_log.play(Asked{toCome.first()}))
        enter(Phase::Finished);
    else
        presentRound();
}

void QuizSession::presentRound()
{
    const Round round = m_log.quiz().round();
    m_wasWarnedOfSilence = false;
    m_accepted = round.alsoAccepted;
    if (round.state == RoundState::Open)
        introduce(round.timeLeft);
    else
        takeUpQuiz();
}

bool QuizSession::close()
{
    if (draft().response() && !hasVotes(m_log.quiz()))
        m_log.play(Entered{.response = *draft().response()});
    return !m_log.play(Closed{*m_log.quiz().current()});
}

void QuizSession::reveal()
{
    m_log.play(Revealed{*m_log.quiz().current()});
    setHostsStep(Notice::None);
    enter(Phase::Revealed);
}

} // namespace hotseat
