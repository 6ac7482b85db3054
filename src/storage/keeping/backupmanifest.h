#pragma once

#include "core/result.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QMap>

namespace hotseat {

/// What a backup file says that it holds. It is the first part of the zip.
struct BackupManifest {
    Q_DECLARE_TR_FUNCTIONS(BackupManifest)

public:
    static constexpr auto partName = "hotseat-backup.json";
    static constexpr int version = 1;

    struct File {
        qint64 bytes = 0;
        QDateTime time;
    };

    QDateTime made;
    QMap<QString, File> files;

    qint64 totalBytes() const;
    QByteArray toJson() const;
    /// Refuses names that lead anywhere but to our own files, and sizes that the file at `path` cannot hold.
    static Result<BackupManifest> fromJson(const QByteArray &json, const QString &path);

    /// One of our files, by a name that means the same on every system.
    static bool isSafeName(const QString &name);
    static Error damaged(const QString &path);
};

} // namespace hotseat
