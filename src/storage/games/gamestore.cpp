#include "storage/games/gamestore.h"

#include "core/quizjson.h"
#include "storage/games/logfiles.h"
#include "storage/keeping/datafiles.h"
#include "storage/upgrade/oldgame.h"

#include <QUuid>

using namespace std::chrono_literals;

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr auto asideEnding = ".unreadable"_L1;
/// Another copy takes a lock for a moment to see whether it is free.
constexpr auto lockPatience = 1s;

Result<GameLog> readFile(const QString &id, const QString &path, const DataFolder &folder)
{
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        return Error{
            GameStore::tr("%1 could not be read (%2). Check that it is still there and that you may open it.")
                .arg(QDir::toNativeSeparators(path), file.errorString())};
    return isOldGame(bytes) ? upgradeGame(id, bytes, path)
                            : GameLog::parse(id, bytes, path, MediaStore::of(folder));
}

Result<GameSetup> readSetup(const QString &path)
{
    const QByteArray line = logfiles::firstLine(path);
    if (!isOldGame(line))
        return GameLog::parseSetup(line, path);
    const Result<GameLog> log = upgradeGame({}, line, path);
    return log ? Result<GameSetup>(log->setup) : log.error();
}

Error inUse(const QString &path)
{
    return {GameStore::tr("%1 is in use by another copy of Hot Seat. Leave the game there first.")
                .arg(QDir::toNativeSeparators(path))};
}

} // namespace

GameStore::GameStore(DataFolder folder, Disk disk)
    : m_folder(std::move(folder))
    , m_disk(std::move(disk))
{
}

GameStore::Held GameStore::begin(const GameSetup &setup, const Deck &deck) const
{
    const GameLog log(QUuid::createUuid().toString(QUuid::Id128), setup, deck);
    const QString path = logfiles::path(
        m_folder, setup.mode == ClassMode::Lobby ? logfiles::betweenGames : logfiles::unfinished, log.id);
    auto lock = std::make_unique<LogLock>(logfiles::lockName(m_folder, log.id));
    auto writer = std::make_shared<LogWriter>(
        path, LogWriter::File::Behind, std::move(lock),
        LogWriter::Contents{log.openingLines(), log.mediaFiles(), MediaStore::of(m_folder)}, m_disk);
    writer->afterwards({});
    return {log, writer};
}

Result<GameStore::Held> GameStore::claim(const QString &id) const
{
    Result<std::unique_ptr<LogLock>> held = lock(id);
    if (!held)
        return held.error();
    Result<GameLog> log = read(id);
    if (!log || log->damage)
        return log ? *log->damage : log.error();
    log->lastPlayed = lastPlayed(id);
    const QString path = pathOf(id);
    const std::optional<QList<MediaFile>> movedOut = log->modernise();
    const bool isWhole = !movedOut && QFileInfo(path).size() == log->bytes.size();
    const LogWriter::Contents contents{log->bytes, movedOut.value_or(QList<MediaFile>()),
                                       MediaStore::of(m_folder)};
    return Held{*log,
                std::make_shared<LogWriter>(path, isWhole ? LogWriter::File::Whole : LogWriter::File::Behind,
                                            std::move(*held), contents, m_disk)};
}

void GameStore::retire(LogWriter &writer, const QString &id, ClassMode mode, const Quiz &quiz) const
{
    if (isLesson(mode) && !quiz.rounds().isEmpty())
        writer.moveTo(logfiles::path(m_folder, logfiles::finished, id));
    else
        writer.remove();
}

MaybeError GameStore::setAside(const QString &id) const
{
    const Result<std::unique_ptr<LogLock>> held = lock(id);
    if (!held)
        return held.error();
    const QString path = pathOf(id);
    if (QFile::rename(path, path + asideEnding))
        return std::nullopt;
    return Error{tr("%1 could not be renamed. Check that the folder is not read-only.")
                     .arg(QDir::toNativeSeparators(path))};
}

MaybeError GameStore::amend(const QString &id, const Amendment &amendment) const
{
    Result<Held> held = claim(id);
    if (!held)
        return held.error();
    bool hasChanged = false;
    for (const QuizEvent &event : amendment(held->log.quiz)) {
        if (held->log.quiz.play(event))
            continue;
        held->writer->append(toJson(event));
        hasChanged = true;
    }
    if (hasChanged && held->writer->flush().has_value())
        return Error{tr("The change could not be saved in %1. Check that the disk has room and that the "
                        "folder is not read-only.")
                         .arg(QDir::toNativeSeparators(pathOf(id)))};
    logfiles::setLastPlayed(pathOf(id), held->log.lastPlayed);
    return std::nullopt;
}

