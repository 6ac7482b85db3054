#include "play/gamesession.h"

#include "core/level.h"
#include "core/lifelines.h"
#include "play/audiencesource.h"
#include "play/friends.h"
#include "play/wording.h"

using namespace std::chrono_literals;

namespace hotseat {

namespace {

constexpr Duration lifelineWork = 1800ms;
constexpr Duration timeToChooseFriend = 10s;
/// A multiple of the length of every list of phrases.
constexpr int phrasings = 60;

} // namespace

GameSession::GameSession(Game game, Deck deck, Pace pace, const Chance &chance, Clock clock,
                         AudienceSource *audience)
    : Session(pace, std::move(clock))
    , m_game(std::move(game))
    , m_deck(std::move(deck))
    , m_chance(chance)
    , m_audience(audience)
{
    if (audience) {
        connect(audience, &AudienceSource::voted, this, &GameSession::hearAudience);
        connect(audience, &AudienceSource::noticed, this, &Session::setNotice);
        connect(audience, &AudienceSource::declined, this, [this](const QString &reason) {
            AudienceVoted voted = simulateAudience(m_game.turn(), level(), m_chance);
            voted.note = reason;
            hearAudience(voted);
        });
        m_awaitsAudience =
            !m_game.refusalOf(Lifeline::AskTheAudience) && audience->wasVotingOn(m_game.turn());
    }
    takeUpGame();
}

std::optional<Spotlight> GameSession::spotlight() const
{
    if (m_game.turns().isEmpty())
        return std::nullopt;
    const Turn &turn = m_game.turn();
    return Spotlight{turn.question, turn.questionNumber, turn.player, turn.optionsLeft(),
                     !turn.switchedOut.isEmpty()};
}

Outcome GameSession::outcome() const
{
    return {*m_game.turn().verdict, m_game.climb(m_game.turn().player).rightAnswers};
}

void GameSession::goOn()
{
    if (phase() == Phase::Welcome || phase() == Phase::Revealed)
        nextQuestion();
    else if (phase() == Phase::ConfirmingWalkAway && play(WalkedAway{}))
        enter(Phase::Revealed);
    else if (m_awaitsAudience && m_audience->waitsForHost())
        m_audience->close();
    else if (phase() == Phase::Asking)
        lockIn();
}

void GameSession::lockIn()
{
    if (!draft().response())
        Q_EMIT hinted(Wording::answerFirst(m_game.turn().question.kind));
    else if (play(LockedIn{*draft().response()}))
        holdInSuspense();
}

void GameSession::waitEnded()
{
    if (phase() == Phase::ChoosingFriend) {
        callFriend(m_friend);
        return;
    }
    if (phase() == Phase::Suspense && m_game.hasOpenQuestion())
        clearDraft();
    m_lifelineAtWork.reset();
    enter(m_game.hasOpenQuestion() ? Phase::Asking : Phase::Revealed);
}

void GameSession::timeOut()
{
    if (play(TimedOut{}))
        enter(Phase::Revealed);
}

void GameSession::step(int by)
{
    if (phase() != Phase::ChoosingFriend || isPaused()) {
        Session::step(by);
        return;
    }
    m_friend = (m_friend + by + Friends::realFriend + 1) % (Friends::realFriend + 1);
    enterUnpaced(Phase::ChoosingFriend, timeToChooseFriend);
}

void GameSession::takeSecondaryAction()
{
    if (phase() == Phase::ConfirmingWalkAway || phase() == Phase::ChoosingFriend)
        cancel();
    else
        askToWalkAway();
}

void GameSession::askToWalkAway()
{
    if (!acceptsMove())
        return;
    if (const auto refusal = m_game.refusalOf(WalkedAway{}))
        Q_EMIT hinted(Wording::hint(*refusal));
    else
        enter(Phase::ConfirmingWalkAway);
}

void GameSession::useLifeline(Lifeline lifeline)
{
    if (!acceptsMove())
        return;
    if (const auto refusal = m_game.refusalOf(lifeline); refusal || m_awaitsAudience) {
        Q_EMIT hinted(refusal ? Wording::hint(*refusal) : m_audience->status());
        return;
    }
    switch (lifeline) {
    case Lifeline::FiftyFifty:
        play(fiftyFifty(m_game.turn(), m_chance));
        if (m_game.turn().removed.contains(draft().options().value(0, -1)))
            clearDraft();
        enter(Phase::Asking);
        break;
    case Lifeline::AskTheAudience:
        askAudience();
        break;
    case Lifeline::PhoneAFriend:
        m_friend = Friends::bestFor(m_game.turn().question.category, m_phrasing);
        enterUnpaced(Phase::ChoosingFriend, timeToChooseFriend);
        break;
    case Lifeline::SwitchTheQuestion:
        if (const std::optional<Question> spare = m_deck.spare(m_game); spare && play(Switched{*spare}))
            presentQuestion();
        else
            Q_EMIT hinted(Wording::hint(Refusal::NoSpareQuestion));
        break;
    case Lifeline::DoubleDip:
        play(DoubleDipped{});
        enter(Phase::Asking);
        break;
    }
}

void GameSession::callFriend(int choice)
{
    if (phase() != Phase::ChoosingFriend || isPaused())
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

bool GameSession::dealSpare()
{
    const std::optional<Question> spare = m_deck.spare(m_game);
    if (!spare || !play(Replaced{*spare}))
        return false;
    dismissAudience();
    return true;
}

void GameSession::strike()
{
    if (isUndecided())
        replaceQuestion();
    else if (canUndo())
        Q_EMIT hinted(Wording::undoBeforeStriking());
}

void GameSession::undo()
{
    if (!canUndo())
        return;
    const QList<Event> &events = m_game.events();
    const auto last = std::find_if(events.rbegin(), events.rend(), [](const Event &event) {
        return !std::holds_alternative<ClockStopped>(event) && !std::holds_alternative<TimeAdded>(event);
    });
    dismissAudience();
    m_game = m_game.rewoundTo(events.rend() - last - 1);
    Q_EMIT rewound();
    if (m_game.hasOpenQuestion() && m_game.turn().timeLeft.value_or(leastTimeAfterUndo) < leastTimeAfterUndo)
        play(TimeAdded{leastTimeAfterUndo - *m_game.turn().timeLeft});
    setHostsStep(Notice::Undone);
    takeUpGame();
}

bool GameSession::play(const Event &event)
{
    if (m_game.play(event))
        return false;
    if (!m_game.hasOpenQuestion()) {
        dismissAudience();
        setHostsStep(Notice::None);
    }
    Q_EMIT played(event);
    return true;
}

void GameSession::takeUpGame()
{
    m_lifelineAtWork.reset();
    if (m_game.turns().isEmpty())
        takeUp(Phase::Welcome, std::nullopt);
    else
        takeUp(m_game.hasOpenQuestion() ? Phase::Asking : Phase::Revealed, m_game.turn().timeLeft);
}

void GameSession::nextQuestion()
{
    setNotice({});
    setHostsStep(Notice::None);
    const std::optional<Question> question = m_game.isOver() ? std::nullopt : m_deck.next(m_game);
    if (question && play(Dealt{*question}))
        presentQuestion();
    else
        enter(Phase::Finished);
}

void GameSession::presentQuestion()
{
    m_lifelineAtWork.reset();
    m_phrasing = m_chance.below(phrasings);
    introduce(m_game.turn().timeLeft);
}

void GameSession::askAudience()
{
    if (!m_audience) {
        consult(Lifeline::AskTheAudience, simulateAudience(m_game.turn(), level(), m_chance));
        return;
    }
    m_awaitsAudience = true;
    m_audience->ask(m_game.turn());
    enter(Phase::Asking);
}

void GameSession::hearAudience(const AudienceVoted &voted)
{
    if (!std::exchange(m_awaitsAudience, false))
        return;
    play(voted);
    syncClocks();
    Q_EMIT changed();
}

void GameSession::dismissAudience()
{
    if (std::exchange(m_awaitsAudience, false))
        m_audience->dismiss();
}

void GameSession::consult(Lifeline lifeline, const Event &advice)
{
    play(advice);
    m_lifelineAtWork = lifeline;
    enter(Phase::Consulting, lifelineWork);
}

/// How hard the question is for a helper: its own level, or the rung's when that is higher.
int GameSession::level() const
{
    const Turn &turn = m_game.turn();
    return std::max(turn.question.level.value_or(level::lowest),
                    m_game.rules().levelFor(turn.questionNumber));
}

} // namespace hotseat
