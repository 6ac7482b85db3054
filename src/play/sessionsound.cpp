#include "play/sessionsound.h"

#include "core/level.h"

namespace hotseat {

namespace {
constexpr int tickingSeconds = 5;
}

SessionSound::SessionSound(GameSession &session, Soundtrack &soundtrack)
    : QObject(&session)
    , m_session(session)
    , m_soundtrack(soundtrack)
{
    connect(&session, &GameSession::changed, this, &SessionSound::follow);
    connect(&session, &GameSession::ticked, this, &SessionSound::followClock);
    connect(&session, &GameSession::played, this, &SessionSound::followMove);
    follow();
}

void SessionSound::follow()
{
    const Phase phase = m_session.phase();
    const std::optional<Phase> before = std::exchange(m_phase, phase);
    const bool hasNewOption =
        std::exchange(m_optionsShown, m_session.optionsShown()) < m_session.optionsShown();
    const bool hasNewSelection =
        std::exchange(m_selection, m_session.selection()) != m_session.selection() && m_selection;
    m_soundtrack.setBed(bed());
    if (const std::optional<Cue> cue = phase != before ? cueOnEntering(phase) : std::nullopt)
        m_soundtrack.play(*cue);
    else if (before == Phase::Suspense && phase == Phase::Asking)
        m_soundtrack.play(Cue::Wrong);
    else if (hasNewSelection)
        m_soundtrack.play(Cue::Select);
    else if (hasNewOption)
        m_soundtrack.play(Cue::Option);
}

void SessionSound::followClock()
{
    const std::optional<Dial> dial = m_session.dial();
    const qint64 seconds = dial ? std::chrono::ceil<std::chrono::seconds>(dial->left).count() : 0;
    if (std::exchange(m_secondsLeft, seconds) > seconds && seconds > 0 && seconds <= tickingSeconds)
        m_soundtrack.play(Cue::Tick);
}

// A verdict has no cue here, because the stage holds it back.
void SessionSound::followMove(const Event &event)
{
    if (std::holds_alternative<OptionsRemoved>(event) || std::holds_alternative<DoubleDipped>(event))
        m_soundtrack.play(Cue::FiftyFifty);
    else if (std::holds_alternative<AudienceVoted>(event))
        m_soundtrack.play(Cue::Audience);
    else if (std::holds_alternative<FriendAdvised>(event) || std::holds_alternative<RealFriendCalled>(event))
        m_soundtrack.play(Cue::Phone);
}

std::optional<Cue> SessionSound::cueOnEntering(Phase phase) const
{
    switch (phase) {
    case Phase::Welcome:
        return Cue::Welcome;
    case Phase::Introducing:
        return m_session.game().turn().switchedOut.isEmpty() ? Cue::Question : Cue::Switch;
    case Phase::Suspense:
        return Cue::LockIn;
    case Phase::Revealed:
        return verdictCue();
    case Phase::Finished:
        return Cue::Standings;
    default:
        return std::nullopt;
    }
}

Cue SessionSound::verdictCue() const
{
    const Game &game = m_session.game();
    const Ladder &ladder = game.rules().ladder;
    const int rung = game.climb(game.turn().player).rightAnswers;
    switch (*game.turn().verdict) {
    case Verdict::Wrong:
        return Cue::Wrong;
    case Verdict::TimedOut:
        return Cue::TimeUp;
    case Verdict::WalkedAway:
        return Cue::WalkAway;
    case Verdict::Right:
        break;
    }
    if (rung == ladder.height() || ladder.isSafeHaven(rung))
        return rung == ladder.height() ? Cue::TopPrize : Cue::SafeHaven;
    return level::tier(game.rules().levelFor(rung)) > 0 ? Cue::RightBig : Cue::Right;
}

Bed SessionSound::bed() const
{
    const Phase phase = m_session.phase();
    if (m_session.isPaused() || phase == Phase::Revealed || phase == Phase::RealCall)
        return Bed::None;
    if (phase == Phase::Welcome || phase == Phase::Finished)
        return Bed::Menu;
    if (phase == Phase::Suspense)
        return Bed::Suspense;
    const Game &game = m_session.game();
    return std::array{Bed::Easy, Bed::Medium, Bed::Hard}.at(
        level::tier(game.rules().levelFor(game.turn().questionNumber)));
}

} // namespace hotseat
