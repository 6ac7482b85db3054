#include "storage/playerbook.h"

#include "storage/keeping/datafiles.h"
#include "storage/sidefile.h"

#include <QCryptographicHash>
#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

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
    for (const auto &key : json[u"badges"].toArray()) {
        if (const std::optional<Badge> badge = badgeOfKey(key.toString()))
            record.feats.insert(*badge);
    }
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
    QJsonArray badges;
    for (const Badge badge : record.feats)
        badges.append(badgeKey(badge));
    return {{u"games"_s, record.games},
            {u"badges"_s, badges},
            {u"met"_s, QJsonObject::fromVariantHash(met)},
            {u"categories"_s, categories},
            {u"best"_s, bests}};
}

PlayerRecord recordOf(const Story &story, int who)
{
    const Contestant &contestant = story.contestants[who];
    PlayerRecord record{.categories = FormBook::atEndOf(story).of(who).categories,
                        .feats = badgesOf(story, who)};
    for (const QString &question : contestant.met)
        record.timesMet[question] = 1;
    const Rules &rules = story.rules;
    if (contestant.isDone) {
        record.games = 1;
        if (!rules.hallOfFameFile.isEmpty())
            record.best[rules.hallOfFameFile] = {story.prize(who), rules.prizeText(story.prize(who)),
                                                 rules.name};
    }
    return record;
}

QString noteKey(const QString &gameId, const Contestant &contestant)
{
    return u"%1/%2"_s.arg(gameId, QString::number(contestant.id));
}

PlayerRecord sumOf(const QJsonObject &file, const QString &leftOut = {})
{
    PlayerRecord record{.avatar = avatarFromJson(file[u"avatar"])};
    add(record, file[u"earlier"].toObject());
    for (const auto &game : file[u"recent"].toArray()) {
        if (game.toObject().value(u"game") != leftOut)
            add(record, game.toObject());
    }
    return record;
}

SideFile playerFile(const QString &path)
{
    return {path, u"hotseat-player"_s, 1};
}

} // namespace

Badges PlayerRecord::badges() const
{
    Badges all = badgesOfCareer(games, categories);
    all.insert(feats.begin(), feats.end());
    return all;
}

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
        if (const Result<QJsonObject> json = playerFile(m_folder.filePath(file)).read())
            names.append((*json)[u"name"].toString());
    }
    return names;
}

Result<PlayerRecord> PlayerBook::record(const QString &name) const
{
    const Result<QJsonObject> json = playerFile(pathOf(name)).read();
    if (!json)
        return json.error();
    PlayerRecord record = sumOf(*json);
    record.name = name;
    return record;
}

PlayerNews PlayerBook::news(const QString &gameId, const Story &story, int who) const
{
    const Contestant &contestant = story.contestants[who];
    const Result<QJsonObject> json = playerFile(pathOf(contestant.name)).read();
    if (!json)
        return {};
    const PlayerRecord before = sumOf(*json, noteKey(gameId, contestant));
    PlayerRecord after = before;
    add(after, write(recordOf(story, who)));
    const QString &list = story.rules.hallOfFameFile;
    PlayerNews news{before.best.contains(list) && after.best[list].prize > before.best[list].prize,
                    after.badges()};
    for (const Badge badge : before.badges())
        news.badges.erase(badge);
    return news;
}

std::optional<Avatar> PlayerBook::avatarOf(const QString &name) const
{
    const Result<QJsonObject> json = playerFile(pathOf(name)).read();
    return json ? avatarFromJson((*json)[u"avatar"]) : std::nullopt;
}

Avatar PlayerBook::avatarFor(const QString &name, const QList<Avatar> &taken) const
{
    const std::optional<Avatar> own = avatarOf(name);
    return own && !taken.contains(*own) ? *own : defaultAvatar(name, taken);
}

MaybeError PlayerBook::note(const QString &gameId, const Story &story, int who) const
{
    const Contestant &contestant = story.contestants[who];
    QJsonObject latest = write(recordOf(story, who));
    latest[u"game"] = noteKey(gameId, contestant);
    return playerFile(pathOf(contestant.name)).change([&](QJsonObject &json) {
        QJsonArray recent;
        for (const auto &noted : json.value(u"recent").toArray()) {
            if (noted.toObject().value(u"game") != latest.value(u"game"))
                recent.append(noted);
        }
        recent.append(latest);
        PlayerRecord earlier;
        add(earlier, json.value(u"earlier").toObject());
        while (recent.size() > recentGames)
            add(earlier, recent.takeAt(0).toObject());
        json[u"name"] = contestant.name;
        json[u"earlier"] = write(earlier);
        json[u"recent"] = recent;
        if (contestant.avatar)
            json[u"avatar"] = toJson(*contestant.avatar);
    });
}

MaybeError PlayerBook::forget(const QString &name) const
{
    return DataFiles::erase({pathOf(name)});
}

} // namespace hotseat
