#include "storage/rulebook.h"

#include "core/rulesjson.h"
#include "formats/atomicwrite.h"
#include "formats/bankfile.h"
#include "formats/encoding.h"
#include "storage/builtins.h"
#include "storage/keeping/datafiles.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr auto ownPrefix = "own:"_L1;
constexpr qint64 largestFile = 64 * 1024;

/// A file never names its own list, so it cannot enter results in another's. New prizes start a new list.
QString hallOfFameOf(const Rules &rules)
{
    QString identity = rules.id + u'\n' + QString::number(static_cast<int>(rules.prizeKind));
    for (const Money prize : rules.ladder.prizes)
        identity += u' ' + QString::number(prize);
    const QByteArray hash = QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256);
    return u"hof-own-%1.txt"_s.arg(QString::fromLatin1(hash.toHex().left(10)));
}

Result<Rules> read(const QString &path)
{
    const auto failure = [&path](const QString &message) {
        return Error{u"%1: %2"_s.arg(QDir::toNativeSeparators(path), message)};
    };
    if (QFileInfo(path).size() > largestFile)
        return failure(Rulebook::tr("This file is over 64 KB, too large for a rule set."));
    const Result<QByteArray> bytes = readFileBytes(path);
    if (!bytes)
        return failure(bytes.error().message);
    const DecodedText decoded = decodeText(*bytes, {});
    if (decoded.failure)
        return failure(Rulebook::tr("Save this file as UTF-8."));
    const QByteArray utf8 = decoded.text.toUtf8();
    QJsonParseError parsing{};
    const QJsonDocument json = QJsonDocument::fromJson(utf8, &parsing);
    if (json.isNull())
        return failure(Rulebook::tr("Line %1 is not valid JSON. Correct it there.")
                           .arg(utf8.left(parsing.offset).count('\n') + 1));
    Result<Rules> rules = rulesFromJson(json.object());
    if (!rules)
        return failure(rules.error().message);
    const QString baseName = QFileInfo(path).completeBaseName();
    rules->id = ownPrefix + baseName;
    rules->hallOfFameFile = hallOfFameOf(*rules);
    if (rules->name.trimmed().isEmpty())
        rules->name = baseName;
    return rules;
}

} // namespace

Rulebook::Rulebook(const DataFolder &folder)
    : m_folder(folder.file(u"rules"_s))
{
}

Result<Rules> Rulebook::find(const QString &idOrPath)
{
    if (const std::optional<Rules> rules = builtInRules(idOrPath))
        return *rules;
    if (!QFileInfo::exists(idOrPath))
        return Error{tr("There is no rule set “%1”. Use classic, marathon, sprint, party or the path of a "
                        "rule-set file.")
                         .arg(idOrPath)};
    return read(idOrPath);
}

QList<Rules> Rulebook::own(QStringList *problems) const
{
    QList<Rules> sets;
    for (const QString &name : m_folder.entryList({u"*.json"_s}, QDir::Files, QDir::Name)) {
        if (const Result<Rules> rules = read(m_folder.filePath(name)))
            sets.append(*rules);
        else if (problems)
            problems->append(rules.error().message);
    }
    return sets;
}

QList<Rules> Rulebook::all() const
{
    return builtInRules() + own();
}

std::optional<Rules> Rulebook::withId(const QString &id) const
{
    const QList<Rules> sets = all();
    const auto found = std::ranges::find(sets, id, &Rules::id);
    return found == sets.end() ? std::nullopt : std::optional(*found);
}

QString Rulebook::pathOf(const Rules &rules) const
{
    const QString path = m_folder.filePath(rules.id.mid(ownPrefix.size()) + ".json"_L1);
    return rules.id.startsWith(ownPrefix) && QFileInfo::exists(path) ? path : QString();
}

Result<Rules> Rulebook::save(const Rules &rules) const
{
    if (const MaybeError error = checkRules(rules))
        return *error;
    QString path = pathOf(rules);
    if (path.isEmpty()) {
        static const QRegularExpression unsafe(uR"([^\p{L}\p{N}]+)"_s);
        // The ending keeps clear of the names that Windows reserves.
        const QString stem = rules.name.toLower().replace(unsafe, u"-"_s).left(40) + "-rules"_L1;
        path = m_folder.filePath(stem + ".json"_L1);
        for (int count = 2; QFileInfo::exists(path); ++count)
            path = m_folder.filePath(u"%1-%2.json"_s.arg(stem, QString::number(count)));
    }
    QJsonObject json = toJson(rules);
    json.remove(u"id");
    json.remove(u"hallOfFame");
    QDir().mkpath(m_folder.path());
    if (const MaybeError error = writeAtomically(path, QJsonDocument(json).toJson()))
        return *error;
    return read(path);
}

MaybeError Rulebook::remove(const Rules &rules) const
{
    const QString path = pathOf(rules);
    return path.isEmpty() ? MaybeError() : DataFiles::erase({path});
}

} // namespace hotseat
