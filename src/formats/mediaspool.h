#pragma once

#include "core/media.h"

#include <QHash>
#include <QTemporaryFile>

#include <mutex>

namespace hotseat {

/// The pictures and sounds of a file that has been read, for as long as any question refers to them.
/// Beyond a few MiB they wait in a temporary file, so the file that they came from may change or go.
class MediaSpool : public MediaSource, public std::enable_shared_from_this<MediaSpool>
{
public:
    QByteArray load(const QByteArray &hash) const override;
    /// The same file, loaded from here.
    MediaFile add(const MediaFile &file);

    /// A few bytes that a reader can pass on in place of a file that was added.
    static QByteArray standInFor(const MediaFile &file);
    /// The file that this one stands in for, or else itself.
    MediaFile resolved(const MediaFile &file) const;

private:
    struct Entry {
        QByteArray bytes; ///< Empty when they are in the temporary file.
        qint64 start = 0;
        qint64 size = 0;
    };

    bool append(const QByteArray &bytes);

    mutable std::mutex m_mutex;
    std::unique_ptr<QTemporaryFile> m_file;
    QHash<QByteArray, Entry> m_entries;
    qint64 m_bytesInMemory = 0;
    qint64 m_bytesInFile = 0;
};

} // namespace hotseat
