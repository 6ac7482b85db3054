#include "formats/table/xlsrecord.h"

#include <QtEndian>

namespace hotseat {

int XlsRecord::peek(qsizetype at) const
{
    return at + 2 <= m_stream.size() ? qFromLittleEndian<quint16>(m_stream.data() + at) : 0;
}

bool XlsRecord::next()
{
    constexpr qsizetype headerSize = 4;
    if (m_end + headerSize > m_stream.size())
        return false;
    m_position = m_end;
    m_type = peek(m_position);
    m_at = m_position + headerSize;
    m_end = std::min(m_at + peek(m_position + 2), m_stream.size());
    return true;
}

bool XlsRecord::enterContinuation()
{
    constexpr int continuation = 0x3C;
    return peek(m_end) == continuation && next();
}

bool XlsRecord::hasMore()
{
    while (m_at == m_end) {
        if (!enterContinuation())
            return false;
    }
    return true;
}

quint64 XlsRecord::number(int bytes)
{
    quint64 value = 0;
    for (int byte = 0; byte < bytes && hasMore(); ++byte)
        value |= quint64(uchar(m_stream[m_at++])) << (8 * byte);
    return value;
}

void XlsRecord::skip(quint64 bytes)
{
    for (; bytes > 0 && hasMore(); --bytes)
        ++m_at;
}

QString XlsRecord::characters(int count, quint64 flags)
{
    QString read;
    while (read.size() < count) {
        // A text that goes on in the next record says again how wide its characters are.
        if (m_at == m_end && hasMore())
            flags = number(1);
        if (!hasMore())
            break;
        read += QChar(static_cast<char16_t>(number(flags & 1 ? 2 : 1)));
    }
    return read;
}

QString XlsRecord::text(int bytesOfLength)
{
    const auto count = static_cast<int>(number(bytesOfLength));
    return characters(count, number(1));
}

} // namespace hotseat
