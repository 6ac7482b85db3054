#include "formats/mediaspool.h"

#include "formats/sizelimits.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr qint64 bytesKeptInMemory = 4 * limits::mebibyte;
constexpr QByteArrayView standInMark = "hotseat-spooled:";

/// On many Linux systems /tmp is memory.
QString folderForLargeFiles()
{
#ifdef Q_OS_LINUX
    if (qEnvironmentVariableIsEmpty("TMPDIR") && QFileInfo(u"/var/tmp"_s).isWritable())
        return u"/var/tmp"_s;
#endif
    return QDir::tempPath();
}

} // namespace

QByteArray MediaSpool::load(const QByteArray &hash) const
{
    const std::lock_guard guard(m_mutex);
    const Entry entry = m_entries.value(hash);
    if (entry.size == 0)
        return entry.bytes;
    const QByteArray bytes = m_file->seek(entry.start) ? m_file->read(entry.size) : QByteArray();
    return bytes.size() == entry.size ? bytes : QByteArray();
}

MediaFile MediaSpool::add(const MediaFile &file)
{
    const MediaFile spooled(file.hash(), shared_from_this());
    if (const std::lock_guard guard(m_mutex); m_entries.contains(file.hash()))
        return spooled;
    const QByteArray bytes = file.load();
    const std::lock_guard guard(m_mutex);
    // With no room on the disk, memory is better than losing it.
    if (m_bytesInMemory + bytes.size() <= bytesKeptInMemory || !append(bytes)) {
        m_entries.insert(file.hash(), {bytes});
        m_bytesInMemory += bytes.size();
    } else {
        m_entries.insert(file.hash(), {{}, m_bytesInFile, bytes.size()});
        m_bytesInFile += bytes.size();
    }
    return spooled;
}

bool MediaSpool::append(const QByteArray &bytes)
{
    if (!m_file)
        m_file = std::make_unique<QTemporaryFile>(folderForLargeFiles() + "/hotseat-media"_L1);
    // A buffer that a full disk has refused would make every later seek fail.
    QIODevice &device = *m_file;
    return (device.isOpen() || device.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
           && device.seek(m_bytesInFile) && device.write(bytes) == bytes.size();
}

QByteArray MediaSpool::standInFor(const MediaFile &file)
{
    return standInMark.toByteArray() + file.hash();
}

MediaFile MediaSpool::resolved(const MediaFile &file) const
{
    const QByteArray bytes = file.load();
    return bytes.startsWith(standInMark) ? MediaFile(bytes.sliced(standInMark.size()), shared_from_this())
                                         : file;
}

} // namespace hotseat
