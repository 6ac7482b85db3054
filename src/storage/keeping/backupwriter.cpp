#include "storage/keeping/backupwriter.h"

#include "formats/ziplibrary.h"
#include "storage/games/disk.h"
#include "storage/keeping/backupreader.h"
#include "storage/keeping/datafiles.h"
#include "storage/library/backups.h"
#include "storage/library/library.h"
#include "storage/library/libraryerrors.h"
#include "storage/library/libraryfile.h"
#include "storage/upgrade/folderupgrade.h"

#include <QTemporaryDir>

#include <filesystem>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

class BackupWriter
{
    Q_DECLARE_TR_FUNCTIONS(BackupWriter)

public:
    BackupWriter(DataFolder folder, const QString &path, Progress progress)
        : m_folder(std::move(folder))
        , m_path(QFileInfo(path).absoluteFilePath())
        , m_progress(std::move(progress))
        , m_work(m_path + ".unfinished-XXXXXX"_L1)
    {
    }

    MaybeError write(const QDateTime &now)
    {
        if (const MaybeError error = checkPlaces())
            return error;
        if (const MaybeError error = upgradeDataFolder(m_folder))
            return error;
        const MediaStore::Hold hold = MediaStore::of(m_folder)->hold(Database::longestWait);
        if (!hold)
            return Database::inUse(Database::Kind::Library);
        // Media come last: they are stored before whatever names them.
        for (const auto step :
             {&BackupWriter::copyLibrary, &BackupWriter::readRecords, &BackupWriter::listMedia}) {
            if (const MaybeError error = m_progress.isCancelled() ? cancellation() : (this->*step)())
                return error;
        }
        m_manifest.made = now;
        m_parts.prepend({QLatin1StringView(BackupManifest::partName), m_manifest.toJson()});
        QFile packed(m_work.filePath(u"backup"_s));
        std::error_code failure;
        if (!hotseatZip()->writeFile(packed.fileName(), m_parts, m_progress)
            || appendToFile(packed, {}, Durability::SurvivesPowerCut))
            return m_progress.isCancelled() ? cancellation() : DataFiles::unwritable(m_path);
        packed.close();
        std::filesystem::rename(packed.filesystemFileName(), QFileInfo(m_path).filesystemFilePath(), failure);
        return failure ? DataFiles::unwritable(m_path) : MaybeError();
    }

private:
    MaybeError checkPlaces() const
    {
        if (DataFiles::entriesOf(m_folder).isEmpty())
            return Error{
                tr("There is nothing to back up in %1.").arg(QDir::toNativeSeparators(m_folder.path()))};
        // Deleting a pupil could not reach into it there.
        if (DataFiles::liesIn(m_path, m_folder))
            return Error{tr("A backup in the data folder would be lost with it. Choose another place.")};
        if (QFileInfo(m_path).size() > 0 && !timeOfBackup(m_path))
            return Error{
                tr("%1 is not a backup that can be read, and was left as it is. Choose another name.")
                    .arg(QDir::toNativeSeparators(m_path))};
        return m_work.isValid() ? MaybeError() : DataFiles::unwritable(m_path);
    }

    MaybeError copyLibrary()
    {
        const QString path = Library::pathIn(m_folder);
        if (!libraryExists(path))
            return std::nullopt;
        Result<Library> library = openIfSound(path);
        if (!library)
            return library.error();
        const QString name = QFileInfo(path).fileName();
        if (!library->database().copyTo(m_work.filePath(name)))
            return DataFiles::unwritable(m_path);
        addFile(name, m_work.filePath(name));
        return std::nullopt;
    }

    /// Read at once, because a game may append to them or move them before the zip is closed.
    MaybeError readRecords()
    {
        const QString library = QFileInfo(Library::pathIn(m_folder)).fileName();
        const QStringList older = copiesFromBeforeUpgrade(m_folder);
        QStringList entries = DataFiles::entriesOf(m_folder);
        entries.removeIf([&](const QString &entry) {
            return entry.startsWith(library) || older.contains(m_folder.file(entry))
                   || QStringList{u"backups"_s, u"index"_s, u"media"_s}.contains(entry);
        });
        const Result<QStringList> names = DataFiles::filesUnder(m_folder, entries);
        if (!names)
            return names.error();
        for (const QString &name : *names) {
            QFile file(m_folder.file(name));
            if (!BackupManifest::isSafeName(name))
                return Error{tr("%1 has a name that not every system allows. Rename it, and try again.")
                                 .arg(QDir::toNativeSeparators(file.fileName()))};
            const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
            if (file.error() != QFile::NoError)
                return DataFiles::unreadable(file.fileName());
            m_manifest.files[name] = {bytes.size(), file.fileTime(QFile::FileModificationTime)};
            m_parts.append({.name = name, .bytes = bytes, .packing = ZipPart::Packing::Quick});
        }
        return std::nullopt;
    }

    MaybeError listMedia()
    {
        const Result<QStringList> names = DataFiles::filesUnder(m_folder, {u"media"_s});
        if (!names)
            return names.error();
        const std::shared_ptr<const MediaStore> store = MediaStore::of(m_folder);
        for (const QString &name : *names) {
            if (store->has(QFileInfo(name).fileName().toLatin1()))
                addFile(name, m_folder.file(name));
        }
        return std::nullopt;
    }

    void addFile(const QString &name, const QString &path)
    {
        const QFileInfo file(path);
        m_manifest.files[name] = {file.size(), file.lastModified()};
        // Pictures and sounds are compressed already, and speed matters more than size for the rest.
        m_parts.append(
            {.name = name,
             .file = path,
             .packing = name.startsWith("media/"_L1) ? ZipPart::Packing::None : ZipPart::Packing::Quick});
    }

    DataFolder m_folder;
    QString m_path;
    Progress m_progress;
    QTemporaryDir m_work;
    BackupManifest m_manifest;
    QList<ZipPart> m_parts;
};

} // namespace

MaybeError writeBackup(const DataFolder &folder, const QString &path, const QDateTime &now,
                       const Progress &progress)
{
    return BackupWriter(folder, path, progress).write(now);
}

} // namespace hotseat
