#include "core/quizjson.h"

#include "core/jsonlists.h"
#include "core/responsejson.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

QJsonObject line(QLatin1StringView name, QJsonObject details = {})
{
    details[u"quiz"] = name;
    return details;
}

QJsonObject line(QLatin1StringView name, const Response &response, QJsonObject details)
{
    return withResponse(line(name, std::move(details)), response);
}

QJsonValue inMilliseconds(Duration time)
{
    return static_cast<qint64>(time.count());
}

struct QuizEventWriter {
    MediaForm form;

    QJsonObject operator()(const Seated &seated)
    {
        const Participant &who = seated.who;
        QJsonObject json{{u"who"_s, who.id},
                         {u"name"_s, who.name},
                         {u"team"_s, who.team},
                         {u"token"_s, who.token},
                         {u"present"_s, who.isPresent}};
        if (!who.pupil.isEmpty())
            json[u"pupil"] = who.pupil;
        if (!who.nickname.isEmpty())
            json[u"nickname"] = who.nickname;
        if (who.card != 0)
            json[u"card"] = who.card;
        if (who.needs != Accommodations())
            json[u"needs"] = toJson(who.needs);
        if (who.avatar)
            json[u"avatar"] = toJson(*who.avatar);
        return line("seated"_L1, json);
    }
    QJsonObject operator()(const Unseated &unseated)
    {
        return line("unseated"_L1, {{u"who"_s, unseated.who}});
    }
    QJsonObject operator()(const Merged &merged)
    {
        return line("merged"_L1, {{u"who"_s, merged.from}, {u"into"_s, merged.into}});
    }
    QJsonObject operator()(const Asked &asked)
    {
        return line("asked"_L1, {{u"question"_s, toJson(asked.question, form)},
                                 {u"removed"_s, toJson(asked.removed)},
                                 {u"who"_s, asked.excused}});
    }
    QJsonObject operator()(const Replaced &replaced)
    {
        return line("replaced"_L1, {{u"question"_s, toJson(replaced.question, form)}});
    }
    QJsonObject operator()(const Responded &responded)
    {
        return line("responded"_L1, responded.response,
                    {{u"round"_s, responded.round},
                     {u"who"_s, responded.who},
                     {u"milliseconds"_s, inMilliseconds(responded.after)}});
    }
    QJsonObject operator()(const SatOut &satOut)
    {
        return line("sat-out"_L1, {{u"round"_s, satOut.round}, {u"who"_s, satOut.who}});
    }
    QJsonObject operator()(const Halved &halved)
    {
        return line(
            "halved"_L1,
            {{u"round"_s, halved.round}, {u"who"_s, halved.who}, {u"removed"_s, toJson(halved.removed)}});
    }
    QJsonObject operator()(const TieBreakAsked &asked)
    {
        return line("tie-break"_L1, {{u"question"_s, toJson(asked.question, form)},
                                     {u"contenders"_s, toJson(asked.contenders)}});
    }
    QJsonObject operator()(const CardShown &shown)
    {
        return line("card"_L1,
                    {{u"round"_s, shown.round}, {u"who"_s, shown.who}, {u"option"_s, shown.option}});
    }
    QJsonObject operator()(const CardsExpected &expected)
    {
        return line("cards-expected"_L1, {{u"expected"_s, expected.areExpected}});
    }
    QJsonObject operator()(const Entered &entered)
    {
        return line("entered"_L1, entered.response,
                    {{u"who"_s, entered.who.participant},
                     {u"team"_s, entered.who.team},
                     {u"confirmed"_s, entered.isConfirmed}});
    }
    QJsonObject operator()(const HandsCounted &counted)
    {
        return line("hands"_L1, {{u"hands"_s, toJson(counted.hands)}});
    }
    QJsonObject operator()(const Closed &closed) { return line("closed"_L1, {{u"round"_s, closed.round}}); }
    QJsonObject operator()(const Revealed &revealed)
    {
        return line("revealed"_L1, {{u"round"_s, revealed.round}});
    }
    QJsonObject operator()(const Struck &struck)
    {
        return line("struck"_L1, {{u"round"_s, struck.round}, {u"struck"_s, struck.isStruck}});
    }
    QJsonObject operator()(const Remarked &remarked)
    {
        return line("re-marked"_L1, remarked.response,
                    {{u"round"_s, remarked.round}, {u"accepted"_s, remarked.isAccepted}});
    }
    QJsonObject operator()(const Forgotten &forgotten)
    {
        return line("forgotten"_L1, {{u"round"_s, forgotten.round}});
    }
    QJsonObject operator()(const Adjourned &) { return line("adjourned"_L1); }
    QJsonObject operator()(const EntryCleared &cleared)
    {
        return line("cleared"_L1, {{u"who"_s, cleared.who.participant}, {u"team"_s, cleared.who.team}});
    }
    QJsonObject operator()(const Undone &) { return line("undone"_L1); }
    QJsonObject operator()(const ClockStopped &stopped)
    {
        return line("clock"_L1, {{u"milliseconds"_s, inMilliseconds(stopped.timeLeft)}});
    }
    QJsonObject operator()(const TimeAdded &added)
    {
        return line("time-added"_L1, {{u"milliseconds"_s, inMilliseconds(added.time)}});
    }
    QJsonObject operator()(const TimeRanOut &) { return line("time-ran-out"_L1); }
    QJsonObject operator()(const HandedOut &handedOut)
    {
        return line("handed-out"_L1, {{u"questions"_s, toJson(handedOut.questions, form)}});
    }
    QJsonObject operator()(const Reached &reached)
    {
        return line("reached"_L1, {{u"round"_s, reached.round.value_or(-1)}, {u"who"_s, reached.who}});
    }
    QJsonObject operator()(const Missed &missed)
    {
        return line("missed"_L1, {{u"round"_s, missed.round}, {u"who"_s, missed.who}});
    }
    QJsonObject operator()(const Collected &) { return line("collected"_L1); }
};

} // namespace

