#pragma once

#include "core/media.h"

#include <QObject>

namespace hotseat {

class Session;
class Soundtrack;

/// Plays a question's sound when the question opens, and again on request. The clock waits for the first
/// hearing only, or a replay would buy more time.
class ClipPlayer : public QObject
{
    Q_OBJECT

public:
    /// The session owns this object.
    ClipPlayer(Session &session, Soundtrack &soundtrack);
    ~ClipPlayer() override;

    /// False when the stage has nothing to play.
    bool replay();
    bool isPlaying() const { return m_isPlaying; }

Q_SIGNALS:
    void playingChanged();

private:
    MediaFile clipOnStage() const;
    void follow();
    void setPlaying(bool isPlaying);

    Session &m_session;
    Soundtrack &m_soundtrack;
    QString m_questionId;
    bool m_wasHeard = false;
    bool m_isPlaying = false;
};

} // namespace hotseat
