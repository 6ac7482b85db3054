#include "audio/clips/clip.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hotseat {

namespace {

constexpr int lowestRate = 1'000;
constexpr int highestRate = 768'000;
constexpr int lobes = 16;
constexpr int stepsPerLobe = 512;
/// Of the highest pitch that both rates can hold. The filter falls off in the rest.
constexpr double passband = 0.92;

/// One side of a sinc in a Hann window.
std::vector<float> lowPassFilter()
{
    std::vector<float> weights(lobes * stepsPerLobe + 1, 1);
    for (size_t step = 1; step < weights.size(); ++step) {
        const double angle = std::numbers::pi * double(step) / stepsPerLobe;
        weights[step] = float(std::sin(angle) / angle * (1 + std::cos(angle / lobes)) / 2);
    }
    return weights;
}

std::unique_ptr<Decoder> decoderFor(const QByteArray &file)
{
    if (file.startsWith("RIFF"))
        return makeWavDecoder(file);
    return file.startsWith("OggS") ? makeVorbisDecoder(file) : makeMp3Decoder(file);
}

} // namespace

Clip::Clip(const QByteArray &file, int rate)
    : m_decoder(decoderFor(file))
{
    if (m_decoder->rate() < lowestRate || m_decoder->rate() > highestRate) {
        m_decoder.reset();
        return;
    }
    m_step = double(m_decoder->rate()) / rate;
    m_stretch = m_decoder->rate() == rate ? 1 : std::max(1.0, m_step) / passband;
}

std::optional<Frame> Clip::next()
{
    static const std::vector<float> filter = lowPassFilter();
    const double centre = double(m_played) * m_step;
    const auto first = std::max(qint64(0), qint64(std::ceil(centre - lobes * m_stretch)));
    const auto last = qint64(centre + lobes * m_stretch);
    if (m_decoder && last >= m_firstDecoded + std::ssize(m_decoded)) {
        m_decoded.erase(m_decoded.begin(), m_decoded.begin() + (first - m_firstDecoded));
        m_firstDecoded = first;
        decodeUpTo(last);
    }
    const qint64 end = std::min(last + 1, m_firstDecoded + qint64(m_decoded.size()));
    if (centre >= double(end))
        return std::nullopt;

    Frame sum;
    const double stepsPerFrame = stepsPerLobe / m_stretch;
    for (qint64 frame = first; frame < end; ++frame) {
        const float weight = filter[qRound(std::abs(double(frame) - centre) * stepsPerFrame)];
        sum.left += weight * m_decoded[frame - m_firstDecoded].left;
        sum.right += weight * m_decoded[frame - m_firstDecoded].right;
    }
    ++m_played;
    return Frame{float(sum.left / m_stretch), float(sum.right / m_stretch)};
}

void Clip::decodeUpTo(qint64 frame)
{
    while (m_decoder && frame >= m_firstDecoded + std::ssize(m_decoded)) {
        const std::vector<Frame> more = m_decoder->read();
        m_decoded.insert(m_decoded.end(), more.begin(), more.end());
        if (more.empty())
            m_decoder.reset();
    }
}

} // namespace hotseat