QJsonObject toJson(const QuizEvent &event, MediaForm form)
{
    return std::visit(QuizEventWriter{form}, event);
}

std::optional<QuizEvent> quizEventFromJson(const QJsonObject &json,
                                           const std::shared_ptr<const MediaSource> &media)
{
    const QString name = json[u"quiz"].toString();
    const int round = json[u"round"].toInt(-1);
    const ParticipantId who = json[u"who"].toInt(-1);
    const Response response = responseIn(json);
    const Duration time(json[u"milliseconds"].toInteger(-1));
    if (name == "responded"_L1)
        return Responded{round, who, response, time};
    if (name == "seated"_L1)
        return Seated{{who, json[u"name"].toString(), json[u"team"].toString(), json[u"token"].toString(),
                       json[u"present"].toBool(), json[u"pupil"].toString(), json[u"nickname"].toString(),
                       json[u"card"].toInt(), accommodationsFromJson(json[u"needs"].toObject()),
                       avatarFromJson(json[u"avatar"])}};
    if (name == "sat-out"_L1)
        return SatOut{round, who};
    if (name == "halved"_L1)
        return Halved{round, who, numbersFromJson(json[u"removed"])};
    if (name == "tie-break"_L1)
        return TieBreakAsked{questionFromJson(json[u"question"].toObject(), media),
                             numbersFromJson(json[u"contenders"])};
    if (name == "card"_L1)
        return CardShown{round, who, json[u"option"].toInt(-1)};
    if (name == "cards-expected"_L1)
        return CardsExpected{json[u"expected"].toBool()};
    if (name == "unseated"_L1)
        return Unseated{who};
    if (name == "merged"_L1)
        return Merged{who, json[u"into"].toInt()};
    if (name == "asked"_L1)
        return Asked{questionFromJson(json[u"question"].toObject(), media), numbersFromJson(json[u"removed"]),
                     who};
    if (name == "replaced"_L1)
        return Replaced{questionFromJson(json[u"question"].toObject(), media)};
    if (name == "entered"_L1)
        return Entered{{who, json[u"team"].toString()}, response, json[u"confirmed"].toBool()};
    if (name == "forgotten"_L1)
        return Forgotten{round};
    if (name == "adjourned"_L1)
        return Adjourned{};
    if (name == "cleared"_L1)
        return EntryCleared{{who, json[u"team"].toString()}};
    if (name == "hands"_L1)
        return HandsCounted{numbersFromJson(json[u"hands"])};
    if (name == "closed"_L1)
        return Closed{round};
    if (name == "revealed"_L1)
        return Revealed{round};
    if (name == "struck"_L1)
        return Struck{round, json[u"struck"].toBool()};
    if (name == "re-marked"_L1)
        return Remarked{round, response, json[u"accepted"].toBool()};
    if (name == "undone"_L1)
        return Undone{};
    if (name == "clock"_L1)
        return ClockStopped{time};
    if (name == "time-added"_L1)
        return TimeAdded{time};
    if (name == "time-ran-out"_L1)
        return TimeRanOut{};
    if (name == "handed-out"_L1)
        return HandedOut{questionsFromJson(json[u"questions"], media)};
    if (name == "reached"_L1)
        return Reached{round < 0 ? std::nullopt : std::optional(round), who};
    if (name == "missed"_L1)
        return Missed{round, who};
    if (name == "collected"_L1)
        return Collected{};
    return std::nullopt;
}

} // namespace hotseat
