#include "storage/keeping/restoring.h"

#include "storage/keeping/backupreader.h"
#include "storage/keeping/datafiles.h"
#include "storage/keeping/sparecopy.h"
#include "storage/library/libraryerrors.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr QStringView dayStamp = u"yyyyMMdd";
constexpr QStringView timeStamp = u"'T'HHmmss.zzz'Z'";

/// The incoming data lies in a folder whose name says how far the exchange is, so that it can be cut off
/// anywhere and taken up again.
class Exchange
{
public:
    explicit Exchange(DataFolder folder)
        : m_folder(std::move(folder))
    {
    }

    DataFolder unchecked() const { return stage(u"unchecked"_s); }

    /// From here on the restore counts as done, unless the present data cannot be moved.
    MaybeError commit() const { return rename(unchecked().path(), checked().path()); }

    /// Also clears away what never got as far as commit().
    MaybeError finish(const QDateTime &now) const
    {
        if (exists(checked())) {
            if (const MaybeError error = moveData(m_folder, outgoing())) {
                if (!moveData(outgoing(), m_folder) && !rename(checked().path(), unchecked().path()))
                    tidy();
                return error;
            }
            if (const MaybeError error = rename(checked().path(), arriving().path()))
                return error;
        }
        if (const MaybeError error = moveData(arriving(), m_folder))
            return error;
        if (const MaybeError error = keepOutgoing(now.toUTC()))
            return error;
        tidy();
        return std::nullopt;
    }

private:
    DataFolder checked() const { return stage(u"checked"_s); }
    DataFolder arriving() const { return stage(u"arriving"_s); }
    DataFolder outgoing() const { return stage(u"outgoing"_s); }
    DataFolder stage(const QString &name) const
    {
        return DataFolder(m_folder.file(DataFiles::restoring + u'/' + name));
    }

    static bool exists(const DataFolder &folder) { return QFileInfo::exists(folder.path()); }

    static MaybeError rename(const QString &from, const QString &to)
    {
        QDir().mkpath(QFileInfo(to).path());
        return QDir().rename(from, to) ? MaybeError() : DataFiles::unwritable(from);
    }

    static MaybeError moveData(const DataFolder &from, const DataFolder &to)
    {
        for (const QString &entry : DataFiles::entriesOf(from)) {
            if (const MaybeError error = rename(from.file(entry), to.file(entry)))
                return error;
        }
        return std::nullopt;
    }

    MaybeError keepOutgoing(QDateTime time) const
    {
        if (DataFiles::entriesOf(outgoing()).isEmpty())
            return std::nullopt;
        const auto place = [&] {
            return m_folder.file(DataFiles::replaced + u'/' + time.toString(dayStamp)
                                 + time.toString(timeStamp));
        };
        while (QFileInfo::exists(place()))
            time = time.addMSecs(1);
        return rename(outgoing().path(), place());
    }

    void tidy() const
    {
        for (const DataFolder &left : {unchecked(), arriving(), outgoing()})
            DataFiles::remove(left.path());
        QDir().rmdir(m_folder.file(DataFiles::restoring));
    }

    DataFolder m_folder;
};

MaybeError bringIn(const QString &source, const DataFolder &into, const Progress &progress)
{
    if (!QFileInfo(source).isDir())
        return unpackBackup(source, into, progress);
    const DataFolder from(source);
    const QStringList entries = DataFiles::entriesOf(from);
    if (entries.isEmpty() || QFileInfo(from.path()).dir().dirName() != DataFiles::replaced)
        return BackupManifest::damaged(source);
    return DataFiles::copy(from, entries, into, progress);
}

} // namespace

QList<ReplacedData> replacedData(const DataFolder &folder)
{
    QList<ReplacedData> found;
    for (const QFileInfo &entry :
         QDir(folder.file(DataFiles::replaced)).entryInfoList(QDir::Dirs, QDir::Name | QDir::Reversed)) {
        const QDateTime time(QDate::fromString(entry.fileName().left(8), dayStamp),
                             QTime::fromString(entry.fileName().mid(8), timeStamp), Qt::UTC);
        if (time.isValid())
            found.append({entry.filePath(), time});
    }
    return found;
}

MaybeError restoreData(const DataFolder &folder, const QString &source, const QDateTime &now,
                       const Progress &progress)
{
    const Result<FolderHold> hold = takeFolder(folder);
    if (!hold)
        return hold.error();
    const Exchange exchange(folder);
    if (const MaybeError error = exchange.finish(now))
        return error;
    MaybeError error = bringIn(source, exchange.unchecked(), progress);
    if (!error)
        error = progress.isCancelled() ? cancellation() : exchange.commit();
    const MaybeError unfinished = exchange.finish(now);
    return error ? error : unfinished;
}

Result<FolderHold> openFolder(const DataFolder &folder)
{
    if (const QFileInfo work(folder.file(DataFiles::restoring)); work.exists()) {
        const Result<FolderHold> hold = takeFolder(folder);
        if (const MaybeError error = hold ? Exchange(folder).finish(work.lastModified()) : hold.error())
            return *error;
    }
    Result<FolderHold> share = shareFolder(folder);
    if (share)
        SpareCopy::unmark(folder);
    return share;
}

} // namespace hotseat
