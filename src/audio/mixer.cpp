#include "audio/mixer.h"

#include <QResource>
#include <QtEndian>

#include <algorithm>
#include <cmath>

namespace hotseat {
namespace {

constexpr int headerSize = 44;
constexpr int channelCountOffset = 22;
constexpr float fullScale = 32768;
/// A gain takes 20 ms to cross its whole range, because a jump would click.
constexpr double gainStep = 50.0 / Mixer::sampleRate;

qint16 wordAt(const QByteArray &bytes, qsizetype offset)
{
    return qFromLittleEndian<qint16>(bytes.constData() + offset);
}

/// Rounds off the peaks of fanfares that overlap. One file alone never reaches the knee.
qint16 softClipped(double sample)
{
    constexpr double knee = 26000;
    constexpr double room = 32767 - knee;
    const double excess = std::abs(sample) - knee;
    if (excess > 0)
        sample = std::copysign(knee + room * std::tanh(excess / room), sample);
    return static_cast<qint16>(qRound(sample));
}

} // namespace

void Mixer::start(const QString &file, Repeat repeat, double gain)
{
    stop(file);
    const QByteArray wav = QResource(file).uncompressedData();
    if (wav.size() <= headerSize)
        return;
    const int channels = wordAt(wav, channelCountOffset);
    m_voices.push_back({file, wav, channels, (wav.size() - headerSize) / 2 / channels, repeat, gain, gain});
}

void Mixer::startClip(ClipRequest request, double gain)
{
    stop(clipName);
    m_voices.push_back({.file = clipName,
                        .gain = gain,
                        .targetGain = gain,
                        .clip = Clip(request.load(), sampleRate),
                        .ticket = std::move(request.ticket)});
}

void Mixer::setGain(const QString &file, double gain)
{
    for (Voice &voice : m_voices) {
        if (voice.file == file && !voice.isStopping)
            voice.targetGain = gain;
    }
}

void Mixer::stop(const QString &file)
{
    setGain(file, 0);
    for (Voice &voice : m_voices)
        voice.isStopping |= voice.file == file;
    // One that has not been heard yet needs no fade.
    std::erase_if(m_voices, [](const Voice &voice) { return voice.isStopping && voice.position == 0; });
}

QList<qint16> Mixer::render(qsizetype frames)
{
    std::vector<double> sum(2 * frames);
    for (Voice &voice : m_voices)
        voice.addTo(sum);
    std::erase_if(m_voices, [](const Voice &voice) { return voice.hasEnded(); });

    QList<qint16> samples(2 * frames);
    std::ranges::transform(sum, samples.begin(), softClipped);
    return samples;
}

void Mixer::dropCues()
{
    std::erase_if(m_voices,
                  [](const Voice &voice) { return voice.repeat == Repeat::Once || voice.isStopping; });
}

std::optional<Frame> Mixer::Voice::next()
{
    if (clip) {
        const std::optional<Frame> frame = clip->next();
        isSpent = !frame;
        ++position;
        return frame;
    }
    const qsizetype left = headerSize + 2 * channels * position;
    if (++position == frames && repeat == Repeat::Forever)
        position = 0;
    isSpent = position == frames;
    return Frame{wordAt(wav, left) / fullScale, wordAt(wav, left + 2 * (channels - 1)) / fullScale};
}

void Mixer::Voice::addTo(std::vector<double> &sum)
{
    for (size_t n = 0; n < sum.size() && !hasEnded(); n += 2) {
        gain = std::clamp(targetGain, gain - gainStep, gain + gainStep);
        const Frame frame = next().value_or(Frame());
        sum[n] += gain * fullScale * frame.left;
        sum[n + 1] += gain * fullScale * frame.right;
    }
}

} // namespace hotseat
