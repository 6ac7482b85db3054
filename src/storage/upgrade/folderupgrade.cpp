#include "storage/upgrade/folderupgrade.h"

#include "formats/atomicwrite.h"
#include "storage/classes/classbook.h"
#include "storage/games/logfiles.h"
#include "storage/games/loglock.h"
#include "storage/upgrade/oldgame.h"

using namespace std::chrono_literals;

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr auto lessonsFile = "lessons.sqlite"_L1;
constexpr auto classroomFile = "classroom.json"_L1;
constexpr auto copyEnding = ".version-1"_L1;

Error notNow(const DataFolder &folder)
{
    return {QCoreApplication::translate(
                "Upgrade",
                "The lessons of an earlier Hot Seat in %1 could not be taken over yet. Close other "
                "copies of Hot Seat, and check that the folder is not read-only.")
                .arg(QDir::toNativeSeparators(folder.path()))};
}

/// The time also says whether its class can still be in the room.
MaybeError write(const QString &path, const GameLog &log, const QDateTime &time)
{
    QDir().mkpath(QFileInfo(path).path());
    const MaybeError error = writeAtomically(path, log.bytes);
    if (!error)
        logfiles::setLastPlayed(path, time);
    return error;
}

/// Takes out of `company` what now belongs to a game.
MaybeError upgradeGames(const DataFolder &folder, OldCompany &company)
{
    const auto strikeOff = [&company](const LessonInfo &info) {
        company.lessons.removeIf([&info](const OldLesson &lesson) {
            return lesson.info.started == info.started && lesson.info.title == info.title;
        });
    };
    for (const QLatin1StringView place : {logfiles::finished, logfiles::unfinished}) {
        for (const QString &id : logfiles::ids(folder, place)) {
            if (const Result<GameSetup> setup =
                    GameLog::parseSetup(logfiles::firstLine(logfiles::path(folder, place, id)), {}))
                strikeOff(setup->info);
        }
    }
    for (const QString &id : logfiles::ids(folder, logfiles::unfinished)) {
        const QString path = logfiles::path(folder, logfiles::unfinished, id);
        if (!isOldGame(logfiles::firstLine(path)))
            continue;
        LogLock lock(path);
        QFile file(path);
        if (!lock.take(1s) || !file.open(QIODevice::ReadOnly))
            return notNow(folder);
        const Result<GameLog> log = upgradeGame(id, file.readAll(), path, company);
        file.close();
        // A damaged game says so when it is chosen, and its lesson is kept as a finished one.
        if (!log || log->setup.mode == ClassMode::None)
            continue;
        if (const MaybeError error = write(path, *log, QFileInfo(path).lastModified()))
            return error;
        strikeOff(log->setup.info);
        if (log->holdsClass)
            company.room.reset();
    }
    return std::nullopt;
}

MaybeError adoptClasses(const DataFolder &folder, const OldLessons &old)
{
    const Result<QList<ClassList>> lists = ClassBook(folder).change([&old](Classes &classes) {
        for (const auto &[name, pupils] : old.classes.asKeyValueRange())
            classes.adopt(name, pupils);
        return MaybeError();
    });
    return lists ? MaybeError() : lists.error();
}

MaybeError keepAsCopy(const DataFolder &folder, QLatin1StringView name)
{
    const QString path = folder.file(name);
    QString copy = path + copyEnding;
    while (QFile::exists(copy))
        copy += u'+';
    return !QFile::exists(path) || QFile::rename(path, copy) ? MaybeError() : notNow(folder);
}

} // namespace

MaybeError upgradeDataFolder(const DataFolder &folder)
{
    const QString classroomPath = folder.file(classroomFile);
    if (!QFile::exists(folder.file(lessonsFile)) && !QFile::exists(classroomPath))
        return std::nullopt;
    LogLock lock(folder.file(u"upgrade"_s));
    if (!lock.take(10s))
        return notNow(folder);
    const Result<OldLessons> old = readOldLessons(folder.file(lessonsFile));
    if (!old)
        return old.error();
    const Result<OldClassroom> room = readOldClassroom(classroomPath);
    OldCompany company{old->lessons, room ? std::optional(*room) : std::nullopt};

    MaybeError error = upgradeGames(folder, company);
    for (const OldLesson &lesson : std::as_const(company.lessons)) {
        const GameLog log = upgradeLesson(lesson);
        error = error ? error
                      : write(logfiles::path(folder, logfiles::finished, log.id), log, lesson.info.started);
    }
    error = error ? error : adoptClasses(folder, *old);
    if (!error && company.room) {
        const GameLog log = upgradeClassroom(*company.room);
        error = write(logfiles::path(folder, logfiles::betweenGames, log.id), log,
                      QFileInfo(classroomPath).lastModified());
    }
    error = error ? error : keepAsCopy(folder, lessonsFile);
    if (error || !QFile::exists(classroomPath))
        return error;
    return room ? keepAsCopy(folder, classroomFile) : room.error();
}

QStringList filesToUpgrade(const DataFolder &folder)
{
    const QString lessons = folder.file(lessonsFile);
    return {lessons, lessons + "-wal"_L1, lessons + "-shm"_L1, folder.file(classroomFile)};
}

QStringList copiesFromBeforeUpgrade(const DataFolder &folder)
{
    QStringList paths;
    for (const QFileInfo &file :
         QDir(folder.path())
             .entryInfoList({lessonsFile + copyEnding + u'*', classroomFile + copyEnding + u'*'},
                            QDir::Files))
        paths.append(file.filePath());
    return paths;
}

} // namespace hotseat
