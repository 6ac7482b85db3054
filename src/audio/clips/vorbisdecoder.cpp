#include "audio/clips/decoder.h"

#include <array>

// The header holds the whole library.
#define STB_VORBIS_NO_STDIO
#define STB_VORBIS_NO_PUSHDATA_API
#include <stb/stb_vorbis.h>

namespace hotseat {

namespace {

class VorbisDecoder : public Decoder
{
public:
    explicit VorbisDecoder(QByteArray file)
        : m_file(std::move(file))
        , m_stream(stb_vorbis_open_memory(reinterpret_cast<const uchar *>(m_file.constData()),
                                          int(m_file.size()), nullptr, nullptr),
                   stb_vorbis_close)
    {
    }

    int rate() const override { return m_stream ? int(stb_vorbis_get_info(m_stream.get()).sample_rate) : 0; }

    // Only for 16 bits does the library mix any number of channels to two.
    std::vector<Frame> read() override
    {
        std::array<short, 2048> samples{};
        std::vector<Frame> frames(
            stb_vorbis_get_samples_short_interleaved(m_stream.get(), 2, samples.data(), samples.size()));
        for (size_t frame = 0; frame < frames.size(); ++frame)
            frames[frame] = {samples[2 * frame] / 0x1p15F, samples[2 * frame + 1] / 0x1p15F};
        return frames;
    }

private:
    QByteArray m_file;
    std::unique_ptr<stb_vorbis, decltype(&stb_vorbis_close)> m_stream;
};

} // namespace

std::unique_ptr<Decoder> makeVorbisDecoder(const QByteArray &file)
{
    return std::make_unique<VorbisDecoder>(file);
}

} // namespace hotseat
