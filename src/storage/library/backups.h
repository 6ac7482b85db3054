#pragma once

#include "core/result.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

namespace hotseat {

class Library;

struct Backup {
    QString path;
    QDateTime time;
    qint64 revision = 0;
    bool precedesRestore = false; ///< The library as a restore found it. Rotation never deletes these.
};

/// The rotating copies of a library, in a folder beside it. All of this is slow: call it off the GUI thread.
class Backups
{
    Q_DECLARE_TR_FUNCTIONS(Backups)

public:
    static constexpr int kept = 10;

    explicit Backups(const QString &libraryPath);

    /// Newest first.
    QList<Backup> list() const;
    /// Checks the library for damage, and copies it if it has changed since the newest backup.
    [[nodiscard]] MaybeError backUp(const QDateTime &now) const;
    /// Puts a backup's banks in place of the library's, which other copies of the program may have open.
    /// The library that was there is kept among the backups or, if it cannot be read, moved aside.
    [[nodiscard]] MaybeError restore(const Backup &backup, const QDateTime &now) const;
    /// Makes way for an empty library, unless another copy of the program has mended this one meanwhile.
    [[nodiscard]] MaybeError setAsideIfUnreadable(const QDateTime &now) const;

private:
    MaybeError copy(Library &library, const QDateTime &now, QStringView ending) const;
    MaybeError restoreInto(Library &library, const QString &incoming, const QDateTime &now) const;
    MaybeError replaceWith(const QString &incoming, const QDateTime &now) const;
    MaybeError setAside(const QDateTime &now) const;
    QString asidePath(const QDateTime &now) const;

    QString m_libraryPath;
    QDir m_folder;
};

/// The library, if all of it can be read.
Result<Library> openIfSound(const QString &path);
/// Deletes what was removed over a week ago, which no running editor can still be about to undo.
[[nodiscard]] MaybeError purgeRemoved(Library &library, const QDateTime &now);

} // namespace hotseat
