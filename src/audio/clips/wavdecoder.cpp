#include "audio/clips/decoder.h"

#include <QtEndian>

#include <algorithm>
#include <cmath>

namespace hotseat {

namespace {

constexpr int integerCoding = 1;
constexpr int floatCoding = 3;
constexpr int extensibleCoding = 0xfffe;
constexpr qsizetype framesAtOnce = 1024;

template <typename Number>
Number numberAt(QByteArrayView bytes, qsizetype offset)
{
    return offset + qsizetype(sizeof(Number)) <= bytes.size()
               ? qFromLittleEndian<Number>(bytes.data() + offset)
               : 0;
}

/// Recorders that were cut off leave a length that is too great, or none.
QByteArrayView chunk(QByteArrayView file, QByteArrayView name)
{
    for (qsizetype start = 12; start + 8 <= file.size();) {
        const qsizetype rest = file.size() - start - 8;
        const qsizetype length = std::min<qint64>(numberAt<quint32>(file, start + 4), rest);
        if (file.sliced(start, 4) == name)
            return file.sliced(start + 8, length > 0 ? length : rest);
        start += 8 + length + length % 2;
    }
    return {};
}

class WavDecoder : public Decoder
{
public:
    explicit WavDecoder(QByteArray file)
        : m_file(std::move(file))
        , m_unread(chunk(m_file, "data"))
    {
        const QByteArrayView format = chunk(m_file, "fmt ");
        const int coding =
            numberAt<quint16>(format, numberAt<quint16>(format, 0) == extensibleCoding ? 24 : 0);
        m_isFloat = coding == floatCoding;
        m_channels = numberAt<quint16>(format, 2);
        m_width = (numberAt<quint16>(format, 14) + 7) / 8;
        const bool isKnown = m_isFloat ? m_width == 4 || m_width == 8
                                       : coding == integerCoding && m_width >= 1 && m_width <= 4;
        if (isKnown && m_channels > 0)
            m_rate = numberAt<qint32>(format, 4);
    }

    int rate() const override { return m_rate; }

    std::vector<Frame> read() override
    {
        std::vector<Frame> frames(std::min(framesAtOnce, m_unread.size() / (m_width * m_channels)));
        for (Frame &frame : frames) {
            frame = {sampleAt(0), sampleAt(m_channels > 1 ? m_width : 0)};
            m_unread = m_unread.sliced(m_width * m_channels);
        }
        return frames;
    }

private:
    float sampleAt(qsizetype offset) const
    {
        if (m_isFloat) {
            const double value =
                m_width == 4 ? numberAt<float>(m_unread, offset) : numberAt<double>(m_unread, offset);
            return std::isnan(value) ? 0 : float(std::clamp(value, -1.0, 1.0));
        }
        quint32 bits = 0;
        for (int byte = 0; byte < m_width; ++byte)
            bits = bits >> 8 | quint32(uchar(m_unread[offset + byte])) << 24;
        // Samples of one byte have no sign.
        return float(qint32(m_width == 1 ? bits ^ 0x8000'0000 : bits)) / 0x1p31F;
    }

    QByteArray m_file;
    QByteArrayView m_unread;
    bool m_isFloat = false;
    int m_channels = 0;
    int m_width = 0;
    int m_rate = 0;
};

} // namespace

std::unique_ptr<Decoder> makeWavDecoder(const QByteArray &file)
{
    return std::make_unique<WavDecoder>(file);
}

} // namespace hotseat
