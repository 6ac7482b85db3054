#include "storage/keeping/backupreader.h"

#include "formats/ziplibrary.h"
#include "storage/keeping/datafiles.h"
#include "storage/library/backups.h"
#include "storage/library/library.h"
#include "storage/library/libraryerrors.h"

#include <QStorageInfo>

namespace hotseat {

namespace {

class BackupReader
{
    Q_DECLARE_TR_FUNCTIONS(BackupReader)

public:
    explicit BackupReader(const QString &path)
        : m_path(path)
        , m_zip(hotseatZip()->readFile(path))
    {
    }

    Result<BackupManifest> manifest() const
    {
        if (const QFileInfo file(m_path); !file.isFile() || !file.isReadable())
            return DataFiles::unreadable(m_path);
        constexpr qsizetype longest = 32 << 20;
        const Part part = open(QLatin1StringView(BackupManifest::partName));
        QByteArray json;
        for (Result<QByteArray> piece = read(part); piece && json.size() < longest; piece = read(part)) {
            if (piece->isEmpty())
                return BackupManifest::fromJson(json, m_path);
            json += *piece;
        }
        return BackupManifest::damaged(m_path);
    }

    MaybeError unpack(const DataFolder &into, const Progress &progress) const
    {
        const Result<BackupManifest> list = manifest();
        if (!list)
            return list.error();
        if (m_zip->count() != list->files.size() + 1)
            return BackupManifest::damaged(m_path);
        const qint64 total = list->totalBytes();
        QDir().mkpath(into.path());
        if (const QStorageInfo disk(into.path()); disk.bytesTotal() > 0 && disk.bytesAvailable() < total)
            return Error{tr("The backup needs %1, and the disk of the data folder has less. Make room, and "
                            "try again.")
                             .arg(QLocale().formattedDataSize(total))};
        qint64 done = 0;
        for (const auto &[name, file] : list->files.asKeyValueRange()) {
            const Part part = open(name);
            const auto nextBytes = [&]() -> Result<QByteArray> {
                const Result<QByteArray> piece = progress.isCancelled() ? cancellation() : read(part);
                done += piece ? piece->size() : 0;
                progress.report(static_cast<double>(done) / static_cast<double>(total + 1));
                return piece;
            };
            if (const MaybeError error = DataFiles::create(into.file(name), file.bytes, file.time, nextBytes))
                return error;
        }
        if (const QString library = Library::pathIn(into); QFile::exists(library) && !openIfSound(library))
            return Error{tr("The questions in %1 are damaged, or come from a newer Hot Seat. Nothing was "
                            "changed. Try another backup.")
                             .arg(QDir::toNativeSeparators(m_path))};
        return DataFiles::mark(into);
    }

private:
    using Part = std::unique_ptr<QIODevice>;

    Part open(const QString &name) const
    {
        return m_zip ? m_zip->open(m_zip->find(name, Qt::CaseSensitive), std::numeric_limits<qint64>::max())
                     : nullptr;
    }

    /// Empty at the end, which is where the checksum is compared.
    Result<QByteArray> read(const Part &part) const
    {
        constexpr int pieceSize = 1 << 18;
        QByteArray piece(pieceSize, Qt::Uninitialized);
        const qint64 count = part ? part->read(piece.data(), pieceSize) : -1;
        if (count < 0)
            return BackupManifest::damaged(m_path);
        piece.truncate(count);
        return piece;
    }

    QString m_path;
    std::unique_ptr<ZipReader> m_zip;
};

} // namespace

Result<QDateTime> timeOfBackup(const QString &path)
{
    const Result<BackupManifest> manifest = BackupReader(path).manifest();
    if (!manifest)
        return manifest.error();
    return manifest->made;
}

MaybeError unpackBackup(const QString &path, const DataFolder &into, const Progress &progress)
{
    return BackupReader(path).unpack(into, progress);
}

} // namespace hotseat
