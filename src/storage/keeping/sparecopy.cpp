#include "storage/keeping/sparecopy.h"

#include "formats/atomicwrite.h"
#include "storage/keeping/datafiles.h"

namespace hotseat {

namespace {

constexpr QLatin1StringView spareMarkFile("moving.mark");

} // namespace

MaybeError SpareCopy::putMark() const
{
    QDir().mkpath(folder.path());
    return writeAtomically(folder.file(spareMarkFile), mark.toUtf8());
}

void SpareCopy::unmark(const DataFolder &folder)
{
    QFile::remove(folder.file(spareMarkFile));
}

QStringList SpareCopy::clear(FolderHold hold) const
{
    QStringList left;
    for (const QString &entry : DataFiles::entriesWithReplaced(folder)) {
        if (!DataFiles::remove(folder.file(entry)))
            left.append(QDir::toNativeSeparators(folder.file(entry)));
    }
    if (left.isEmpty())
        unmark(folder);
    hold.reset();
    // It is empty once the user has deleted all replaced data.
    QDir().rmdir(folder.file(DataFiles::replaced));
    QDir().rmdir(folder.path());
    return left;
}

bool SpareCopy::clearIfMarked() const
{
    if (QFile file(folder.file(spareMarkFile));
        !file.open(QIODevice::ReadOnly) || file.readAll() != mark.toUtf8())
        return QFileInfo(folder.path()).dir().exists();
    Result<FolderHold> hold = takeFolder(folder);
    return hold && clear(std::move(*hold)).isEmpty();
}

} // namespace hotseat
