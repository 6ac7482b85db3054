#include "storage/playerbook.h"

#include "formats/atomicwrite.h"
#include "formats/bankfile.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLockFile>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr int formatVersion = 1;
/// The latest games are kept apart from the totals, because they may be resumed and noted again.
constexpr int recentGames = 8;

void addBest(PlayerRecord &record, const QString &list, const PlayerRecord::Best &best)
{
    if (!record.best.contains(list) || best.prize >= record.best[list].prize)
        record.best[list] = best;
}

void add(PlayerRecord &record, const QJsonObject &json)
{
    record.games += json[u"games"].toInt();
    const QVariantHash met = json[u"met"].toObject().toVariantHash();
    for (const auto &[id, times] : met.asKeyValueRange())
        record.timesMet[id] += times.toInt();
    const QJsonObject categories = json[u"categories"].toObject();
    for (const QString &category : categories.keys()) {
        record.categories[category].asked += categories[category][u"asked"].toInt();
        record.categories[category].right += categories[category][u"right"].toInt();
    }
    const QJsonObject bests = json[u"best"].toObject();
    for (const QString &list : bests.keys())
        addBest(record, list,
                {bests[list][u"prize"].toInteger(), bests[list][u"text"].toString(),
                 bests[list][u"rules"].toString()});
}

QJsonObject write(const PlayerRecord &record)
{
    QVariantHash met;
    for (const auto &[id, times] : record.timesMet.asKeyValueRange())
        met[id] = times;
    QJsonObject categories;
    for (const auto &[category, tally] : record.categories.asKeyValueRange())
        categories[category] = QJsonObject{{u"asked"_s, tally.asked}, {u"right"_s, tally.right}};
    QJsonObject bests;
    for (const auto &[list, best] : record.best.asKeyValueRange())
        bests[list] =
            QJsonObject{{u"prize"_s, best.prize}, {u"text"_s, best.prizeText}, {u"rules"_s, best.rulesName}};
    return {{u"games"_s, record.games},
            {u"met"_s, QJsonObject::fromVariantHash(met)},
            {u"categories"_s, categories},
            {u"best"_s, bests}};
}

PlayerRecord recordOf(const Game &game, int player)
{
    PlayerRecord record;
    for (const Turn &turn : game.turns()) {
        if (turn.player != player)
            continue;
        for (const Question &question : turn.switchedOut + QList{turn.question})
            record.timesMet[question.id] = 1;
        if (turn.verdict && turn.verdict != Verdict::WalkedAway && turn.verdict != Verdict::Unmarked) {
            ++record.categories[turn.question.category].asked;
            record.categories[turn.question.category].right += turn.verdict == Verdict::Right ? 1 : 0;
        }
    }
    const Rules &rules = game.rules();
    if (const std::optional<Money> prize = game.climb(player).finalPrize) {
        record.games = 1;
        if (!rules.hallOfFameFile.isEmpty())
            record.best[rules.hallOfFameFile] = {*prize, rules.prizeText(*prize), rules.name};
    }
    return record;
}

Result<QJsonObject> readRecord(const QString &path)
{
    if (!QFileInfo::exists(path))
        return QJsonObject();
    const Result<QByteArray> bytes = readFileBytes(path);
    const QJsonObject json = QJsonDocument::fromJson(bytes ? *bytes : QByteArray()).object();
    if (json[u"format"] == "hotseat-player"_L1 && json[u"version"] == formatVersion)
        return json;
    return Error{PlayerBook::tr("%1 is damaged or comes from a newer Hot Seat, and was left as it is. Move "
                                "it away to start this player’s record afresh.")
                     .arg(QDir::toNativeSeparators(path))};
}

} // namespace

PlayerBook::PlayerBook(const DataFolder &folder)
    : m_folder(folder.file(u"players"_s))
{
}

QString PlayerBook::pathOf(const QString &name) const
{
    const QString folded = name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
    const QByteArray hash = QCryptographicHash::hash(folded.toUtf8(), QCryptographicHash::Sha256);
    return m_folder.filePath(QString::fromLatin1(hash.toHex().left(16)) + ".json"_L1);
}

QStringList PlayerBook::names() const
{
    QStringList names;
    for (const QString &file : m_folder.entryList({u"*.json"_s}, QDir::Files, QDir::Time)) {
        if (const Result<QJsonObject> json = readRecord(m_folder.filePath(file)))
            names.append((*json)[u"name"].toString());
    }
    return names;
}

Result<PlayerRecord> PlayerBook::record(const QString &name) const
{
    const Result<QJsonObject> json = readRecord(pathOf(name));
    if (!json)
        return json.error();
    PlayerRecord record{.name = name};
    add(record, (*json)[u"earlier"].toObject());
    for (const auto &game : (*json)[u"recent"].toArray())
        add(record, game.toObject());
    return record;
}

MaybeError PlayerBook::note(const QString &gameId, const Game &game, int player) const
{
    const QString &name = game.players()[player].name;
    QDir().mkpath(m_folder.path());
    // Without the lock, the worst case is that two running copies lose one note.
    QLockFile lock(pathOf(name) + ".lock"_L1);
    lock.tryLock(200);
    const Result<QJsonObject> json = readRecord(pathOf(name));
    if (!json)
        return json.error();

    QJsonObject latest = write(recordOf(game, player));
    latest[u"game"] = u"%1/%2"_s.arg(gameId, QString::number(player));
    QJsonArray recent;
    for (const auto &noted : (*json)[u"recent"].toArray()) {
        if (noted.toObject().value(u"game") != latest.value(u"game"))
            recent.append(noted);
    }
    recent.append(latest);
    PlayerRecord earlier;
    add(earlier, (*json)[u"earlier"].toObject());
    while (recent.size() > recentGames)
        add(earlier, recent.takeAt(0).toObject());
    const QJsonObject file{{u"format"_s, "hotseat-player"_L1},
                           {u"version"_s, formatVersion},
                           {u"name"_s, name},
                           {u"earlier"_s, write(earlier)},
                           {u"recent"_s, recent}};
    return writeAtomically(pathOf(name), QJsonDocument(file).toJson(QJsonDocument::Compact));
}

MaybeError PlayerBook::forget(const QString &name) const
{
    if (QFile::remove(pathOf(name)))
        return std::nullopt;
    return Error{tr("%1 could not be deleted. Check that the folder is not read-only.")
                     .arg(QDir::toNativeSeparators(pathOf(name)))};
}

} // namespace hotseat
