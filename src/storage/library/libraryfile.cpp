#include "storage/library/libraryfile.h"

#include "storage/library/schema.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// This file is there while a library is being made, when being empty is no damage.
QString markOfCreation(const QString &libraryPath)
{
    return libraryPath + ".new"_L1;
}

bool isEmptyFile(const QString &path)
{
    const QFileInfo file(path);
    return file.exists() && file.size() == 0;
}

} // namespace

QString backupFolderOf(const QString &libraryPath)
{
    return QFileInfo(libraryPath).dir().filePath(u"backups"_s);
}

bool hasBeenEmptied(const QString &libraryPath)
{
    if (!isEmptyFile(libraryPath) || QFile::exists(markOfCreation(libraryPath)))
        return false;
    const bool hasTraces = !QDir(backupFolderOf(libraryPath)).entryList({u"*.sqlite"_s}).isEmpty()
                           || QFile::exists(copyBeforeMigration(libraryPath, 1))
                           || hasWriteAheadLog(libraryPath);
    // Another copy may have finished making it meanwhile.
    return hasTraces && isEmptyFile(libraryPath);
}

bool libraryExists(const QString &libraryPath)
{
    return QFileInfo(libraryPath).size() > 0 || hasBeenEmptied(libraryPath);
}

Result<std::shared_ptr<Database>> openLibraryFile(const QString &path, WhenLocked whenLocked)
{
    QFile mark(markOfCreation(path));
    if (!QFile::exists(path)) {
        QDir().mkpath(QFileInfo(path).path());
        if (mark.open(QIODevice::WriteOnly))
            mark.close();
    }
    auto database = std::make_shared<Database>(path, Database::Kind::Library, whenLocked);
    if (hasBeenEmptied(path))
        return database->damaged();
    if (const MaybeError error = migrate(*database, libraryMigrations()))
        return *error;
    if (mark.exists())
        mark.remove();
    return database;
}

} // namespace hotseat
