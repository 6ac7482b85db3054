#include "play/clipplayer.h"

#include "audio/soundtrack.h"
#include "play/session.h"

namespace hotseat {

ClipPlayer::ClipPlayer(Session &session, Soundtrack &soundtrack)
    : QObject(&session)
    , m_session(session)
    , m_soundtrack(soundtrack)
{
    connect(&session, &Session::changed, this, &ClipPlayer::follow);
    connect(&session, &Session::clockHeld, this, &ClipPlayer::follow);
    follow();
}

ClipPlayer::~ClipPlayer()
{
    if (m_isPlaying)
        m_soundtrack.stopClip();
}

bool ClipPlayer::replay()
{
    const MediaFile clip = clipOnStage();
    if (clip.isEmpty())
        return false;
    m_wasHeard = true;
    m_session.releaseClock(ClockHolder::Clip);
    setPlaying(true);
    m_soundtrack.playClip([clip] { return clip.load(); }, [this] { setPlaying(false); });
    return true;
}

MediaFile ClipPlayer::clipOnStage() const
{
    const Phase phase = m_session.phase();
    const bool isAudible = !m_session.isPaused() && phase >= Phase::Asking && phase != Phase::Suspense
                           && phase != Phase::Struck && phase != Phase::Finished;
    return isAudible ? m_session.spotlight()->question.sound.file : MediaFile();
}

void ClipPlayer::follow()
{
    const QString id = m_session.spotlight().value_or(Spotlight()).question.id;
    const bool isAnother = std::exchange(m_questionId, id) != id;
    m_wasHeard &= !isAnother;
    if (m_isPlaying && (isAnother || clipOnStage().isEmpty())) {
        m_soundtrack.stopClip();
        setPlaying(false);
    }
    if (!m_wasHeard && m_session.phase() == Phase::Asking && !m_session.isClockHeldBy(ClockHolder::Narrator)
        && replay())
        m_session.holdClock(ClockHolder::Clip);
}

void ClipPlayer::setPlaying(bool isPlaying)
{
    m_isPlaying = isPlaying;
    if (!isPlaying)
        m_session.releaseClock(ClockHolder::Clip);
    Q_EMIT playingChanged();
}

} // namespace hotseat
