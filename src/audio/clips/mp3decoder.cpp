#include "audio/clips/decoder.h"

#include <mpg123.h>

namespace hotseat {

namespace {

class Mp3Decoder : public Decoder
{
public:
    explicit Mp3Decoder(const QByteArray &file)
    {
        mpg123_handle *handle = m_handle.get();
        mpg123_param(handle, MPG123_ADD_FLAGS,
                     MPG123_QUIET | MPG123_FORCE_STEREO | MPG123_FORCE_FLOAT | MPG123_SKIP_ID3V2, 0);
        mpg123_param(handle, MPG123_RESYNC_LIMIT, -1, 0);
        mpg123_open_feed(handle);
        mpg123_feed(handle, reinterpret_cast<const uchar *>(file.constData()), file.size());
        int encoding = 0;
        if (mpg123_getformat(handle, &m_rate, nullptr, &encoding) != MPG123_OK
            || encoding != MPG123_ENC_FLOAT_32) {
            m_rate = 0;
            return;
        }
        // Files that were joined may change their rate on the way. The library then converts.
        mpg123_format_none(handle);
        mpg123_format(handle, m_rate, MPG123_STEREO, encoding);
        mpg123_param(handle, MPG123_FORCE_RATE, m_rate, 0);
    }

    int rate() const override { return int(m_rate); }

    std::vector<Frame> read() override
    {
        std::vector<Frame> frames(1152);
        size_t bytes = 0;
        int status = MPG123_NEW_FORMAT;
        while (status == MPG123_NEW_FORMAT && bytes == 0)
            status = mpg123_read(m_handle.get(), frames.data(), frames.size() * sizeof(Frame), &bytes);
        frames.resize(bytes / sizeof(Frame));
        return frames;
    }

private:
    std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)> m_handle{mpg123_new(nullptr, nullptr),
                                                                      mpg123_delete};
    long m_rate = 0;
};

} // namespace

std::unique_ptr<Decoder> makeMp3Decoder(const QByteArray &file)
{
    return std::make_unique<Mp3Decoder>(file);
}

} // namespace hotseat
