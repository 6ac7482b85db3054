#pragma once

#include "audio/soundtrack.h"
#include "play/session.h"

namespace hotseat {

/// Gives each moment of a game its cue and its bed. The session owns this object.
class SessionSound : public QObject
{
    Q_OBJECT

public:
    SessionSound(Session &session, Soundtrack &soundtrack);

    /// Lifelines have their cues when they are played. A verdict has none here, because the stage holds it
    /// back.
    void followMove(const Event &event);

private:
    void follow();
    void followClock();
    std::optional<Cue> cueOnEntering(Phase phase) const;
    Cue verdictCue() const;
    Bed bed() const;

    const Session &m_session;
    Soundtrack &m_soundtrack;
    std::optional<Phase> m_phase;
    QList<int> m_selection;
    int m_optionsShown = 0;
    qint64 m_secondsLeft = 0;
};

} // namespace hotseat
