#include "play/quizsession.h"

#include "core/allowances.h"
#include "core/scores.h"
#include "play/wording.h"

namespace hotseat {
namespace {

bool hasVotes(const Quiz &quiz)
{
    return countVotes(quiz.round()).answers > 0;
}

/// Whether somebody whose time is longer than this has still to answer.
bool awaitsLongerThan(const Quiz &quiz, Accommodations::Time time)
{
    const Round &round = quiz.round();
    return std::ranges::any_of(quiz.participants(), [&](const Participant &who) {
        return who.needs.time > time && round.present.contains(who.id) && !round.answers.contains(who.id)
               && !round.teamEntries.contains(who.team);
    });
}

/// Cards are held up for longer than a clock runs, and must not be turned once the answer is out.
bool awaitsPhotos(const Quiz &quiz)
{
    return quiz.expectsCards() && quiz.round().suitsCards();
}

bool hasEveryoneAnswered(const Quiz &quiz)
{
    const Round &round = quiz.round();
    const auto isWithoutPhone = [](const Participant &who) { return who.isPresent && who.token.isEmpty(); };
    // Nobody knows how many hands are to come. Those without a phone are present from their first answer.
    const bool mayGrow = quiz.roundsCounted() == 0
                         && !std::ranges::all_of(quiz.participants(), &Participant::isPresent)
                         && (quiz.expectsCards() || std::ranges::any_of(quiz.participants(), isWithoutPhone));
    const bool hasHands = std::ranges::any_of(round.hands, std::identity());
    const Turnout turnout = turnoutOf(quiz, round);
    return !mayGrow && !hasHands && turnout.answered == turnout.expected;
}

} // namespace

QuizSession::QuizSession(LiveLog &log, Deck deck, Pace pace, Clock clock)
    : Session(pace, std::move(clock))
    , m_log(log)
    , m_deck(std::move(deck))
{
    connect(&log, &LiveLog::changed, this, &QuizSession::followCorrections);
    connect(&log, &LiveLog::changed, this, &QuizSession::followAnswers);
    connect(&log, &LiveLog::responded, this, &QuizSession::followAnswers);
    takeUpQuiz();
}

std::optional<Spotlight> QuizSession::spotlight() const
{
    const Quiz quiz = m_log.quiz();
    if (!quiz.current())
        return std::nullopt;
    return Spotlight{.question = quiz.round().question,
                     .number = quiz.questionNumber(),
                     .optionsLeft = quiz.round().question.allOptions(),
                     .isReplacement = hostsStep() == Notice::Replaced,
                     .isTieBreak = quiz.round().isTieBreak()};
}

Outcome QuizSession::outcome() const
{
    const Quiz quiz = m_log.quiz();
    const std::optional<Response> response = responseOf(quiz, quiz.round(), {});
    return {quiz.round().question.kind == QuestionKind::Poll ? Verdict::Unmarked
            : response && quiz.round().isRight(*response)    ? Verdict::Right
                                                             : Verdict::Wrong,
            rungOf(quiz, {})};
}

std::optional<Dial> QuizSession::dial() const
{
    const std::optional<Dial> running = Session::dial();
    return running && m_log.quiz().round().timeUpFor ? Dial{{}, running->limit} : running;
}

int QuizSession::questionsInAll() const
{
    const Quiz quiz = m_log.quiz();
    return quiz.questionNumber() + std::max(0, questionsToCome() - (quiz.round().isStruck ? 1 : 0));
}

void QuizSession::goOn()
{
    const bool isUnreadable = (phase() == Phase::Asking || phase() == Phase::Closed)
                              && !draft().text().isEmpty() && !draft().response() && !hasVotes(m_log.quiz());
    if (isUnreadable) {
        Q_EMIT hinted(Wording::answerFirst(m_log.quiz().round().question.kind));
    } else if (phase() == Phase::Asking) {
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
    if (const Quiz quiz = m_log.quiz(); pace() != Pace::Instant) {
        if (awaitsLongerThan(quiz, nextAllowanceToEnd(quiz.round())) && !m_log.play(TimeRanOut{})) {
            rewindClock(*m_log.quiz().round().timeLeft);
        } else if (close()) {
            awaitsPhotos(quiz) ? enter(Phase::Closed) : reveal();
            return;
        }
    }
    syncClocks();
    Q_EMIT changed();
}

// It stands at nothing at the instant pace, where no round closes by itself, and for a pupil with no clock.
bool QuizSession::holdsClock() const
{
    return timeLeft() == Duration::zero()
           && (pace() == Pace::Instant || m_log.quiz().round().timeUpFor == Accommodations::Time::Double);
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

bool QuizSession::dealSpare()
{
    const std::optional<Question> spare = deck().spare(m_log.quiz());
    return spare && !m_log.play(Replaced{*spare});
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
    m_answered = turnoutOf(quiz, round).answered;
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

// Only a new answer closes a round, so that one which the host has opened again stays open.
void QuizSession::followAnswers()
{
    if (phase() != Phase::Asking || isPaused() || pace() == Pace::Instant)
        return;
    const Quiz quiz = m_log.quiz();
    const Round &round = quiz.round();
    const int answered = turnoutOf(quiz, round).answered;
    if (std::exchange(m_answered, answered) >= answered)
        return;
    const bool isComplete = round.timeUpFor ? !awaitsLongerThan(quiz, *round.timeUpFor)
                                            : m_closesEarly() && hasEveryoneAnswered(quiz);
    if (!isComplete || !close())
        return;
    if (round.timeUpFor && awaitsPhotos(quiz))
        enter(Phase::Closed);
    else
        holdInSuspense();
}

void QuizSession::nextQuestion()
{
    setHostsStep(Notice::None);
    const QList<Question> toCome = deck().toCome(m_log.quiz());
    const std::optional<QuizEvent> next = toCome.isEmpty() ? encore() : Asked{toCome.first()};
    if (!next || m_log.play(*next))
        enter(Phase::Finished);
    else
        presentQuestion();
}

void QuizSession::presentQuestion()
{
    const Round round = m_log.quiz().round();
    m_wasWarnedOfSilence = false;
    m_answered = turnoutOf(m_log.quiz(), round).answered;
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
