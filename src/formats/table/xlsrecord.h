#pragma once

#include <QString>

namespace hotseat {

/// Steps through the records of an Excel 97 workbook. Whatever is read past a record's end is zero.
class XlsRecord
{
public:
    explicit XlsRecord(QByteArrayView stream)
        : m_stream(stream)
    {
    }

    bool next();
    int type() const { return m_type; }
    /// Where in the stream it starts.
    qsizetype position() const { return m_position; }
    /// Whether it has more bytes, or a record that continues it has.
    bool hasMore();
    qsizetype bytesLeft() const { return m_end - m_at; }

    /// An unsigned number of so many bytes.
    quint64 number(int bytes);
    int shortNumber() { return static_cast<int>(number(2)); }
    void skip(quint64 bytes);
    /// The characters of a text, which take two bytes each if the lowest of its flags is set.
    QString characters(int count, quint64 flags);
    /// A text that starts with its length, in so many bytes, and its flags.
    QString text(int bytesOfLength);

private:
    int peek(qsizetype at) const;
    bool enterContinuation();

    QByteArrayView m_stream;
    int m_type = 0;
    qsizetype m_position = 0;
    qsizetype m_at = 0;
    qsizetype m_end = 0;
};

} // namespace hotseat
