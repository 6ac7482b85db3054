#include "core/game.h"

#include <algorithm>
#include <numeric>

namespace hotseat {

namespace {

std::optional<Refusal> refuseUnless(bool isLegal, Refusal refusal)
{
    return isLegal ? std::nullopt : std::optional(refusal);
}

bool helpsWith(Lifeline lifeline, QuestionKind kind)
{
    switch (lifeline) {
    case Lifeline::FiftyFifty:
    case Lifeline::AskTheAudience:
    case Lifeline::PhoneAFriend:
        return kind == QuestionKind::Choice;
    case Lifeline::SwitchTheQuestion:
    case Lifeline::DoubleDip:
        return kind != QuestionKind::Poll;
    }
    Q_UNREACHABLE();
}

} // namespace

Game::Game(Rules rules, QList<Player> players)
    : m_rules(std::move(rules))
    , m_players(std::move(players))
    , m_climbs(m_players.size())
{
}

std::optional<Refusal> Game::play(const Event &event)
{
    if (const auto refusal = refusalOf(event))
        return refusal;
    std::visit([this](const auto &move) { apply(move); }, event);
    m_events.append(event);
    return std::nullopt;
}

std::optional<Refusal> Game::refusalOf(const Event &event) const
{
    if (isOver())
        return Refusal::GameOver;
    if (!hasOpenQuestion() && !std::holds_alternative<Dealt>(event))
        return Refusal::NoOpenQuestion;
    return std::visit([this](const auto &move) { return check(move); }, event);
}

std::optional<Refusal> Game::refusalOf(Lifeline lifeline) const
{
    if (!m_rules.lifelines.contains(lifeline))
        return Refusal::LifelineNotOffered;
    if (!hasOpenQuestion())
        return Refusal::NoOpenQuestion;
    if (climb(turn().player).usedLifelines.contains(lifeline))
        return Refusal::LifelineUsed;
    if (turn().hasDoubleDip)
        return Refusal::CommittedToDoubleDip;
    if (!helpsWith(lifeline, turn().question.kind))
        return Refusal::NotForThisKind;
    const bool needsThree = turn().question.kind == QuestionKind::Choice
                            && (lifeline == Lifeline::FiftyFifty || lifeline == Lifeline::DoubleDip);
    return refuseUnless(!needsThree || turn().optionsLeft().size() > 2, Refusal::OnlyTwoOptions);
}

Game Game::rewoundTo(qsizetype events) const
{
    Game earlier(m_rules, m_players);
    for (const Event &event : m_events.mid(0, events))
        earlier.play(event);
    return earlier;
}

bool Game::hasOpenQuestion() const
{
    return !m_turns.isEmpty() && !turn().verdict;
}

bool Game::hasShown(const Question &question) const
{
    const quint64 fingerprint = question.fingerprint();
    const auto isSame = [&](const Question &shown) { return shown.fingerprint() == fingerprint; };
    return std::ranges::any_of(m_turns, [&](const Turn &earlier) {
        return isSame(earlier.question) || std::ranges::any_of(earlier.switchedOut, isSame);
    });
}

std::optional<std::chrono::milliseconds> Game::timeLimit(const Turn &turn) const
{
    const Player &player = m_players[turn.player];
    const auto limit =
        player.hasClock ? m_rules.timeLimit(turn.questionNumber, turn.question.seconds) : std::nullopt;
    return limit ? std::optional(*limit + std::chrono::seconds(player.extraSeconds)) : std::nullopt;
}

std::optional<int> Game::nextPlayer() const
{
    const int count = static_cast<int>(m_players.size());
    const int first = m_turns.isEmpty() ? 0 : turn().player + 1;
    for (int offset = 0; offset < count; ++offset) {
        const int player = (first + offset) % count;
        if (!climb(player).finalPrize)
            return player;
    }
    return std::nullopt;
}

Money Game::prize(int player) const
{
    return climb(player).finalPrize.value_or(m_rules.ladder.prize(climb(player).rightAnswers));
}

std::optional<Refusal> Game::checkNew(const Question &question) const
{
    if (!question.canBeAsked())
        return Refusal::ImpossibleOutcome;
    return refuseUnless(!hasShown(question), Refusal::RepeatedQuestion);
}

std::optional<Refusal> Game::check(const Dealt &dealt) const
{
    return hasOpenQuestion() ? Refusal::QuestionStillOpen : checkNew(dealt.question);
}

std::optional<Refusal> Game::check(const Switched &switched) const
{
    const auto refusal = refusalOf(Lifeline::SwitchTheQuestion);
    return refusal ? refusal : checkNew(switched.question);
}

std::optional<Refusal> Game::check(const TimeAdded &added) const
{
    if (!turn().timeLeft)
        return Refusal::NoClock;
    return refuseUnless(added.time.count() > 0 && added.time <= std::chrono::seconds(longestClock),
                        Refusal::ImpossibleOutcome);
}

std::optional<Refusal> Game::check(const DoubleDipped &) const
{
    return refusalOf(Lifeline::DoubleDip);
}

std::optional<Refusal> Game::check(const RealFriendCalled &) const
{
    return refusalOf(Lifeline::PhoneAFriend);
}

std::optional<Refusal> Game::check(const LockedIn &lockedIn) const
{
    if (!fits(turn().question, lockedIn.response))
        return Refusal::NoSuchOption;
    const auto isLeft = [left = turn().optionsLeft()](int option) { return left.contains(option); };
    return refuseUnless(std::ranges::all_of(optionsIn(lockedIn.response), isLeft), Refusal::OptionRemoved);
}

std::optional<Refusal> Game::check(const TimedOut &) const
{
    return refuseUnless(turn().timeLeft.has_value(), Refusal::NoClock);
}

std::optional<Refusal> Game::check(const WalkedAway &) const
{
    if (!m_rules.mayWalkAway)
        return Refusal::NoWalkingAway;
    return refuseUnless(!turn().hasDoubleDip, Refusal::CommittedToDoubleDip);
}

std::optional<Refusal> Game::check(const OptionsRemoved &removed) const
{
    if (const auto refusal = refusalOf(Lifeline::FiftyFifty))
        return refusal;
    QList<int> left = turn().optionsLeft();
    const auto taken = left.removeIf([&](int option) { return removed.options.contains(option); });
    return refuseUnless(taken == removed.options.size() && left.size() == 2
                            && left.contains(*turn().question.answer),
                        Refusal::ImpossibleOutcome);
}

std::optional<Refusal> Game::check(const AudienceVoted &voted) const
{
    if (const auto refusal = refusalOf(Lifeline::AskTheAudience))
        return refusal;
    const QList<int> &votes = voted.percentages;
    return refuseUnless(
        votes.size() == turn().question.options.size()
            && std::ranges::all_of(votes, [](int vote) { return vote >= 0 && vote <= 100; })
            && std::accumulate(votes.begin(), votes.end(), 0) == 100
            && std::ranges::all_of(turn().removed, [&](int gone) { return votes[gone] == 0; }),
        Refusal::ImpossibleOutcome);
}

std::optional<Refusal> Game::check(const FriendAdvised &advised) const
{
    if (const auto refusal = refusalOf(Lifeline::PhoneAFriend))
        return refusal;
    return refuseUnless(turn().optionsLeft().contains(advised.option), Refusal::ImpossibleOutcome);
}

std::optional<Refusal> Game::check(const ClockStopped &stopped) const
{
    if (!turn().timeLeft)
        return Refusal::NoClock;
    return refuseUnless(stopped.timeLeft.count() > 0 && stopped.timeLeft <= *turn().timeLeft,
                        Refusal::ImpossibleOutcome);
}

void Game::apply(const Dealt &dealt)
{
    const int player = *nextPlayer();
    const int number = ++m_climbs[player].asked;
    m_turns.append({.player = player, .questionNumber = number, .question = dealt.question});
    m_turns.last().timeLeft = timeLimit(turn());
}

void Game::apply(const Switched &switched)
{
    apply(Replaced{switched.question});
    spend(Lifeline::SwitchTheQuestion);
}

void Game::apply(const TimeAdded &added)
{
    *m_turns.last().timeLeft += added.time;
}

void Game::apply(const Replaced &replaced)
{
    m_turns.last() = {.player = turn().player,
                      .questionNumber = turn().questionNumber,
                      .question = replaced.question,
                      .switchedOut = turn().questionsShown()};
    m_turns.last().timeLeft = timeLimit(turn());
}

void Game::apply(const DoubleDipped &)
{
    m_turns.last().hasDoubleDip = true;
    spend(Lifeline::DoubleDip);
}

void Game::apply(const RealFriendCalled &)
{
    spend(Lifeline::PhoneAFriend);
}

void Game::apply(const LockedIn &lockedIn)
{
    Turn &current = m_turns.last();
    current.lockedIn = lockedIn.response;
    if (const Grade grade = mark(current.question, lockedIn.response); grade != Grade::Wrong)
        decide(grade == Grade::Right ? Verdict::Right : Verdict::Unmarked);
    else if (current.hasDoubleDip && !current.forgivenGuess)
        current.forgivenGuess = lockedIn.response;
    else
        decide(Verdict::Wrong);
}

void Game::apply(const TimedOut &)
{
    m_turns.last().timeLeft = std::chrono::milliseconds(0);
    decide(turn().question.kind == QuestionKind::Poll ? Verdict::Unmarked : Verdict::TimedOut);
}

void Game::apply(const WalkedAway &)
{
    decide(Verdict::WalkedAway);
}

void Game::apply(const OptionsRemoved &removed)
{
    m_turns.last().removed += removed.options;
    spend(Lifeline::FiftyFifty);
}

void Game::apply(const AudienceVoted &voted)
{
    m_turns.last().audience = voted;
    spend(Lifeline::AskTheAudience);
}

void Game::apply(const FriendAdvised &advised)
{
    m_turns.last().advice = advised;
    spend(Lifeline::PhoneAFriend);
}

void Game::apply(const ClockStopped &stopped)
{
    m_turns.last().timeLeft = stopped.timeLeft;
}

void Game::spend(Lifeline lifeline)
{
    m_climbs[turn().player].usedLifelines.append(lifeline);
    m_turns.last().wasHelped = true;
}

void Game::decide(Verdict verdict)
{
    m_turns.last().verdict = verdict;
    Climb &current = m_climbs[turn().player];
    if (verdict == Verdict::Right)
        ++current.rightAnswers;

    const bool missed = verdict == Verdict::Wrong || verdict == Verdict::TimedOut;
    const WrongAnswer outcome = verdict == Verdict::TimedOut ? m_rules.onTimeOut : m_rules.onWrongAnswer;
    if (missed && outcome != WrongAnswer::PlayOn)
        current.finalPrize = m_rules.prizeAfter(outcome, current.rightAnswers);
    else if (verdict == Verdict::WalkedAway || current.asked == m_rules.ladder.height())
        current.finalPrize = m_rules.ladder.prize(current.rightAnswers);
}

} // namespace hotseat
