#include "play/gameplan.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace hotseat {

QList<BankSource> GamePlan::banks() const
{
    QList<BankSource> distinct;
    for (int player = 0; player < std::max<qsizetype>(1, players.size()); ++player) {
        if (const BankSource source = ownBanks.value(player, bank); !distinct.contains(source))
            distinct.append(source);
    }
    return distinct;
}

int GamePlan::bankOf(int player) const
{
    return static_cast<int>(banks().indexOf(ownBanks.value(player, bank)));
}

QJsonObject GamePlan::toJson() const
{
    QJsonArray sources;
    for (int player = 0; player < players.size(); ++player) {
        const BankSource source = ownBanks.value(player, bank);
        sources.append(QJsonObject{{u"kind"_s, static_cast<int>(source.kind)},
                                   {u"location"_s, source.location},
                                   {u"title"_s, source.title},
                                   {u"encoding"_s, source.options.encoding}});
    }
    return {{u"banks"_s, sources},
            {u"classMode"_s, static_cast<int>(classMode)},
            {u"inOrder"_s, deal.questionOrder == QuestionOrder::AsWritten},
            {u"shuffle"_s, deal.optionOrder == OptionOrder::Shuffled}};
}

GamePlan GamePlan::fromJson(const QJsonObject &json, const Game &game)
{
    GamePlan plan{.rules = game.rules(),
                  .players = game.players(),
                  .deal = {json[u"inOrder"].toBool() ? QuestionOrder::AsWritten : QuestionOrder::ByRules,
                           json[u"shuffle"].toBool() ? OptionOrder::Shuffled : OptionOrder::AsWritten}};
    for (int player = 0; player < plan.players.size(); ++player) {
        const QJsonValue source = json[u"banks"][player];
        plan.ownBanks[player] = {static_cast<BankSource::Kind>(std::clamp(source[u"kind"].toInt(), 0, 2)),
                                 source[u"location"].toString(),
                                 source[u"title"].toString(),
                                 {.encoding = source[u"encoding"].toString()}};
    }
    plan.bank = plan.ownBanks.first();
    plan.classMode = static_cast<ClassMode>(
        std::clamp(json[u"classMode"].toInt(), 0, static_cast<int>(ClassMode::Everyone)));
    return plan;
}

} // namespace hotseat
