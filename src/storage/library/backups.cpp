#include "storage/library/backups.h"

#include "storage/datafolder.h"
#include "storage/library/library.h"
#include "storage/library/libraryfile.h"

#include <QLockFile>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

QString stamp(const QDateTime &time)
{
    return time.toUTC().toString(u"yyyyMMdd'T'HHmmss.zzz'Z'");
}

constexpr QStringView beforeRestore = u"-before-restore";

/// One at a time, of all copies of the program, makes or restores a backup.
class FolderLock
{
public:
    explicit FolderLock(const QDir &folder)
        : m_lock(folder.filePath(u"lock"_s))
    {
        QDir().mkpath(folder.path());
        const SpareThread whileWaiting;
        m_lock.lock();
    }

private:
    QLockFile m_lock;
};

/// A copy of a backup at today's version, for as long as this lives. It lies beside the library, so that the
/// pictures of an old one move to the same store.
class IncomingCopy
{
public:
    IncomingCopy(const Backup &backup, const QString &libraryPath)
        : m_path(libraryPath + ".incoming"_L1)
    {
        remove();
        if (QFileInfo(backup.path).size() > 0 && QFile::copy(backup.path, m_path))
            QFile::setPermissions(m_path, QFile::permissions(m_path) | QFile::WriteOwner);
    }
    ~IncomingCopy() { remove(); }
    Q_DISABLE_COPY_MOVE(IncomingCopy)

    const QString &path() const { return m_path; }
    /// False when the backup cannot be used.
    bool prepare() const
    {
        if (!QFile::exists(m_path))
            return false;
        Result<Library> library = openIfSound(m_path);
        if (library)
            library->database().run("UPDATE revision SET epoch = random()");
        return library && !library->database().hasFailed();
    }

private:
    void remove() const
    {
        QDir folder = QFileInfo(m_path).dir();
        for (const QString &name : folder.entryList({QFileInfo(m_path).fileName() + u'*'}, QDir::Files))
            folder.remove(name);
    }

    QString m_path;
};

} // namespace

Result<Library> openIfSound(const QString &path)
{
    Result<Library> library = Library::open(path);
    if (const MaybeError error = library ? library->database().checkForDamage() : std::nullopt)
        return *error;
    return library;
}

MaybeError purgeRemoved(Library &library, const QDateTime &now)
{
    Database &database = library.database();
    const qint64 cutOff = now.addDays(-7).toSecsSinceEpoch();
    const std::string old =
        "(SELECT key FROM questions WHERE removed < ? OR bank IN (SELECT key FROM banks WHERE removed < ?))";
    if (!database
             .value("SELECT EXISTS (SELECT 1 FROM media_uses WHERE dropped < ?) OR EXISTS " + old,
                    {cutOff, cutOff, cutOff})
             .toBool())
        return database.takeError();
    database.begin();
    for (const char *statement :
         {"DELETE FROM media_uses WHERE question IN ", "DELETE FROM questions WHERE key IN "})
        database.run(statement + old, {cutOff, cutOff});
    database.run("DELETE FROM media_uses WHERE dropped < ?", {cutOff});
    database.run("DELETE FROM banks WHERE removed < ?", {cutOff});
    return database.commit();
}

Backups::Backups(const QString &libraryPath)
    : m_libraryPath(libraryPath)
    , m_folder(backupFolderOf(libraryPath))
{
}

QList<Backup> Backups::list() const
{
    static const QRegularExpression name(
        uR"(^library-(\d{4})(\d\d)(\d\dT\d\d)(\d\d)([\d.]+Z)-(\d+)(%1)?\.sqlite$)"_s.arg(beforeRestore));
    QList<Backup> backups;
    for (const QString &file :
         m_folder.entryList({u"*.sqlite"_s}, QDir::Files, QDir::Name | QDir::Reversed)) {
        if (const QRegularExpressionMatch match = name.match(file); match.hasMatch()) {
            const QString time = QString(file).replace(name, uR"(\1-\2-\3:\4:\5)"_s);
            backups.append({m_folder.filePath(file), QDateTime::fromString(time, Qt::ISODateWithMs),
                            match.captured(6).toLongLong(), match.capturedLength(7) > 0});
        }
    }
    return backups;
}

