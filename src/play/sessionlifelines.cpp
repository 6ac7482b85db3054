// The part of GameSession that runs lifelines.
#include "play/gamesession.h"

#include "core/level.h"
#include "core/lifelines.h"
#include "play/friends.h"
#include "play/wording.h"

using namespace std::chrono_literals;

namespace hotseat {

namespace {

constexpr Duration lifelineWork = 1800ms;
constexpr Duration timeToChooseFriend = 10s;

} // namespace

void GameSession::useLifeline(Lifeline lifeline)
{
    if (!acceptsMove())
        return;
    if (const auto refusal = m_game.refusalOf(lifeline)) {
        Q_EMIT hinted(Wording::hint(*refusal));
        return;
    }
    if (m_audienceStatus) {
        Q_EMIT hinted(*m_audienceStatus);
        return;
    }
    switch (lifeline) {
    case Lifeline::FiftyFifty:
        play(fiftyFifty(m_game.turn(), m_chance));
        if (m_game.turn().removed.contains(m_selection.value_or(-1)))
            m_selection.reset();
        enter(Phase::Asking);
        break;
    case Lifeline::AskTheAudience:
        if (m_callAudience)
            m_callAudience();
        else
            consult(lifeline, simulateAudience(m_game.turn(), level(), m_chance));
        break;
    case Lifeline::PhoneAFriend:
        m_friend = Friends::bestFor(m_game.turn().question.category, m_phrasing);
        enterUnpaced(Phase::ChoosingFriend, timeToChooseFriend);
        break;
    case Lifeline::SwitchTheQuestion:
        if (const std::optional<Question> spare = m_deck.spare(m_game); spare && play(Switched{*spare}))
            introduce();
        else
            Q_EMIT hinted(Wording::hint(Refusal::NoSpareQuestion));
        break;
    case Lifeline::DoubleDip:
        play(DoubleDipped{});
        enter(Phase::Asking);
        break;
    }
}

void GameSession::consult(Lifeline lifeline, const Event &outcome)
{
    play(outcome);
    m_lifelineAtWork = lifeline;
    enter(Phase::Consulting, lifelineWork);
}

void GameSession::stepFriend(int step)
{
    if (m_phase != Phase::ChoosingFriend || m_isPaused)
        return;
    m_friend = (m_friend + step + Friends::realFriend + 1) % (Friends::realFriend + 1);
    enterUnpaced(Phase::ChoosingFriend, timeToChooseFriend);
}

void GameSession::callFriend(int choice)
{
    if (m_phase != Phase::ChoosingFriend || m_isPaused)
        return;
    if (choice == Friends::realFriend) {
        play(RealFriendCalled{});
        enterUnpaced(Phase::RealCall, realCall);
        return;
    }
    const Turn &turn = m_game.turn();
    FriendAdvised advice =
        simulateFriend(turn, Friends::feltLevel(choice, turn.question.category, level()), m_chance);
    advice.character = choice;
    consult(Lifeline::PhoneAFriend, advice);
}

void GameSession::setAudienceCall(std::function<void()> call, std::function<void()> close)
{
    m_callAudience = std::move(call);
    m_closeAudience = std::move(close);
}

void GameSession::awaitAudience(const QString &status)
{
    m_audienceStatus = status;
    enter(Phase::Asking);
}

void GameSession::hearAudience(const AudienceVoted &voted)
{
    if (!std::exchange(m_audienceStatus, {}))
        return;
    play(voted);
    syncClocks();
    Q_EMIT changed();
}

void GameSession::hearSimulatedAudience(const QString &reason)
{
    if (!m_audienceStatus)
        return;
    AudienceVoted voted = simulateAudience(m_game.turn(), level(), m_chance);
    voted.note = reason;
    hearAudience(voted);
}

/// How hard the question is for a helper: its own level, or the rung's when that is higher.
int GameSession::level() const
{
    const Turn &turn = m_game.turn();
    return std::max(turn.question.level.value_or(level::lowest),
                    m_game.rules().levelFor(turn.questionNumber));
}

} // namespace hotseat
