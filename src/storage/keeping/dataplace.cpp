#include "storage/keeping/dataplace.h"

#include "storage/keeping/datafiles.h"
#include "storage/keeping/restoring.h"
#include "storage/keeping/sparecopy.h"
#include "storage/library/libraryerrors.h"

#include <QStandardPaths>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

SideFile placeNote(const QString &path)
{
    return {path, u"hotseat-place"_s, 1};
}

Error alreadyThere(const DataFolder &folder)
{
    return {DataPlace::tr("%1 is there already, and was left as it is. Choose another place.")
                .arg(QDir::toNativeSeparators(folder.path()))};
}

QString usualNotePath()
{
#ifdef Q_OS_WIN
    // The roaming profile, which follows its user from one school computer to the next.
    if (const QString roaming = qEnvironmentVariable("APPDATA"); !roaming.isEmpty())
        return QDir::fromNativeSeparators(roaming) + "/hotseat/place.json"_L1;
#endif
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/hotseat/place.json"_L1;
}

} // namespace

DataPlace::DataPlace(const QString &flag)
    : m_usual(flag)
{
    if (flag.isEmpty() && !Installation().isPortable())
        m_note = placeNote(usualNotePath());
}

DataPlace::DataPlace(DataFolder usual, const QString &notePath)
    : m_usual(std::move(usual))
    , m_note(placeNote(notePath))
{
}

Result<DataFolder> DataPlace::find() const
{
    const Result<QJsonObject> json = m_note ? m_note->read() : QJsonObject();
    if (!json)
        return json.error();
    const QString path = (*json)[u"folder"].toString();
    if (path.isEmpty())
        return m_usual;
    if (const DataFolder folder(path); DataFiles::areIn(folder))
        return folder;
    return Error{
        tr("Your data was moved to %1, and is not there now. Plug in its stick or connect its drive, "
           "and try again.")
            .arg(QDir::toNativeSeparators(path))};
}

MaybeError DataPlace::remember(const DataFolder &folder) const
{
    if (folder.path() != m_usual.path() && !DataFiles::areIn(folder))
        return Error{tr("%1 holds no data of Hot Seat. Choose another folder.")
                         .arg(QDir::toNativeSeparators(folder.path()))};
    return note(folder, {});
}

// One write says both, so no kill leaves the only whole copy noted as a spare one.
MaybeError DataPlace::note(const DataFolder &inUse, const QList<SpareCopy> &spares) const
{
    if (!m_note)
        return Error{tr("A portable copy, or --data-dir, decides where the data is.")};
    return m_note->change([&](QJsonObject &json) {
        json[u"folder"] = inUse.path() == m_usual.path() ? QString() : inUse.path();
        QJsonObject marks;
        for (const SpareCopy &spare : spares)
            marks[spare.folder.path()] = spare.mark;
        if (marks.isEmpty())
            json.remove(u"spare");
        else
            json[u"spare"] = marks;
    });
}

void DataPlace::clearSpareCopies() const
{
    const Result<QJsonObject> json = m_note ? m_note->read() : QJsonObject();
    const QJsonObject marks = json ? json->value(u"spare").toObject() : QJsonObject();
    const Result<DataFolder> inUse = marks.isEmpty() ? Error() : find();
    if (!inUse)
        return;
    QList<SpareCopy> left;
    for (const QString &path : marks.keys()) {
        const SpareCopy spare{DataFolder(path), marks[path].toString()};
        if (!DataFiles::liesIn(inUse->path(), spare.folder) && !spare.clearIfMarked())
            left.append(spare);
    }
    std::ignore = note(*inUse, left);
}

DataFolder DataPlace::within(const QString &chosen)
{
    const DataFolder itself(chosen);
    return DataFiles::areIn(itself) ? itself : DataFolder(itself.file(u"Hot Seat data"_s));
}

Result<QStringList> DataPlace::move(const DataFolder &from, const DataFolder &to,
                                    const Progress &progress) const
{
    if (DataFiles::liesIn(to.path(), from))
        return Error{tr("The data cannot be moved into its own folder. Choose another place.")};
    if (const Result<FolderHold> opened = openFolder(from); !opened)
        return opened.error();
    Result<FolderHold> hold = takeFolder(from);
    if (!hold)
        return hold.error();
    const QString mark = QUuid::createUuid().toString(QUuid::Id128);
    const SpareCopy original{from, mark};
    const SpareCopy unfinished{DataFolder(to.path() + ".unfinished"_L1), mark};
    const SpareCopy whole{to, mark};
    // This removes only a folder that is empty.
    if (!QDir().rmdir(to.path()) && QFileInfo::exists(to.path()))
        return alreadyThere(to);
    if (DataFiles::liesIn(from.path(), unfinished.folder))
        return alreadyThere(unfinished.folder);

    const Result<DataFolder> noted = find();
    // The user may have gone on without the folder that is noted. It stays so until the copy is whole.
    MaybeError error = noted ? note(*noted, {unfinished, whole}) : MaybeError();
    error = error ? error : copyWhole(from, unfinished, to, progress);
    error = error ? error : original.putMark();
    error = error ? error : note(to, {original});
    if (error) {
        SpareCopy::unmark(from);
        unfinished.clearIfMarked();
        whole.clearIfMarked();
        clearSpareCopies();
        return *error;
    }
    SpareCopy::unmark(to);
    const QStringList left = original.clear(std::move(*hold));
    if (left.isEmpty())
        std::ignore = note(to, {});
    return left;
}

// Only a whole copy gets the folder's name.
MaybeError DataPlace::copyWhole(const DataFolder &from, const SpareCopy &unfinished, const DataFolder &to,
                                const Progress &progress)
{
    const QString path = unfinished.folder.path();
    unfinished.clear({});
    if (QFileInfo::exists(path))
        return DataFiles::unwritable(path);
    if (const MaybeError error = unfinished.putMark())
        return error;
    if (const MaybeError error =
            DataFiles::copy(from, DataFiles::entriesWithReplaced(from), unfinished.folder, progress))
        return error;
    if (progress.isCancelled())
        return cancellation();
    return QDir().rename(path, to.path()) ? MaybeError() : DataFiles::unwritable(to.path());
}

} // namespace hotseat
