#include "storage/keeping/datafiles.h"

#include "storage/games/disk.h"
#include "storage/library/libraryerrors.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr auto markingFile = "settings.ini"_L1;
constexpr QDir::Filters everyEntry = QDir::AllEntries | QDir::NoDotAndDotDot;

bool isLockName(const QString &name)
{
    return name == "lock"_L1 || name.endsWith(".lock"_L1) || name.endsWith(".hold"_L1);
}

} // namespace

bool DataFiles::isData(const QString &entry)
{
    static const QRegularExpression ours(QRegularExpression::anchoredPattern(
        u"backups|games|index|lessons|media|players|quizzes|rooms|rules"
        uR"(|((library|lessons)\.sqlite|(classes|classroom|daily|seen)\.json|settings\.ini)([-.].+)?)"
        uR"(|hof(-.+)?\.(txt|banks\.json)(\..+)?)"));
    return entry.contains(ours) && !isLockName(entry);
}

QStringList DataFiles::entriesOf(const DataFolder &folder)
{
    QStringList entries = QDir(folder.path()).entryList(everyEntry);
    entries.removeIf([](const QString &entry) { return !isData(entry); });
    return entries;
}

QStringList DataFiles::entriesWithReplaced(const DataFolder &folder)
{
    // A folder of that name may be the user's own.
    const bool isOurs = !QDir(folder.file(replaced)).entryList({u"????????T*Z"_s}, QDir::Dirs).isEmpty();
    return isOurs ? entriesOf(folder) << replaced : entriesOf(folder);
}

QStringList DataFiles::halfWritten(const DataFolder &folder)
{
    const QStringList patterns{u"*.json.??????"_s, u"hof*.txt.??????"_s, u"settings.ini.??????"_s};
    QFileInfoList files = QDir(folder.path()).entryInfoList(patterns, QDir::Files);
    files.removeIf([](const QFileInfo &file) { return !isData(file.fileName()); });
    QStringList paths;
    for (const QFileInfo &file :
         files + QDir(folder.file(u"players"_s)).entryInfoList(patterns, QDir::Files)) {
        // That ending is not chance, but the user's.
        if (file.suffix() != "backup"_L1)
            paths.append(file.filePath());
    }
    return paths;
}

Result<QStringList> DataFiles::filesUnder(const DataFolder &folder, const QStringList &entries)
{
    QStringList files;
    for (QStringList unseen = entries; !unseen.isEmpty();) {
        const QString name = unseen.takeFirst();
        const QFileInfo entry(folder.file(name));
        if (entry.isFile() && !isLockName(entry.fileName()))
            files.append(name);
        if (!entry.isDir())
            continue;
        if (!entry.isReadable())
            return unreadable(entry.filePath());
        for (const QString &child : QDir(entry.filePath()).entryList(everyEntry))
            unseen.append(name + u'/' + child);
    }
    return files;
}

bool DataFiles::areIn(const DataFolder &folder)
{
    return std::ranges::any_of(
        std::array{markingFile, "library.sqlite"_L1, "classes.json"_L1, restoring},
        [&folder](QLatin1StringView name) { return QFileInfo::exists(folder.file(name)); });
}

bool DataFiles::liesIn(const QString &path, const DataFolder &folder)
{
    const QFileInfo outer(folder.path());
    for (QFileInfo step(QFileInfo(path).absoluteFilePath());; step = QFileInfo(step.path())) {
        if (step.exists() && step == outer)
            return true;
        if (step.path() == step.filePath())
            return false;
    }
}

MaybeError DataFiles::mark(const DataFolder &folder)
{
    QFile file(folder.file(markingFile));
    if (file.exists() || (QDir().mkpath(folder.path()) && file.open(QIODevice::NewOnly)))
        return std::nullopt;
    return unwritable(file.fileName());
}

MaybeError DataFiles::create(const QString &path, qint64 bytes, const QDateTime &time,
                             const std::function<Result<QByteArray>()> &nextBytes)
{
    QFile file(path);
    if (!QDir().mkpath(QFileInfo(path).path()) || !file.open(QIODevice::NewOnly | QIODevice::Unbuffered))
        return unwritable(path);
    for (qint64 left = bytes;;) {
        const Result<QByteArray> piece = nextBytes();
        if (!piece)
            return piece.error();
        left -= piece->size();
        if (left < 0 || (piece->isEmpty() && left > 0))
            return Error{tr("%1 does not have the size that it should have. Nothing was changed.")
                             .arg(QFileInfo(path).fileName())};
        if (piece->isEmpty())
            break;
        if (file.write(*piece) != piece->size())
            return unwritable(path);
    }
    file.setFileTime(time, QFile::FileModificationTime);
    return appendToFile(file, {}, Durability::SurvivesPowerCut) ? unwritable(path) : MaybeError();
}

MaybeError DataFiles::copy(const DataFolder &from, const QStringList &entries, const DataFolder &to,
                           const Progress &progress)
{
    const Result<QStringList> names = filesUnder(from, entries);
    if (!names)
        return names.error();
    for (double done = 0; const QString &name : *names) {
        QFile source(from.file(name));
        if (!source.open(QIODevice::ReadOnly))
            return unreadable(source.fileName());
        const auto nextBytes = [&]() -> Result<QByteArray> {
            if (progress.isCancelled())
                return cancellation();
            return source.read(1 << 20);
        };
        if (const MaybeError error =
                create(to.file(name), source.size(), source.fileTime(QFile::FileModificationTime), nextBytes))
            return error;
        progress.report(++done / static_cast<double>(names->size()));
    }
    return mark(to);
}

bool DataFiles::remove(const QString &path)
{
    const QFileInfo entry(path);
    if (entry.isJunction())
        return QDir().rmdir(path);
    if (entry.isDir() && !entry.isSymLink())
        return QDir(path).removeRecursively();
    return QFile::remove(path) || !QFile::exists(path);
}

MaybeError DataFiles::erase(const QStringList &paths)
{
    MaybeError first;
    for (const QString &path : paths) {
        if (!remove(path) && !first)
            first = Error{tr("%1 could not be deleted. Check that the folder is not read-only.")
                              .arg(QDir::toNativeSeparators(path))};
    }
    return first;
}

Error DataFiles::unreadable(const QString &path)
{
    return {tr("%1 could not be read. Check that it is there, and that you may open it.")
                .arg(QDir::toNativeSeparators(path))};
}

Error DataFiles::unwritable(const QString &path)
{
    return {tr("%1 could not be written. Check that the disk has room, that the folder is not read-only, and "
               "that no other program has it open.")
                .arg(QDir::toNativeSeparators(path))};
}

} // namespace hotseat
