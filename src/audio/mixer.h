#pragma once

#include "audio/clips/clip.h"
#include "audio/speakers.h"

#include <QByteArray>
#include <QList>

#include <vector>

namespace hotseat {

/// Adds the playing files up into one stream of 16-bit stereo. It reads the show's own in place, from
/// resources as scripts/make-sounds writes them.
class Mixer : public Speakers
{
public:
    static constexpr int sampleRate = 22050;

    /// A file that is already playing fades out under its new start.
    void start(const QString &file, Repeat repeat, double gain) override;
    void startClip(ClipRequest request, double gain) override;
    void setGain(const QString &file, double gain) override;
    void stop(const QString &file) override;

    /// The next stretch of sound, with left and right in turn.
    QList<qint16> render(qsizetype frames);
    bool isSilent() const { return m_voices.empty(); }
    /// Forgets all but the loops, for when nothing can be heard.
    void dropCues();

private:
    struct Voice {
        bool hasEnded() const { return isSpent || (isStopping && gain == 0); }
        std::optional<Frame> next();
        void addTo(std::vector<double> &sum);

        QString file;
        QByteArray wav;
        int channels = 1;
        qsizetype frames = 0;
        Repeat repeat = Repeat::Once;
        double gain = 0;
        double targetGain = 0;
        qsizetype position = 0;
        bool isStopping = false;
        bool isSpent = false;
        std::optional<Clip> clip; ///< In place of `wav`.
        std::shared_ptr<void> ticket;
    };

    std::vector<Voice> m_voices;
};

} // namespace hotseat
