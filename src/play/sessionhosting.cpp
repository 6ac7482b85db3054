// The part of GameSession that only a host uses.
#include "play/gamesession.h"

#include "play/wording.h"

using namespace std::chrono_literals;

namespace hotseat {

namespace {

/// Undoing a time-out would be no use if the clock ran out again at once.
constexpr Duration leastTimeAfterUndo = 10s;

} // namespace

void GameSession::addTime(Duration time)
{
    tick();
    if (m_phase == Phase::Suspense || !play(TimeAdded{time}))
        return;
    m_questionClock.set(*timeLeft() + time);
    syncClocks();
    Q_EMIT changed();
}

void GameSession::replaceQuestion()
{
    if (!m_game.hasOpenQuestion() || m_phase == Phase::Suspense)
        return;
    const std::optional<Question> spare = m_deck.spare(m_game);
    if (!spare || !play(Replaced{*spare})) {
        Q_EMIT hinted(Wording::hint(Refusal::NoSpareQuestion));
        return;
    }
    if (std::exchange(m_audienceStatus, {}))
        Q_EMIT audienceDismissed();
    m_lifelineAtWork.reset();
    introduce();
}

void GameSession::undo()
{
    const QList<Event> &events = m_game.events();
    const auto last = std::find_if(events.rbegin(), events.rend(), [](const Event &event) {
        return !std::holds_alternative<ClockStopped>(event) && !std::holds_alternative<TimeAdded>(event);
    });
    if (last == events.rend() || m_phase == Phase::Finished)
        return;
    if (std::exchange(m_audienceStatus, {}))
        Q_EMIT audienceDismissed();
    m_game = m_game.rewoundTo(events.rend() - last - 1);
    Q_EMIT rewound();
    if (m_game.hasOpenQuestion() && m_game.turn().timeLeft.value_or(leastTimeAfterUndo) < leastTimeAfterUndo)
        play(TimeAdded{leastTimeAfterUndo - *m_game.turn().timeLeft});
    m_selection.reset();
    m_lifelineAtWork.reset();
    m_questionClock.set({});
    takeUpGame();
}

} // namespace hotseat
