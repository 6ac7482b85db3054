#include "play/session.h"

#include "play/wording.h"

using namespace std::chrono_literals;

namespace hotseat {

namespace {

constexpr Duration tickInterval = 50ms;
constexpr Duration introduction = 1500ms;
constexpr Duration announcingHomeStretch = 3600ms;
constexpr Duration announcingLastQuestion = 5000ms;
constexpr Duration betweenOptions = 450ms;
constexpr Duration countInTime = 3s;
/// A second press this soon after a screen appeared was meant for the screen before.
constexpr Duration doublePressGuard = 350ms;

Duration readingTime(const QString &prompt)
{
    return std::min<Duration>(600ms + 22ms * prompt.size(), 4s);
}

} // namespace

Session::Session(Pace pace, Clock clock)
    : m_pace(pace)
    , m_time(std::move(clock))
{
    m_timer.setInterval(tickInterval);
    connect(&m_timer, &QTimer::timeout, this, &Session::tick);
}

void Session::proceed()
{
    tick();
    if (m_isPaused)
        resume();
    else if (!isGuarded() && !skipWait())
        goOn();
}

void Session::select(int option)
{
    if (m_phase == Phase::Presenting && option < m_optionsShown)
        skipWait();
    if (!acceptsDraft())
        return;
    if (const Spotlight lit = *spotlight(); !lit.optionsLeft.contains(option)) {
        Q_EMIT hinted(Wording::hint(option < lit.question.options.size() ? Refusal::OptionRemoved
                                                                         : Refusal::NoSuchOption));
        return;
    }
    m_draft.choose(option);
    draftChanged();
}

void Session::step(int by)
{
    if (m_phase != Phase::Asking) {
        skipWait();
        return;
    }
    const Spotlight lit = *spotlight();
    const QList<int> &left = lit.optionsLeft;
    if (left.isEmpty())
        return;
    const auto current = left.indexOf(
        m_draft.pointer().value_or(takesOnePick(lit.question.kind) ? m_draft.options().value(0, -1) : -1));
    const int next = current < 0 ? left.first() : left[(current + by + 2 * left.size()) % left.size()];
    if (takesOnePick(lit.question.kind)) {
        select(next);
    } else if (acceptsDraft()) {
        m_draft.pointAt(next);
        draftChanged();
    }
}

void Session::selectPointed()
{
    if (m_draft.pointer())
        select(*m_draft.pointer());
    else
        step(0);
}

void Session::aimAt(int term)
{
    if (!acceptsDraft())
        return;
    m_draft.aimAt(term);
    draftChanged();
}

void Session::takeBack()
{
    if (!acceptsDraft())
        return;
    m_draft.takeBack();
    draftChanged();
}

void Session::type(const QString &text)
{
    if (m_phase == Phase::Presenting)
        skipWait();
    if (!acceptsDraft())
        return;
    m_draft.type(text);
    draftChanged();
}

void Session::draftChanged()
{
    if (m_phase == Phase::ConfirmingWalkAway)
        enter(Phase::Asking);
    else
        Q_EMIT changed();
}

void Session::clearDraft()
{
    m_draft = Draft(spotlight().value_or(Spotlight()).question);
}

void Session::askToWalkAway()
{
    if (acceptsMove())
        Q_EMIT hinted(Wording::hint(Refusal::NoWalkingAway));
}

void Session::useLifeline(Lifeline)
{
    if (acceptsMove())
        Q_EMIT hinted(Wording::hint(Refusal::LifelineNotOffered));
}

void Session::cancel()
{
    tick();
    if (m_isPaused)
        resume();
    else if (m_phase == Phase::ConfirmingWalkAway || m_phase == Phase::ChoosingFriend)
        enter(Phase::Asking);
    else
        pause();
}

void Session::pause()
{
    tick();
    m_isPaused = m_phase != Phase::Finished;
    syncClocks();
    Q_EMIT changed();
}

void Session::resume()
{
    if (std::exchange(m_isPaused, false) && (isOpen(m_phase) || isCall(m_phase)))
        countIn();
    m_enteredAt = now();
    syncClocks();
    Q_EMIT changed();
}

bool Session::skipWait()
{
    if (m_isPaused || !isWait(m_phase))
        return false;
    if (m_phase == Phase::Presenting)
        m_optionsShown = optionSlots;
    endWait();
    return true;
}

void Session::hurry()
{
    if (!isCall(m_phase))
        skipWait();
}

void Session::tick()
{
    if (m_time.isCountInOver()) {
        syncClocks();
        Q_EMIT clockHeld();
    }
    if (m_time.isWaitOver())
        endWait();
    else if (m_time.isTimeUp())
        timeOut();
    else if (isClockRunning() || m_time.isCountingIn() || isCall(m_phase))
        Q_EMIT ticked();
    if (m_time.isNoteDue())
        record(ClockStopped{m_time.takeNote()});
}

void Session::holdClock(ClockHolder holder)
{
    if (m_clockHolders.insert(holder).second)
        followHolders();
}

void Session::releaseClock(ClockHolder holder)
{
    if (m_clockHolders.erase(holder) > 0)
        followHolders();
}

void Session::followHolders()
{
    syncClocks();
    Q_EMIT ticked();
    Q_EMIT clockHeld();
}

void Session::addTime(Duration time)
{
    tick();
    if (!isUndecided() || !record(TimeAdded{time}))
        return;
    m_time.addToQuestion(time);
    syncClocks();
    Q_EMIT changed();
}

void Session::replaceQuestion()
{
    if (!isUndecided())
        return;
    if (!dealSpare()) {
        Q_EMIT hinted(Wording::hint(Refusal::NoSpareQuestion));
        return;
    }
    setHostsStep(Notice::Replaced);
    presentQuestion();
}

std::optional<Dial> Session::dial() const
{
    if (isCall(m_phase))
        return m_time.waitDial();
    return m_phase > Phase::Suspense ? std::nullopt : m_time.questionDial();
}

bool Session::acceptsMove()
{
    tick();
    // A move instead of a choice calls the friend on offer, and goes through if that takes no time.
    const bool wasChoosing = m_phase == Phase::ChoosingFriend;
    if (m_isPaused || (skipWait() && (!wasChoosing || m_phase != Phase::Asking)))
        return false;
    if (!isOpen(m_phase))
        Q_EMIT hinted(Wording::hint(Refusal::NoOpenQuestion));
    return isOpen(m_phase);
}

void Session::enter(Phase phase, Duration wait)
{
    enterUnpaced(phase, std::chrono::duration_cast<Duration>(wait * paceFactor(m_pace)));
}

void Session::enterUnpaced(Phase phase, Duration wait)
{
    m_phase = phase;
    if (!isOpen(phase))
        m_time.setCountIn({});
    m_enteredAt = now();
    const Duration linger = isWait(phase) ? Duration::zero() : lingerTime();
    m_isLingering = linger > Duration::zero();
    m_time.setWait(m_isLingering ? linger : wait);
    syncClocks();
    if (m_time.isWaitOver())
        endWait();
    else
        Q_EMIT changed();
}

void Session::introduce(std::optional<Duration> time)
{
    setClock(time);
    m_optionsShown = 0;
    enter(Phase::Introducing, spotlight()->isReplacement           ? 2 * introduction
                              : billing() == Billing::LastQuestion ? announcingLastQuestion
                              : billing() == Billing::HomeStretch  ? announcingHomeStretch
                                                                   : introduction);
}

Billing Session::billing() const
{
    const std::optional<Spotlight> lit = m_isShow ? spotlight() : std::nullopt;
    return lit && !lit->isTieBreak ? billingOf(lit->number, rules().ladder) : Billing::Ordinary;
}

bool Session::isAnnouncing() const
{
    return m_phase == Phase::Introducing && billing() != Billing::Ordinary && !spotlight()->isReplacement;
}

void Session::takeUp(Phase phase, std::optional<Duration> time)
{
    setClock(time);
    m_optionsShown = phase == Phase::Welcome ? 0 : optionSlots;
    if (isOpen(phase))
        countIn();
    enter(phase);
}

void Session::setClock(std::optional<Duration> time)
{
    clearDraft();
    m_hasCountedIn = false;
    const std::optional<Spotlight> lit = spotlight();
    m_time.setQuestion(time, lit ? rules().timeLimit(lit->number, lit->question.seconds).value_or(0ms) : 0ms);
}

void Session::rewindClock(Duration left)
{
    m_time.rewindQuestion(left);
    syncClocks();
}

void Session::holdInSuspense()
{
    enter(Phase::Suspense, 700ms + 240ms * rules().levelFor(spotlight()->number));
}

void Session::syncClocks()
{
    const bool wasRunning = isClockRunning();
    const bool isHeld = !m_clockHolders.empty();
    m_time.run({.isPaused = m_isPaused,
                .runsWait = isWait(m_phase) || (m_isLingering && !isHeld),
                .runsQuestion = isOpen(m_phase) && !isHeld && !holdsClock()});
    if (wasRunning && !isClockRunning())
        record(ClockStopped{m_time.takeNote()});

    if (!m_time.isAnyRunning())
        m_timer.stop();
    else if (!m_timer.isActive())
        m_timer.start();
}

void Session::countIn()
{
    if (m_pace != Pace::Instant && (isCall(m_phase) || timeLeft() > 0ms)
        && !std::exchange(m_hasCountedIn, true))
        m_time.setCountIn(countInTime);
}

bool Session::isGuarded() const
{
    // With nothing selected, Enter closes a class's vote, which cannot open again once its answer is shown.
    const bool isNewScreen = m_phase >= Phase::Suspense || (m_phase == Phase::Asking && !m_draft.response());
    return m_pace != Pace::Instant && isNewScreen && now() - m_enteredAt < doublePressGuard;
}

void Session::endWait()
{
    if (m_phase == Phase::Introducing)
        enter(Phase::Presenting, readingTime(spotlight()->question.prompt.plain()));
    else if (m_phase != Phase::Presenting)
        waitEnded();
    else if (++m_optionsShown < spotlight()->question.options.size())
        enter(Phase::Presenting, betweenOptions);
    else
        enter(Phase::Asking);
}

} // namespace hotseat
