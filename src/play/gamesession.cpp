#include "play/gamesession.h"

#include "play/wording.h"

using namespace std::chrono_literals;

namespace hotseat {

namespace {

constexpr Duration tickInterval = 50ms;
constexpr Duration introduction = 1500ms;
constexpr Duration betweenOptions = 450ms;
/// The most time that a kill can give back.
constexpr Duration checkpointInterval = 500ms;
/// A second press this soon after a screen appeared was meant for the screen before.
constexpr Duration doublePressGuard = 350ms;
/// A multiple of the length of every list of phrases.
constexpr int phrasings = 60;

Duration readingTime(const QString &prompt)
{
    return std::min<Duration>(600ms + 22ms * prompt.size(), 4s);
}

Duration suspense(int stakes)
{
    return 700ms + 240ms * stakes;
}

bool isWait(Phase phase)
{
    return phase == Phase::Introducing || phase == Phase::Presenting || phase == Phase::Consulting
           || phase == Phase::Suspense || phase == Phase::ChoosingFriend || phase == Phase::RealCall;
}

} // namespace

GameSession::GameSession(Game game, Deck deck, Pace pace, const Chance &chance, Clock clock)
    : m_game(std::move(game))
    , m_deck(std::move(deck))
    , m_pace(pace)
    , m_chance(chance)
    , m_now(std::move(clock))
{
    m_timer.setInterval(tickInterval);
    connect(&m_timer, &QTimer::timeout, this, &GameSession::tick);
    takeUpGame();
}

void GameSession::takeUpGame()
{
    if (m_game.turns().isEmpty()) {
        enter(Phase::Welcome);
        return;
    }
    m_optionsShown = optionSlots;
    m_questionClock.set(m_game.turn().timeLeft.value_or(0ms));
    enter(m_game.hasOpenQuestion() ? Phase::Asking : Phase::Revealed);
}

void GameSession::proceed()
{
    tick();
    if (m_isPaused) {
        resume();
        return;
    }
    if (isGuarded() || skipWait())
        return;
    if (m_phase == Phase::Welcome || m_phase == Phase::Revealed)
        nextQuestion();
    else if (m_phase == Phase::ConfirmingWalkAway && play(WalkedAway{}))
        reveal();
    else if (m_audienceStatus && m_closeAudience)
        m_closeAudience();
    else if (m_phase == Phase::Asking)
        lockIn();
}

void GameSession::select(int option)
{
    if (m_phase == Phase::Presenting && option < m_optionsShown)
        skipWait();
    if (!acceptsMove())
        return;
    if (const auto refusal = m_game.refusalOf(LockedIn{option})) {
        Q_EMIT hinted(Wording::hint(*refusal));
        return;
    }
    m_selection = option;
    enter(Phase::Asking);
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

void GameSession::cancel()
{
    tick();
    if (m_isPaused)
        resume();
    else if (m_phase == Phase::ConfirmingWalkAway)
        enter(Phase::Asking);
    else
        pause();
}

void GameSession::pause()
{
    tick();
    m_isPaused = m_phase != Phase::Finished;
    syncClocks();
    Q_EMIT changed();
}

void GameSession::resume()
{
    m_isPaused = false;
    m_enteredAt = m_now();
    syncClocks();
    Q_EMIT changed();
}

bool GameSession::skipWait()
{
    if (m_isPaused || !isWait(m_phase))
        return false;
    if (m_phase == Phase::Presenting)
        m_optionsShown = optionSlots;
    endWait();
    return true;
}

void GameSession::tick()
{
    if (m_wait.hasRunOut(m_now()))
        endWait();
    else if (m_questionClock.hasRunOut(m_now()))
        timeOut();
    else if (m_questionClock.isRunning() || m_phase == Phase::RealCall)
        Q_EMIT ticked();
    if (m_questionClock.isRunning() && *m_game.turn().timeLeft - *timeLeft() >= checkpointInterval)
        play(ClockStopped{*timeLeft()});
}

void GameSession::timeOut()
{
    const std::optional<int> answer = m_groupAnswer ? m_groupAnswer() : std::nullopt;
    if (play(answer ? Event(LockedIn{*answer}) : Event(TimedOut{})))
        reveal();
}

void GameSession::holdClock(bool isHeld)
{
    if (std::exchange(m_isClockHeld, isHeld) == isHeld)
        return;
    syncClocks();
    Q_EMIT ticked();
}

std::optional<Dial> GameSession::dial() const
{
    if (m_phase == Phase::RealCall)
        return Dial{m_wait.left(m_now()), realCall, m_wait.isRunning()};
    if (m_phase >= Phase::Revealed || !timeLeft())
        return std::nullopt;
    return Dial{*timeLeft(), std::max(*m_game.timeLimit(m_game.turn()), *timeLeft()), isClockRunning()};
}

std::optional<Duration> GameSession::timeLeft() const
{
    if (m_game.turns().isEmpty() || !m_game.turn().timeLeft)
        return std::nullopt;
    return m_questionClock.left(m_now());
}

bool GameSession::play(const Event &event)
{
    if (m_game.play(event))
        return false;
    if (!m_game.hasOpenQuestion() && std::exchange(m_audienceStatus, {}))
        Q_EMIT audienceDismissed();
    Q_EMIT played(event);
    return true;
}

/// Whether the question is open to a move. If not, the press skips a wait or gets a hint.
bool GameSession::acceptsMove()
{
    tick();
    // A move instead of a choice calls the friend on offer, and goes through if that takes no time.
    const bool wasChoosing = m_phase == Phase::ChoosingFriend;
    if (m_isPaused || (skipWait() && (!wasChoosing || m_phase != Phase::Asking)))
        return false;
    const bool isOpen = m_phase == Phase::Asking || m_phase == Phase::ConfirmingWalkAway;
    if (!isOpen)
        Q_EMIT hinted(Wording::hint(Refusal::NoOpenQuestion));
    return isOpen;
}

bool GameSession::isGuarded() const
{
    const bool isNewScreen = m_phase == Phase::Suspense || m_phase == Phase::Revealed;
    return m_pace != Pace::Instant && isNewScreen && m_now() - m_enteredAt < doublePressGuard;
}

void GameSession::enter(Phase phase, Duration wait)
{
    enterUnpaced(phase, std::chrono::duration_cast<Duration>(wait * paceFactor(m_pace)));
}

void GameSession::enterUnpaced(Phase phase, Duration wait)
{
    m_phase = phase;
    m_enteredAt = m_now();
    m_wait.set(wait);
    syncClocks();
    if (m_wait.hasRunOut(m_now()))
        endWait();
    else
        Q_EMIT changed();
}

void GameSession::syncClocks()
{
    const bool wasRunning = m_questionClock.isRunning();
    const bool isOpen = m_phase == Phase::Asking || m_phase == Phase::ConfirmingWalkAway;
    m_questionClock.setRunning(isOpen && !m_isPaused && !m_isClockHeld && !m_audienceStatus && timeLeft(),
                               m_now());
    m_wait.setRunning(isWait(m_phase) && !m_isPaused, m_now());
    if (wasRunning && !m_questionClock.isRunning() && m_game.hasOpenQuestion())
        play(ClockStopped{*timeLeft()});

    if (!m_questionClock.isRunning() && !m_wait.isRunning())
        m_timer.stop();
    else if (!m_timer.isActive())
        m_timer.start();
}

void GameSession::endWait()
{
    if (m_phase == Phase::Introducing) {
        enter(Phase::Presenting, readingTime(m_game.turn().question.prompt));
    } else if (m_phase == Phase::Presenting && ++m_optionsShown < m_game.turn().question.options.size()) {
        enter(Phase::Presenting, betweenOptions);
    } else if (m_phase == Phase::Suspense && m_game.hasOpenQuestion()) {
        m_selection.reset();
        enter(Phase::Asking);
    } else if (m_phase == Phase::Suspense) {
        reveal();
    } else if (m_phase == Phase::ChoosingFriend) {
        callFriend(m_friend);
    } else {
        m_lifelineAtWork.reset();
        enter(Phase::Asking);
    }
}

void GameSession::nextQuestion()
{
    m_notice.clear();
    const std::optional<Question> question = m_game.isOver() ? std::nullopt : m_deck.next(m_game);
    if (question && play(Dealt{*question}))
        introduce();
    else
        enter(Phase::Finished);
}

void GameSession::introduce()
{
    m_selection.reset();
    m_optionsShown = 0;
    m_phrasing = m_chance.below(phrasings);
    m_questionClock.set(m_game.turn().timeLeft.value_or(0ms));
    enter(Phase::Introducing, m_game.turn().switchedOut.isEmpty() ? introduction : 2 * introduction);
}

void GameSession::lockIn()
{
    const std::optional<int> answer = m_selection || !m_groupAnswer ? m_selection : m_groupAnswer();
    if (!answer)
        Q_EMIT hinted(m_groupAnswer ? Wording::nobodyAnswered() : Wording::selectFirst());
    else if (play(LockedIn{*answer}))
        enter(Phase::Suspense, suspense(m_game.rules().levelFor(m_game.turn().questionNumber)));
}

void GameSession::reveal()
{
    enter(Phase::Revealed);
}

} // namespace hotseat
