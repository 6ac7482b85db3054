#pragma once

#include <QByteArray>
#include <QString>

#include <memory>

namespace hotseat {

/// Where the bytes of pictures and sounds are kept. Any thread may call it.
class MediaSource
{
public:
    virtual ~MediaSource() = default;

    /// Empty when it has no such file.
    virtual QByteArray load(const QByteArray &hash) const = 0;
};

/// A picture's or a sound's file, known by its hash and loaded when it is wanted.
class MediaFile
{
public:
    MediaFile() = default;
    /// Holds the bytes in memory.
    explicit MediaFile(const QByteArray &bytes);
    MediaFile(QByteArray hash, std::shared_ptr<const MediaSource> source);

    bool isEmpty() const { return m_hash.isEmpty(); }
    /// SHA-256, in hexadecimal.
    const QByteArray &hash() const { return m_hash; }
    /// May wait for the disk. Empty when the file is lost.
    QByteArray load() const { return m_source ? m_source->load(m_hash) : QByteArray(); }

    bool operator==(const MediaFile &other) const { return m_hash == other.m_hash; }

private:
    QByteArray m_hash;
    std::shared_ptr<const MediaSource> m_source;
};

/// A PNG or JPEG picture, or a WAV, MP3 or Ogg sound, with words for those who cannot see or hear it.
struct Attachment {
    MediaFile file;
    QString altText;

    bool isEmpty() const { return file.isEmpty(); }
    bool operator==(const Attachment &) const = default;
};

using Picture = Attachment;
using Sound = Attachment;

} // namespace hotseat
