#pragma once

#include "storage/datafolder.h"

/// Where logs lie in a data folder.
namespace hotseat::logfiles {

constexpr QLatin1StringView unfinished("games");
constexpr QLatin1StringView finished("lessons");
constexpr QLatin1StringView betweenGames("rooms");

inline QString path(const DataFolder &folder, QLatin1StringView place, const QString &id)
{
    return folder.file(place + u'/' + id + QLatin1StringView(".jsonl"));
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

inline QByteArray firstLine(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readLine() : QByteArray();
}

} // namespace hotseat::logfiles
