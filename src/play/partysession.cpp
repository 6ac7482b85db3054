#include "play/partysession.h"

#include "controllers/buttons/controllerid.h"
#include "core/party.h"
#include "core/scores.h"

using namespace std::chrono_literals;

namespace hotseat {

namespace {

/// After so many rounds that nobody answered, the sofa is taken to be empty.
constexpr int mostSilentRounds = 2;
constexpr int mostTieBreaks = 2;
constexpr Duration timeForFinale = 7s;

bool canAllType(const Quiz &quiz, const QList<ParticipantId> &ids)
{
    return std::ranges::all_of(
        ids, [&quiz](ParticipantId who) { return !hasButtons(quiz.participants().value(who)); });
}

bool isDeserted(const Quiz &quiz)
{
    const auto isSilent = [](const Round &round) {
        return round.answers.isEmpty() && round.satOut.isEmpty();
    };
    const QList<Round> &rounds = quiz.rounds();
    return rounds.size() >= mostSilentRounds && std::ranges::all_of(rounds.last(mostSilentRounds), isSilent);
}

} // namespace

PartySession::PartySession(LiveLog &log, Deck deck, Pace pace, Clock clock)
    : QuizSession(log, std::move(deck), pace, std::move(clock))
{
    connect(&log, &LiveLog::changed, this, &PartySession::followDecisions);
    connect(&log, &LiveLog::responded, this, &PartySession::followDecisions);
    // All may have decided by the time that a pause or an interruption is over.
    connect(this, &Session::changed, this, &PartySession::followDecisions, Qt::QueuedConnection);
    // Again, because only now can it linger.
    takeUpQuiz();
}

void PartySession::askToWalkAway()
{
    if (acceptsMove())
        Q_EMIT hinted(tr("To keep your rung, sit the question out."));
}

void PartySession::useLifeline(Lifeline lifeline)
{
    if (!rules().lifelines.contains(Lifeline::FiftyFifty))
        QuizSession::useLifeline(lifeline);
    else if (acceptsMove())
        Q_EMIT hinted(tr("Each phone has a 50:50 of its own."));
}

Outcome PartySession::outcome() const
{
    const Quiz quiz = log().quiz();
    const Round &round = quiz.round();
    if (round.question.kind == QuestionKind::Poll)
        return {Verdict::Unmarked};
    Outcome best{round.answers.isEmpty() ? Verdict::WalkedAway : Verdict::Wrong};
    for (const ParticipantId who : round.answers.keys()) {
        if (hasWonRound(round, who))
            best = {Verdict::Right, std::max(best.rung, rungOf(quiz, {who}))};
    }
    return best;
}

Duration PartySession::lingerTime() const
{
    const Quiz quiz = log().quiz();
    Duration time{};
    if (phase() == Phase::Welcome)
        time = 11s;
    else if (phase() == Phase::Struck)
        time = 5s;
    else if (phase() == Phase::Revealed && !isDeserted(quiz))
        time = std::min<Duration>(6s + 50ms * quiz.round().question.explanation.plain().size(), 11s);
    if (phase() == Phase::Revealed && !quiz.round().isTieBreak() && outcome().rung == rules().ladder.height())
        time += timeForFinale;
    // Reading takes its time even when the suspense is short.
    return pace() == Pace::Show ? time : pace() == Pace::Brisk ? time * 2 / 3 : Duration::zero();
}

void PartySession::waitEnded()
{
    phase() == Phase::Suspense ? QuizSession::waitEnded() : goOn();
}

void PartySession::timeOut()
{
    if (pace() != Pace::Instant && !log().quiz().round().answers.isEmpty() && close())
        holdInSuspense();
    else
        QuizSession::timeOut();
}

bool PartySession::acceptsDraft()
{
    if (acceptsMove())
        Q_EMIT hinted(tr("Everybody answers on their own phone, gamepad or keys."));
    return false;
}

const Deck &PartySession::deck() const
{
    const Quiz quiz = log().quiz();
    const bool mayType = canAllType(quiz, quiz.participants().keys());
    if (const std::pair state(mayType, quiz.rounds().size()); std::exchange(m_standInsFor, state) == state)
        return m_withStandIns;
    m_withStandIns = QuizSession::deck();
    QList<Question> &spares = m_withStandIns.spares.first();
    for (Question &question : m_withStandIns.piles.first()) {
        if (!isTyped(question.kind) || quiz.roundOf(question))
            continue;
        const auto standIn = std::ranges::min_element(spares, {}, [&question](const Question &spare) {
            return std::pair(isTyped(spare.kind),
                             std::abs(spare.level.value_or(0) - question.level.value_or(0)));
        });
        if (standIn != spares.end() && !isTyped(standIn->kind) && (!mayType || quiz.roundOf(*standIn))) {
            question = *standIn;
            spares.erase(standIn);
        }
    }
    return m_withStandIns;
}

std::optional<QuizEvent> PartySession::encore() const
{
    const Quiz quiz = log().quiz();
    const QList<ParticipantId> leaders = leadersOf(quiz);
    const auto isSpentTieBreak = [](const Round &round) {
        return round.isTieBreak() && round.state == RoundState::Revealed && !round.isStruck;
    };
    if (leaders.size() < 2 || std::ranges::count_if(quiz.rounds(), isSpentTieBreak) >= mostTieBreaks)
        return std::nullopt;
    for (const Question &question : QuizSession::deck().tieBreaks) {
        const std::optional<int> asked = quiz.roundOf(question);
        const bool isSpent = asked && (quiz.rounds()[*asked].wasShown || quiz.rounds()[*asked].isStruck);
        if (!isSpent && (!isTyped(question.kind) || canAllType(quiz, leaders)))
            return TieBreakAsked{question, leaders};
    }
    return std::nullopt;
}

void PartySession::followDecisions()
{
    if (phase() != Phase::Asking || isPaused() || pace() == Pace::Instant)
        return;
    const Quiz quiz = log().quiz();
    const auto [decided, expected] = turnoutOf(quiz, quiz.round());
    if (decided == 0)
        return;
    if (decided == expected) {
        if (close())
            holdInSuspense();
    } else if (2 * decided > expected) {
        makeLastCall();
    }
}

void PartySession::hurryTheRest()
{
    timeLeft() ? makeLastCall() : proceed();
}

void PartySession::makeLastCall()
{
    if (timeLeft() > lastCall && record(ClockStopped{lastCall})) {
        rewindClock(lastCall);
        Q_EMIT changed();
    }
}

} // namespace hotseat
