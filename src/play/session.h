#pragma once

#include "controllers/controllerscene.h"
#include "core/story.h"
#include "play/draft.h"
#include "play/pace.h"
#include "play/phase.h"
#include "play/timekeeper.h"

#include <QObject>
#include <QTimer>

#include <set>

namespace hotseat {

/// The clock waits for as long as any of these wants it to.
enum class ClockHolder { Host, Narrator, Clip };

/// The question on the stage.
struct Spotlight {
    Question question;
    int number = 1; ///< On the ladder, from 1.
    int player = 0;
    QList<int> optionsLeft;
    bool isReplacement = false;
    bool isTieBreak = false;
};

/// How the question on the stage went, for whoever climbs the stage's ladder.
struct Outcome {
    Verdict verdict = Verdict::Wrong;
    int rung = 0;
};

/// Runs a game as a show: the phases, the waits between them, the pause and the question's clock.
/// A subclass turns presses into the moves of its engine.
class Session : public QObject
{
    Q_OBJECT

public:
    /// Enter: locks in, confirms or goes on.
    void proceed();
    void select(int option);
    /// The arrow keys. Where an answer has several options they only point, and Space chooses.
    virtual void step(int by);
    void selectPointed();
    /// A click on a term of a match.
    void aimAt(int term);
    /// Backspace.
    void takeBack();
    void type(const QString &text);
    /// The button that the scene calls secondary.
    virtual void takeSecondaryAction() = 0;
    virtual void askToWalkAway();
    virtual void useLifeline(Lifeline lifeline);
    virtual void callFriend(int /*choice*/) {}
    /// Esc: takes back the question about walking away or whom to call, or else pauses.
    void cancel();
    void pause();
    void resume();
    /// Ends the present wait; false when there is none.
    bool skipWait();
    /// A click on the backdrop, which hangs up on nobody.
    void hurry();
    /// Catches up with the clock. The timer calls this, and so does every move.
    virtual void tick();
    /// Stops the question's clock, but not the player.
    void holdClock(ClockHolder holder);
    void releaseClock(ClockHolder holder);
    bool isClockHeldBy(ClockHolder holder) const { return m_clockHolders.contains(holder); }
    /// A line that stays on the stage until the next question.
    void setNotice(const QString &notice) { m_notice = notice; }

    /// Makes events of the last questions. A lesson keeps its plain manner.
    void makeShow() { m_isShow = true; }
    /// Of the question on the stage.
    Billing billing() const;
    /// Whether an event is being introduced. A question that replaces one is not announced again.
    bool isAnnouncing() const;

    // The host's controls.
    void addTime(Duration time);
    virtual void replaceQuestion();
    virtual void strike() = 0;
    virtual void undo() = 0;
    virtual bool canUndo() const = 0;

    virtual const Rules &rules() const = 0;
    /// None before the first question.
    virtual std::optional<Spotlight> spotlight() const = 0;
    /// Only once it is revealed.
    virtual Outcome outcome() const = 0;
    Phase phase() const { return m_phase; }
    bool isPaused() const { return m_isPaused; }
    /// From a question's introduction until it is decided.
    bool isUndecided() const { return m_phase > Phase::Welcome && m_phase < Phase::Suspense; }
    const Draft &draft() const { return m_draft; }
    int optionsShown() const { return m_optionsShown; }
    std::optional<Duration> timeLeft() const { return m_time.timeLeft(); }
    virtual std::optional<Dial> dial() const;
    bool isClockRunning() const { return m_time.isQuestionRunning(); }
    const QString &notice() const { return m_notice; }
    /// What the host last did to this question, for those who do not watch the stage.
    Notice hostsStep() const { return m_hostsStep; }

Q_SIGNALS:
    void changed();
    void ticked();
    /// The clock was held or let go, with no other change.
    void clockHeld();
    /// A press was not a legal move.
    void hinted(const QString &hint);

protected:
    static constexpr Duration realCall{30'000};
    /// Undoing a time-out would be no use if the clock ran out again at once.
    static constexpr Duration leastTimeAfterUndo{10'000};

    Session(Pace pace, Clock clock);

    /// Enter, when it neither ends a pause nor skips a wait.
    virtual void goOn() = 0;
    /// How long a phase that is no wait stays before waitEnded(); 0 for as long as nobody goes on. Unlike a
    /// wait, no stray key skips it.
    virtual Duration lingerTime() const { return {}; }
    /// For the waits after a question is presented.
    virtual void waitEnded() = 0;
    virtual void timeOut() = 0;
    /// Has the engine put a spare in the open question's place; false when there is none.
    virtual bool dealSpare() { return false; }
    /// Brings the engine's new question onto the stage.
    virtual void presentQuestion() {}
    /// Each gives the engine's clock an event; false when it is refused.
    virtual bool record(const ClockStopped &stopped) = 0;
    virtual bool record(const TimeAdded &added) = 0;
    /// Whether the clock must stand although the question is open.
    virtual bool holdsClock() const = 0;

    /// Whether the draft may be changed now, and what follows when it has been.
    virtual bool acceptsDraft() { return acceptsMove(); }
    virtual void draftChanged();

    /// Whether the question is open to a move. If not, the press skips a wait or gets a hint.
    bool acceptsMove();
    void enter(Phase phase, Duration wait = {});
    void enterUnpaced(Phase phase, Duration wait);
    /// These two put the spotlight's question on the stage: as a new one, or as it was left.
    void introduce(std::optional<Duration> time);
    void takeUp(Phase phase, std::optional<Duration> time);
    /// The question's clock goes on from this much, which the engine knows already.
    void rewindClock(Duration left);
    void holdInSuspense();
    void syncClocks();
    void clearDraft();
    void setHostsStep(Notice step) { m_hostsStep = step; }
    Pace pace() const { return m_pace; }
    Duration now() const { return m_time.now(); }

private:
    void setClock(std::optional<Duration> time);
    /// Once for a question, since it can be read meanwhile.
    void countIn();
    void followHolders();
    bool isGuarded() const;
    void endWait();

    Pace m_pace;
    Timekeeper m_time;
    QTimer m_timer;

    Phase m_phase = Phase::Welcome;
    bool m_isShow = false;
    bool m_isPaused = false;
    bool m_isLingering = false;
    bool m_hasCountedIn = false;
    Duration m_enteredAt{};
    std::set<ClockHolder> m_clockHolders;
    Draft m_draft;
    int m_optionsShown = 0;
    QString m_notice;
    Notice m_hostsStep = Notice::None;
};

} // namespace hotseat
