#include "storage/keeping/folderhold.h"

#include "storage/games/logfiles.h"
#include "storage/games/loglock.h"
#include "storage/keeping/datafiles.h"

#include <QSysInfo>
#include <QUuid>

using namespace Qt::StringLiterals;

// Each side takes its own lock before it looks for the other's, so at least one of them sees the other.
// Qt breaks an old lock only when the file system knows of no holder, so a crash elsewhere blocks nobody.

namespace hotseat {

namespace {

constexpr auto changeLock = "changing.lock"_L1;

struct FolderHolds {
    Q_DECLARE_TR_FUNCTIONS(FolderHolds)
};

/// The computer whose program has this lock, if any has.
std::optional<QString> holderOf(const QString &path)
{
    QLockFile lock(path);
    if (!QFile::exists(path) || lock.tryLock() || lock.error() != QLockFile::LockFailedError)
        return std::nullopt;
    QString computer = QSysInfo::machineHostName();
    lock.getLockInfo(nullptr, &computer, nullptr);
    return computer;
}

Error beingChanged(const DataFolder &folder)
{
    return {FolderHolds::tr("Another copy of Hot Seat is moving or restoring %1. Try again when it is done.")
                .arg(QDir::toNativeSeparators(folder.path()))};
}

bool hasRunningGame(const DataFolder &folder)
{
    for (const QLatin1StringView place : {logfiles::unfinished, logfiles::betweenGames}) {
        for (const QString &id : logfiles::ids(folder, place)) {
            if (LogLock lock(logfiles::lockName(folder, id)); !lock.take() && lock.isHeldElsewhere())
                return true;
        }
    }
    return false;
}

} // namespace

Result<FolderHold> shareFolder(const DataFolder &folder)
{
    auto hold = std::make_unique<QLockFile>(
        folder.file(u"open-%1.lock"_s.arg(QUuid::createUuid().toString(QUuid::Id128))));
    // Where no lock can be made, nobody can change the folder either.
    hold->tryLock();
    if (holderOf(folder.file(changeLock)))
        return beingChanged(folder);
    return hold;
}

Result<FolderHold> takeFolder(const DataFolder &folder)
{
    QDir().mkpath(folder.path());
    auto hold = std::make_unique<QLockFile>(folder.file(changeLock));
    if (!hold->tryLock())
        return hold->error() == QLockFile::LockFailedError ? beingChanged(folder)
                                                           : DataFiles::unwritable(folder.path());
    const QString shown = QDir::toNativeSeparators(folder.path());
    for (const QString &name : QDir(folder.path()).entryList({u"open-*.lock"_s}, QDir::Files)) {
        if (const std::optional<QString> computer = holderOf(folder.file(name)))
            return Error{
                FolderHolds::tr("Another copy of Hot Seat, on the computer %1, is using %2. Close it, "
                                "and try again.")
                    .arg(*computer, shown)};
    }
    if (hasRunningGame(folder))
        return Error{FolderHolds::tr("A game is using %1. End it first; if its computer has crashed, take it "
                                     "over under Unfinished games.")
                         .arg(shown)};
    return hold;
}

} // namespace hotseat
