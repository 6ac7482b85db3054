#pragma once

#include "audio/soundtrack.h"
#include "audio/speakers.h"

#include <QFutureWatcher>
#include <QTimer>

#include <chrono>
#include <map>
#include <set>

namespace hotseat {

/// The resource that holds a sound.
QString soundFile(Cue cue);
QString soundFile(Bed bed);

/// Decides what plays and how loud: the volume, fades between beds, and ducking under big cues and clips.
class MixingDesk : public Soundtrack
{
public:
    explicit MixingDesk(std::unique_ptr<Speakers> speakers);

    void play(Cue cue) override;
    void setBed(Bed bed) override;
    void playClip(std::function<QByteArray()> load, std::function<void()> ended) override;
    void stopClip() override;
    void setVolume(int percent) override;

    /// Moves the faders on. The desk's timer calls this while, and only while, isMoving().
    void advance(std::chrono::milliseconds elapsed);
    bool isMoving() const { return m_timer.isActive(); }

private:
    void startBed();
    void startMoving();
    void silence();
    void applyBedGains();

    std::unique_ptr<Speakers> m_speakers;
    QTimer m_timer;
    double m_gain = 1;
    Bed m_bed = Bed::None;
    /// The beds that are playing, each with its fader's position from 0 to 1.
    std::map<Bed, double> m_faders;
    std::set<Cue> m_playedCues;
    double m_duckGain = 1;
    std::chrono::milliseconds m_duckLeft{};
    /// Waits for the end of the clip, while there is one.
    std::unique_ptr<QFutureWatcher<void>> m_clip;
};

} // namespace hotseat
