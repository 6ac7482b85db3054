#pragma once

#include "core/chance.h"
#include "core/deck.h"
#include "core/game.h"
#include "play/pace.h"

#include <QObject>
#include <QTimer>

namespace hotseat {

/// Where the show is. The game itself only knows whether a question is open.
enum class Phase {
    Welcome,
    Introducing, ///< Whose turn it is, and for how much.
    Presenting,  ///< The options appear one by one.
    Asking,
    ConfirmingWalkAway,
    ChoosingFriend,
    RealCall,
    Consulting, ///< A lifeline is at work.
    Suspense,   ///< Locked in and decided, but not yet shown.
    Revealed,
    Finished,
};

/// The clock that the stage shows: the question's, or a phone call's.
struct Dial {
    Duration left;
    Duration limit;
    bool isRunning = false;
};

/// Runs one game as a show: turns presses into moves, keeps the clock, and paces the suspense.
class GameSession : public QObject
{
    Q_OBJECT

public:
    /// A game that has moves already goes on at its open question, or at its last verdict.
    GameSession(Game game, Deck deck, Pace pace, const Chance &chance, Clock clock);

    /// Enter: locks in, confirms or goes on.
    void proceed();
    void select(int option);
    void askToWalkAway();
    void useLifeline(Lifeline lifeline);
    /// While a friend is being chosen.
    void stepFriend(int step);
    void callFriend(int choice);
    /// Esc: takes back the question about walking away, or else pauses.
    void cancel();
    void pause();
    void resume();
    /// Ends the present wait; false when there is none.
    bool skipWait();
    /// Catches up with the clock. The timer calls this, and so does every move.
    void tick();

    /// Has Ask the audience call this instead of the simulation. The callee then calls awaitAudience(),
    /// and later one of the two ways to hear it. The player may answer meanwhile, which dismisses it.
    /// An audience that votes until the host says so gives `close`, which Enter then calls.
    void setAudienceCall(std::function<void()> call, std::function<void()> close = {});
    void awaitAudience(const QString &status);
    void hearAudience(const AudienceVoted &voted);
    void hearSimulatedAudience(const QString &reason);
    /// With nothing selected, or when time is up, this gives the answer, if it has one.
    void setGroupAnswer(std::function<std::optional<int>()> answer) { m_groupAnswer = std::move(answer); }

    /// The host's controls.
    void addTime(Duration time);
    void replaceQuestion();
    /// Takes back the last move that was not a reading of the clock.
    void undo();

    /// Stops the question's clock, but not the player.
    void holdClock(bool isHeld);
    /// A line that stays on the stage until the next question.
    void setNotice(const QString &notice) { m_notice = notice; }

    const Game &game() const { return m_game; }
    Phase phase() const { return m_phase; }
    bool isPaused() const { return m_isPaused; }
    std::optional<int> selection() const { return m_selection; }
    int optionsShown() const { return m_optionsShown; }
    std::optional<Lifeline> lifelineAtWork() const { return m_lifelineAtWork; }
    /// Chosen at random for each question, to vary what the host and the friend say.
    int phrasing() const { return m_phrasing; }
    std::optional<Duration> timeLeft() const;
    std::optional<Dial> dial() const;
    int chosenFriend() const { return m_friend; }
    const std::optional<QString> &audienceStatus() const { return m_audienceStatus; }
    const QString &notice() const { return m_notice; }
    bool isClockRunning() const { return m_questionClock.isRunning(); }

Q_SIGNALS:
    void changed();
    void ticked();
    /// Moves were taken back; comes before any new one.
    void rewound();
    void audienceDismissed();
    /// A press was not a legal move.
    void hinted(const QString &hint);
    /// A move entered the game, which may be a while before the stage shows it.
    void played(const hotseat::Event &event);

private:
    static constexpr Duration realCall{30'000};

    bool play(const Event &event);
    bool acceptsMove();
    bool isGuarded() const;
    void enter(Phase phase, Duration wait = {});
    void enterUnpaced(Phase phase, Duration wait);
    void syncClocks();
    void endWait();
    void nextQuestion();
    void introduce();
    void takeUpGame();
    void timeOut();
    void lockIn();
    void reveal();
    void consult(Lifeline lifeline, const Event &outcome);
    int level() const;

    Game m_game;
    Deck m_deck;
    Pace m_pace;
    Chance m_chance;
    Clock m_now;
    QTimer m_timer;

    Phase m_phase = Phase::Welcome;
    bool m_isPaused = false;
    Duration m_enteredAt{};
    Countdown m_wait;
    Countdown m_questionClock;
    std::optional<int> m_selection;
    int m_optionsShown = 0;
    std::optional<Lifeline> m_lifelineAtWork;
    int m_phrasing = 0;
    int m_friend = 0;
    std::function<void()> m_callAudience;
    std::function<void()> m_closeAudience;
    std::function<std::optional<int>()> m_groupAnswer;
    std::optional<QString> m_audienceStatus; ///< Set while an outside audience is awaited.
    bool m_isClockHeld = false;
    QString m_notice;
};

} // namespace hotseat