Result<GameLog> GameStore::read(const QString &id) const
{
    const QString path = pathOf(id);
    Result<GameLog> log = readFile(id, path, m_folder);
    // Its game may have ended just now.
    return log || path == pathOf(id) ? log : readFile(id, pathOf(id), m_folder);
}

Result<GameSetup> GameStore::setupOf(const QString &id) const
{
    return readSetup(pathOf(id));
}

QStringList GameStore::interrupted() const
{
    return idleIn(logfiles::unfinished);
}

QMap<QString, QString> GameStore::onOtherComputers() const
{
    QMap<QString, QString> computers;
    for (const QString &id : logfiles::ids(m_folder, logfiles::unfinished)) {
        if (const QString computer = LogLock(logfiles::lockName(m_folder, id)).otherComputer();
            !computer.isEmpty())
            computers.insert(id, computer);
    }
    return computers;
}

MaybeError GameStore::takeOver(const QString &id) const
{
    if (LogLock(logfiles::lockName(m_folder, id)).breakOpen())
        return std::nullopt;
    return inUse(pathOf(id));
}

QDateTime GameStore::lastPlayed(const QString &id) const
{
    return QFileInfo(pathOf(id)).lastModified();
}

std::optional<GameLog> GameStore::takeInterrupted(Company company, const QDateTime &since) const
{
    std::optional<GameLog> latest;
    QDateTime latestTime = since;
    for (const QLatin1StringView place : {logfiles::unfinished, logfiles::betweenGames}) {
        for (const QString &id : idleIn(place)) {
            const QDateTime played = lastPlayed(id);
            const Result<GameLog> log = played >= since ? read(id) : Error();
            if (log && log->door.company != company)
                continue;
            if (log && log->holdsClass && played >= latestTime) {
                latest = *log;
                latestTime = played;
            }
            if (place == logfiles::betweenGames && readSetup(pathOf(id)))
                QFile::remove(pathOf(id));
        }
    }
    return latest;
}

MaybeError GameStore::erase(const QString &id) const
{
    QStringList paths;
    for (const QFileInfo &file : logfiles::all(m_folder)) {
        if (file.fileName().startsWith(id + ".jsonl"_L1))
            paths.append(file.filePath());
    }
    return paths.isEmpty() ? MaybeError() : eraseFiles(id, paths);
}

MaybeError GameStore::eraseThoseOfClasses() const
{
    MaybeError first;
    for (const QFileInfo &file : logfiles::all(m_folder)) {
        if (const Result<GameSetup> setup = readSetup(file.filePath()); setup && !hasClass(setup->mode))
            continue;
        if (const MaybeError error = eraseFiles(file.baseName(), {file.filePath()}); !first)
            first = error;
    }
    return first;
}

QString GameStore::pathOf(const QString &id) const
{
    for (const QLatin1StringView place : {logfiles::unfinished, logfiles::betweenGames}) {
        if (const QString path = logfiles::path(m_folder, place, id); QFile::exists(path))
            return path;
    }
    return logfiles::path(m_folder, logfiles::finished, id);
}

QStringList GameStore::idleIn(QLatin1StringView place) const
{
    QStringList ids = logfiles::ids(m_folder, place);
    ids.removeIf([this](const QString &id) { return !LogLock(logfiles::lockName(m_folder, id)).take(); });
    return ids;
}

Result<std::unique_ptr<LogLock>> GameStore::lock(const QString &id) const
{
    auto held = std::make_unique<LogLock>(logfiles::lockName(m_folder, id));
    if (held->take(lockPatience))
        return held;
    if (held->isHeldElsewhere())
        return inUse(pathOf(id));
    return Error{
        tr("%1 cannot be changed. Check that the disk has room and that the folder is not read-only.")
            .arg(QDir::toNativeSeparators(pathOf(id)))};
}

MaybeError GameStore::eraseFiles(const QString &id, const QStringList &paths) const
{
    const Result<std::unique_ptr<LogLock>> held = lock(id);
    return held ? DataFiles::erase(paths) : held.error();
}

} // namespace hotseat
