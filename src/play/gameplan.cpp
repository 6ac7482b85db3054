#include "play/gameplan.h"

#include "core/gamejson.h"
#include "core/jsonlists.h"
#include "core/questionjson.h"
#include "core/rulesjson.h"
#include "storage/media/mediastore.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

BankSource sourceOf(const GamePlan &plan, int seat)
{
    return goesByTurns(plan.classMode) ? plan.ownBanks.value(seat, plan.bank) : plan.bank;
}

} // namespace

Rules GamePlan::playedRules() const
{
    Rules played = classMode == ClassMode::FastestFinger ? rules.shortenedTo(1) : rules;
    if (rehearsalFrom)
        played.kinds = everyKind;
    // A party's list is for parties.
    if (rules.isParty != (classMode == ClassMode::Party))
        played.hallOfFameFile.clear();
    played.isParty = classMode == ClassMode::Party;
    if (goesByTurns(classMode))
        return played;
    if (!players.value(0).hasClock)
        played.seconds.clear();
    if (played.isParty)
        return played;
    played.onWrongAnswer = played.onTimeOut = WrongAnswer::PlayOn;
    played.mayWalkAway = false;
    played.lifelines.clear();
    played.ladder.safeHavens.clear();
    played.hallOfFameFile.clear();
    if (classMode == ClassMode::FastestFinger)
        played.draw = Draw::Random;
    return played;
}

QList<BankSource> GamePlan::banks() const
{
    QList<BankSource> distinct;
    for (int seat = 0; seat < std::max(1, seats()); ++seat) {
        if (const BankSource source = sourceOf(*this, seat); !distinct.contains(source))
            distinct.append(source);
    }
    return distinct;
}

int GamePlan::bankOf(int seat) const
{
    return static_cast<int>(banks().indexOf(sourceOf(*this, seat)));
}

QJsonObject GamePlan::toJson() const
{
    QJsonArray sources;
    for (int seat = 0; seat < seats(); ++seat) {
        const BankSource source = sourceOf(*this, seat);
        sources.append(QJsonObject{{u"kind"_s, static_cast<int>(source.kind)},
                                   {u"location"_s, source.location},
                                   {u"title"_s, source.title},
                                   {u"encoding"_s, source.options.encoding}});
    }
    QJsonObject json{{u"banks"_s, sources},
                     {u"languages"_s, QJsonArray::fromStringList(languages)},
                     {u"inOrder"_s, deal.questionOrder == QuestionOrder::AsWritten},
                     {u"shuffle"_s, deal.optionOrder == OptionOrder::Shuffled}};
    if (deal.earlierGames > 0)
        json[u"earlierGames"] = deal.earlierGames;
    if (day.isValid())
        json[u"day"] = day.toString(Qt::ISODate);
    for (int seat = 0; seat < seats() && !topics.isEmpty(); ++seat) {
        if (sourceOf(*this, seat) == bank) {
            json[u"topics"] = QJsonArray::fromStringList(topics);
            json[u"topicsSeat"] = seat;
        }
    }
    if (!linesHeard.isEmpty())
        json[u"heard"] = hotseat::toJson(linesHeard);
    if (classMode == ClassMode::FastestFinger) {
        json[u"rules"] = hotseat::toJson(rules);
        json[u"player"] = hotseat::toJson(players.value(0));
    }
    if (selection)
        json[u"selection"] = hotseat::toJson(selection->questions, MediaForm::ByHash);
    return json;
}

GamePlan GamePlan::of(const GameSetup &setup, const DataFolder &folder)
{
    const QJsonObject &json = setup.plan;
    GamePlan plan{.rules = setup.rules,
                  .players = setup.players,
                  .deal = {json[u"inOrder"].toBool() ? QuestionOrder::AsWritten : QuestionOrder::ByRules,
                           json[u"shuffle"].toBool() ? OptionOrder::Shuffled : OptionOrder::AsWritten},
                  .classMode = setup.mode,
                  .className = setup.info.className,
                  .classId = setup.info.classId,
                  .languages = json[u"languages"].toVariant().toStringList()};
    plan.linesHeard = numbersFromJson(json[u"heard"]);
    for (int seat = 0; seat < plan.seats(); ++seat) {
        const QJsonValue source = json[u"banks"][seat];
        plan.ownBanks[seat] = {static_cast<BankSource::Kind>(std::clamp(
                                   source[u"kind"].toInt(), 0, static_cast<int>(BankSource::Kind::Quiz))),
                               source[u"location"].toString(),
                               source[u"title"].toString(),
                               {.encoding = source[u"encoding"].toString()}};
    }
    plan.bank = plan.ownBanks.value(json[u"topicsSeat"].toInt());
    plan.deal.earlierGames = std::clamp(json[u"earlierGames"].toInt(), 0, 1'000'000);
    plan.day = QDate::fromString(json[u"day"].toString(), Qt::ISODate);
    plan.topics = json[u"topics"].toVariant().toStringList();
    if (const Result<Rules> chosen = storedRulesFromJson(json[u"rules"].toObject())) {
        plan.rules = *chosen;
        plan.players = {playerFromJson(json[u"player"].toObject())};
    }
    if (json.contains(u"selection")) {
        plan.selection = Bank{setup.info.title, setup.info.language,
                              questionsFromJson(json[u"selection"], MediaStore::of(folder))};
        plan.selectionKey = setup.info.bankKey;
    }
    return plan;
}

} // namespace hotseat
