#include "storage/games/disk.h"

#include <QFile>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace hotseat {

namespace {

bool reachDisk(const QFile &file)
{
#ifdef Q_OS_WIN
    return _commit(file.handle()) == 0;
#else
    return fsync(file.handle()) == 0;
#endif
}

} // namespace

MaybeError appendToFile(QFile &file, const QByteArray &bytes, Durability durability)
{
    const bool isOpen =
        file.isOpen() || file.open(QIODevice::Append | QIODevice::ExistingOnly | QIODevice::Unbuffered);
    // Writing to a file that somebody has deleted would seem to work.
    if (isOpen && file.exists() && file.write(bytes) == bytes.size()
        && (durability == Durability::SurvivesKill || reachDisk(file)))
        return std::nullopt;
    return Error{file.errorString()};
}

} // namespace hotseat
