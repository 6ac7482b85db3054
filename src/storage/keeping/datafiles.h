#pragma once

#include "core/progress.h"
#include "core/result.h"
#include "storage/datafolder.h"

#include <QCoreApplication>
#include <QDateTime>

namespace hotseat {

/// Which files of a data folder are ours, and how they are carried elsewhere. The folder may hold other
/// things too, which are never touched. Names are relative to the folder.
class DataFiles
{
    Q_DECLARE_TR_FUNCTIONS(DataFiles)

public:
    /// Where a restore works, and where it keeps what it has replaced.
    static constexpr QLatin1StringView restoring{"restoring"};
    static constexpr QLatin1StringView replaced{"replaced"};

    /// Whether a file or folder of this name, directly in the data folder, is part of the user's data.
    static bool isData(const QString &entry);
    static QStringList entriesOf(const DataFolder &folder);
    static QStringList entriesWithReplaced(const DataFolder &folder);
    /// The paths of what a kill has left in the middle of replacing a file that can name people.
    static QStringList halfWritten(const DataFolder &folder);
    /// All files in and under these entries, without locks.
    static Result<QStringList> filesUnder(const DataFolder &folder, const QStringList &entries);

    /// Tells a data folder from any other, such as the empty place where a stick was.
    static bool areIn(const DataFolder &folder);
    /// Whether the path, which need not exist yet, is the folder or leads into it.
    static bool liesIn(const QString &path, const DataFolder &folder);
    /// Makes areIn() true.
    [[nodiscard]] static MaybeError mark(const DataFolder &folder);

    /// Makes a file that is not there yet from exactly so many bytes, and forces it to disk.
    [[nodiscard]] static MaybeError create(const QString &path, qint64 bytes, const QDateTime &time,
                                           const std::function<Result<QByteArray>()> &nextBytes);
    /// With their times, which say what was played last.
    [[nodiscard]] static MaybeError copy(const DataFolder &from, const QStringList &entries,
                                         const DataFolder &to, const Progress &progress);
    /// A file, a folder or a link, but not what a link leads to.
    static bool remove(const QString &path);
    /// The same for many, with a message for the first that stays.
    [[nodiscard]] static MaybeError erase(const QStringList &paths);

    static Error unreadable(const QString &path);
    static Error unwritable(const QString &path);
};

} // namespace hotseat