MaybeError Backups::backUp(const QDateTime &now) const
{
    const FolderLock lock(m_folder);
    Result<Library> library = openIfSound(m_libraryPath);
    const Result<LibraryStamp> current = library ? library->stamp() : library.error();
    if (!current)
        return current.error();
    if (current->revision == list().value(0).revision)
        return std::nullopt;
    if (const MaybeError error = copy(*library, now, {}))
        return error;
    QList<Backup> rotating = list();
    rotating.removeIf([](const Backup &backup) { return backup.precedesRestore; });
    for (const Backup &old : rotating.mid(kept))
        QFile::remove(old.path);
    return std::nullopt;
}

MaybeError Backups::copy(Library &library, const QDateTime &now, QStringView ending) const
{
    const Result<LibraryStamp> current = library.stamp();
    if (!current)
        return current.error();
    const QString name =
        u"library-%1-%2%3.sqlite"_s.arg(stamp(now), QString::number(current->revision), ending);
    if (library.database().copyTo(m_folder.filePath(name)))
        return std::nullopt;
    return Error{tr("No backup could be made in %1. Check that the disk has room.")
                     .arg(QDir::toNativeSeparators(m_folder.path()))};
}

MaybeError Backups::restore(const Backup &backup, const QDateTime &now) const
{
    {
        const FolderLock lock(m_folder);
        const MediaStore::Hold hold =
            MediaStore::of(DataFolder::holding(m_libraryPath))->hold(Database::longestWait);
        if (!hold)
            return Database::inUse(Database::Kind::Library);
        const IncomingCopy incoming(backup, m_libraryPath);
        if (!incoming.prepare()) {
            return Error{
                tr("%1 could not be restored, and the library was left as it is. Try another backup, and "
                   "check that the disk has room.")
                    .arg(QDir::toNativeSeparators(backup.path))};
        }
        Result<Library> library = openIfSound(m_libraryPath);
        if (!library && isLibraryInUse(library.error()))
            return library.error();
        if (const MaybeError error =
                library ? restoreInto(*library, incoming.path(), now) : replaceWith(incoming.path(), now))
            return error;
    }
    // The newest backup must be of this library, because revisions are only compared with the newest.
    return backUp(now.addMSecs(1));
}

// One transaction on the file that others have open. A new file would leave them writing to the old one.
MaybeError Backups::restoreInto(Library &library, const QString &incoming, const QDateTime &now) const
{
    Database &database = library.database();
    database.run("ATTACH ? AS incoming", {incoming});
    database.begin();
    if (database.hasFailed())
        return database.commit();
    // Copied while nobody else can write, so that no edit falls between the copy and the restore.
    Result<Library> reader = Library::open(m_libraryPath);
    if (const MaybeError error = reader ? copy(*reader, now, beforeRestore) : reader.error()) {
        database.rollBack();
        return error;
    }
    for (const std::string table : {"banks", "questions", "media_uses"}) {
        database.run("DELETE FROM main." + table);
        database.run(
            std::string("INSERT INTO main.").append(table).append(" SELECT * FROM incoming.").append(table));
    }
    database.run("UPDATE main.revision SET count = count + 1, epoch = random()");
    return database.commit();
}

MaybeError Backups::replaceWith(const QString &incoming, const QDateTime &now) const
{
    if (const MaybeError error = setAside(now))
        return error;
    if (QFile::rename(incoming, m_libraryPath))
        return std::nullopt;
    QFile::rename(asidePath(now), m_libraryPath);
    return Error{tr("%1 could not be replaced. Close other copies of Hot Seat, and try again.")
                     .arg(QDir::toNativeSeparators(m_libraryPath))};
}

MaybeError Backups::setAsideIfUnreadable(const QDateTime &now) const
{
    const FolderLock lock(m_folder);
    const Result<Library> library = openIfSound(m_libraryPath);
    if (library)
        return std::nullopt;
    return isLibraryInUse(library.error()) ? library.error() : setAside(now);
}

MaybeError Backups::setAside(const QDateTime &now) const
{
    if (QFile::exists(m_libraryPath) && !QFile::rename(m_libraryPath, asidePath(now))) {
        return Error{tr("%1 could not be moved. Close other copies of Hot Seat, and check that the folder is "
                        "not read-only.")
                         .arg(QDir::toNativeSeparators(m_libraryPath))};
    }
    for (const auto suffix : {"-journal"_L1, "-wal"_L1, "-shm"_L1})
        QFile::rename(m_libraryPath + suffix, asidePath(now) + suffix);
    return std::nullopt;
}

QString Backups::asidePath(const QDateTime &now) const
{
    return m_folder.filePath(u"replaced-%1.sqlite"_s.arg(stamp(now)));
}

} // namespace hotseat
