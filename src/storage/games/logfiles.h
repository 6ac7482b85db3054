#pragma once

#include "storage/datafolder.h"

#include <QDateTime>
#include <QDirIterator>
#include <QHash>

/// Where logs lie in a data folder.
namespace hotseat::logfiles {

constexpr QLatin1StringView unfinished("games");
constexpr QLatin1StringView finished("lessons");
constexpr QLatin1StringView betweenGames("rooms");

inline QString path(const DataFolder &folder, QLatin1StringView place, const QString &id)
{
    return folder.file(place + u'/' + id + QLatin1StringView(".jsonl"));
}

/// What a LogLock takes. The lock keeps its name wherever the log moves.
inline QString lockName(const DataFolder &folder, const QString &id)
{
    return path(folder, unfinished, id);
}

/// Every log, with those that are set aside or half written. A file's `baseName()` is its id.
inline QFileInfoList all(const DataFolder &folder)
{
    QFileInfoList files;
    for (const QLatin1StringView place : {unfinished, finished, betweenGames})
        files += QDir(folder.file(place)).entryInfoList({QStringLiteral("*.jsonl*")}, QDir::Files);
    files.removeIf([](const QFileInfo &file) { return file.suffix() == u"lock"; });
    return files;
}

/// A log's time says which game was played last, so whoever changes it outside a game puts that back.
inline void setLastPlayed(const QString &path, const QDateTime &time)
{
    if (QFile file(path); file.open(QIODevice::Append | QIODevice::ExistingOnly))
        file.setFileTime(time, QFile::FileModificationTime);
}

/// The last written first.
inline QStringList ids(const DataFolder &folder, QLatin1StringView place)
{
    QStringList found;
    for (const QFileInfo &file :
         QDir(folder.file(place)).entryInfoList({QStringLiteral("*.jsonl")}, QDir::Files, QDir::Time))
        found.append(file.completeBaseName());
    return found;
}

/// Tells one state of a log from another.
struct Stamp {
    qint64 size = -1;
    qint64 time = 0;

    bool operator==(const Stamp &) const = default;
};

/// By id, for every log that may be a lesson's.
inline QHash<QString, Stamp> lessonStamps(const DataFolder &folder)
{
    QHash<QString, Stamp> stamps;
    // In the order in which a log moves, so that one that ends meanwhile is not missed.
    for (const QLatin1StringView place : {unfinished, finished}) {
        for (QDirIterator files(folder.file(place), {QStringLiteral("*.jsonl")}, QDir::Files);
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            if (const QString id = file.completeBaseName(); !stamps.contains(id))
                stamps.insert(id, {file.size(), file.lastModified().toMSecsSinceEpoch()});
        }
    }
    return stamps;
}

inline QByteArray firstLine(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readLine() : QByteArray();
}

} // namespace hotseat::logfiles
