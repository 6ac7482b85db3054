#include "storage/classes/classbook.h"

#include "formats/atomicwrite.h"
#include "formats/bankfile.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr auto formatName = "hotseat-classes"_L1;
constexpr int formatVersion = 1;
constexpr int lockWaitMs = 3000;

} // namespace

ClassBook::ClassBook(const DataFolder &folder)
    : m_path(folder.file(u"classes.json"_s))
{
}

Result<QList<ClassList>> ClassBook::lists() const
{
    QList<ClassList> found;
    if (!QFile::exists(m_path))
        return found;
    const Result<QByteArray> bytes = readFileBytes(m_path);
    const QJsonObject json = QJsonDocument::fromJson(bytes ? *bytes : QByteArray()).object();
    if (json[u"format"] != formatName || json[u"version"] != formatVersion)
        return Error{tr("%1 is damaged or comes from a newer Hot Seat, and was left as it is. Move it away "
                        "to start the class lists afresh.")
                         .arg(QDir::toNativeSeparators(m_path))};
    const QJsonArray classes = json[u"classes"].toArray();
    for (const QJsonValue each : classes)
        found.append({each[u"name"].toString(), each[u"pupils"].toVariant().toStringList()});
    std::ranges::sort(found, {}, [](const ClassList &list) { return list.name.toCaseFolded(); });
    return found;
}

MaybeError ClassBook::put(const ClassList &list) const
{
    QDir().mkpath(QFileInfo(m_path).path());
    QLockFile lock(m_path + ".lock"_L1);
    if (!lock.tryLock(lockWaitMs) && lock.error() == QLockFile::LockFailedError)
        return Error{tr("%1 is being written by another copy of Hot Seat. Try again.")
                         .arg(QDir::toNativeSeparators(m_path))};
    Result<QList<ClassList>> all = lists();
    if (!all)
        return all.error();
    all->removeIf([&list](const ClassList &old) { return old.name == list.name; });
    all->append(list);
    QJsonArray classes;
    for (const ClassList &each : std::as_const(*all))
        classes.append(
            QJsonObject{{u"name"_s, each.name}, {u"pupils"_s, QJsonArray::fromStringList(each.pupils)}});
    const QJsonObject json{{u"format"_s, formatName}, {u"version"_s, formatVersion}, {u"classes"_s, classes}};
    return writeAtomically(m_path, QJsonDocument(json).toJson());
}

} // namespace hotseat
