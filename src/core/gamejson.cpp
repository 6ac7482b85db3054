#include "core/gamejson.h"

#include "core/jsonlists.h"
#include "core/responsejson.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using std::chrono::milliseconds;

QJsonArray writePiles(const QList<QList<Question>> &piles, MediaForm form)
{
    QJsonArray json;
    for (const QList<Question> &pile : piles)
        json.append(toJson(pile, form));
    return json;
}

QList<QList<Question>> readPiles(const QJsonValue &json, const std::shared_ptr<const MediaSource> &media)
{
    QList<QList<Question>> piles;
    for (const auto &pile : json.toArray())
        piles.append(questionsFromJson(pile, media));
    return piles;
}

QJsonObject move(QLatin1StringView name, QJsonObject details = {})
{
    details[u"move"] = name;
    return details;
}

struct EventWriter {
    MediaForm form;

    QJsonObject operator()(const Dealt &dealt)
    {
        return move("dealt"_L1, {{u"question"_s, toJson(dealt.question, form)}});
    }
    QJsonObject operator()(const Switched &switched)
    {
        return move("switched"_L1, {{u"question"_s, toJson(switched.question, form)}});
    }
    QJsonObject operator()(const LockedIn &locked)
    {
        return withResponse(move("locked-in"_L1), locked.response);
    }
    QJsonObject operator()(const Replaced &replaced)
    {
        return move("replaced"_L1, {{u"question"_s, toJson(replaced.question, form)}});
    }
    QJsonObject operator()(const TimeAdded &added)
    {
        return move("time-added"_L1, {{u"milliseconds"_s, static_cast<qint64>(added.time.count())}});
    }
    QJsonObject operator()(const TimedOut &) { return move("timed-out"_L1); }
    QJsonObject operator()(const WalkedAway &) { return move("walked-away"_L1); }
    QJsonObject operator()(const DoubleDipped &) { return move("double-dipped"_L1); }
    QJsonObject operator()(const RealFriendCalled &) { return move("real-friend-called"_L1); }

    QJsonObject operator()(const OptionsRemoved &removed)
    {
        return move("options-removed"_L1, {{u"options"_s, toJson(removed.options)}});
    }

    QJsonObject operator()(const AudienceVoted &voted)
    {
        const Evidence &evidence = voted.evidence;
        return move("audience-voted"_L1, {{u"percentages"_s, toJson(voted.percentages)},
                                          {u"audience"_s, static_cast<int>(voted.audience)},
                                          {u"note"_s, voted.note},
                                          {u"quotation"_s, evidence.quotation},
                                          {u"credit"_s, evidence.credit},
                                          {u"url"_s, evidence.url}});
    }

    QJsonObject operator()(const FriendAdvised &advised)
    {
        return move("friend-advised"_L1, {{u"option"_s, advised.option},
                                          {u"confidence"_s, static_cast<int>(advised.confidence)},
                                          {u"friend"_s, advised.character}});
    }

    QJsonObject operator()(const ClockStopped &stopped)
    {
        return move("clock"_L1, {{u"milliseconds"_s, static_cast<qint64>(stopped.timeLeft.count())}});
    }
};

template <typename Enum>
Enum upTo(Enum last, const QJsonValue &json)
{
    return static_cast<Enum>(std::clamp(json.toInt(), 0, static_cast<int>(last)));
}

} // namespace

QJsonObject toJson(const Event &event, MediaForm form)
{
    return std::visit(EventWriter{form}, event);
}

std::optional<Event> eventFromJson(const QJsonObject &json, const std::shared_ptr<const MediaSource> &media)
{
    const QString name = json[u"move"].toString();
    const auto text = [&json](QStringView key) { return json[key].toString(); };
    const Question question = questionFromJson(json[u"question"].toObject(), media);
    const milliseconds time(json[u"milliseconds"].toInteger());
    const int option = json[u"option"].toInt(-1);
    if (name == "dealt"_L1)
        return Dealt{question};
    if (name == "switched"_L1)
        return Switched{question};
    if (name == "replaced"_L1)
        return Replaced{question};
    if (name == "locked-in"_L1)
        return LockedIn{responseIn(json)};
    if (name == "time-added"_L1)
        return TimeAdded{time};
    if (name == "clock"_L1)
        return ClockStopped{time};
    if (name == "timed-out"_L1)
        return TimedOut{};
    if (name == "walked-away"_L1)
        return WalkedAway{};
    if (name == "double-dipped"_L1)
        return DoubleDipped{};
    if (name == "real-friend-called"_L1)
        return RealFriendCalled{};
    if (name == "options-removed"_L1)
        return OptionsRemoved{numbersFromJson(json[u"options"])};
    if (name == "friend-advised"_L1)
        return FriendAdvised{option, upTo(Confidence::Certain, json[u"confidence"]), json[u"friend"].toInt()};
    if (name == "audience-voted"_L1) {
        return AudienceVoted{numbersFromJson(json[u"percentages"]),
                             upTo(Audience::Home, json[u"audience"]),
                             text(u"note"),
                             {text(u"quotation"), text(u"credit"), text(u"url")}};
    }
    return std::nullopt;
}

QJsonObject toJson(const Player &player)
{
    QJsonObject json{
        {u"name"_s, player.name}, {u"clock"_s, player.hasClock}, {u"extraSeconds"_s, player.extraSeconds}};
    if (player.avatar)
        json[u"avatar"] = toJson(*player.avatar);
    return json;
}

Player playerFromJson(const QJsonObject &json)
{
    return {json[u"name"].toString(), json[u"clock"].toBool(), std::max(0, json[u"extraSeconds"].toInt()),
            avatarFromJson(json[u"avatar"])};
}

QJsonObject toJson(const Deck &deck, MediaForm form)
{
    QJsonObject json{{u"piles"_s, writePiles(deck.piles, form)},
                     {u"pileOfPlayer"_s, toJson(deck.pileOfPlayer)},
                     {u"spares"_s, writePiles(deck.spares, form)}};
    if (!deck.tieBreaks.isEmpty())
        json[u"tieBreaks"] = toJson(deck.tieBreaks, form);
    return json;
}

std::optional<Deck> deckFromJson(const QJsonObject &json, qsizetype players,
                                 const std::shared_ptr<const MediaSource> &media)
{
    const Deck deck{readPiles(json[u"piles"], media), numbersFromJson(json[u"pileOfPlayer"]),
                    readPiles(json[u"spares"], media), questionsFromJson(json[u"tieBreaks"], media)};
    const bool fits = deck.pileOfPlayer.size() == players && deck.spares.size() == players
                      && std::ranges::all_of(deck.pileOfPlayer,
                                             [&](int pile) { return pile >= 0 && pile < deck.piles.size(); });
    return fits ? std::optional(deck) : std::nullopt;
}

} // namespace hotseat
