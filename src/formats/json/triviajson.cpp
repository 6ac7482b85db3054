#include "formats/json/jsonformats.h"

#include "core/entities.h"
#include "core/level.h"
#include "formats/json/jsondocument.h"
#include "formats/plaintext.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

enum class Escaping { Entities, Percent, Plus, Base64 };

/// Nothing declares the escaping, but only the default leaves spaces in a prompt, and base64 hides the type.
Escaping escapingOf(const QJsonArray &results)
{
    bool hasPercent = false;
    bool hasPlus = false;
    for (const auto &result : results) {
        const QJsonObject object = result.toObject();
        const QString type = object["type"_L1].toString();
        const QString prompt = object["question"_L1].toString();
        if (prompt.contains(u' '))
            return Escaping::Entities;
        if (type == u"bXVsdGlwbGU=" || type == u"Ym9vbGVhbg==")
            return Escaping::Base64;
        hasPercent |= prompt.contains(u'%');
        hasPlus |= prompt.count(u'+') > 1;
    }
    return hasPlus ? Escaping::Plus : hasPercent ? Escaping::Percent : Escaping::Entities;
}

QString decoded(QString text, Escaping escaping)
{
    if (escaping == Escaping::Entities)
        return withEntitiesDecoded(text);
    if (escaping == Escaping::Base64)
        return QString::fromUtf8(QByteArray::fromBase64(text.toLatin1()));
    return QUrl::fromPercentEncoding((escaping == Escaping::Plus ? text.replace(u'+', u' ') : text).toUtf8());
}

void readOpenTriviaDb(const Source &source, BankBuilder &builder)
{
    const JsonDocument document(source, builder);
    const QJsonValue &root = document.root();
    QString key = u"results"_s;
    const QJsonObject members = root.toObject();
    for (auto member = members.begin(); member != members.end() && !members[key].isArray(); ++member)
        key = member.key();
    const QJsonArray results = root.isArray() ? root.toArray() : members[key].toArray();
    const Escaping escaping = escapingOf(results);
    document.forEachObject(
        root.isArray() ? QString() : u'/' + key, results, builder,
        [&](const QJsonObject &json, const Place &place, qsizetype) {
            const auto text = [&](const QJsonValue &value) { return decoded(textOf(value), escaping); };
            Question question{.prompt = text(json["question"_L1]), .category = text(json["category"_L1])};
            builder.setLevel(question, text(json["difficulty"_L1]), place);
            for (const auto &wrong : json["incorrect_answers"_L1].toArray())
                question.options.append(text(wrong));
            const QString right = text(json["correct_answer"_L1]);
            // The file always lists the right one apart. Its place here varies, but not from one import to
            // the next.
            const bool isBoolean = question.options.size() == 1 && (right == u"True" || right == u"False");
            question.answer =
                isBoolean
                    ? int(right == u"False")
                    : static_cast<int>(question.fingerprint() / 1024 % quint64(question.options.size() + 1));
            question.options.insert(*question.answer, right);
            builder.add(std::move(question), place);
        });
}

void readGames(const Source &source, BankBuilder &builder)
{
    const JsonDocument document(source, builder);
    const QJsonArray games = document.root()["games"_L1].toArray();
    document.forEachObject(
        u"/games"_s, games, builder, [&](const QJsonObject &game, const Place &, qsizetype number) {
            builder.beginStage(double(number) / double(games.size()),
                               double(number + 1) / double(games.size()));
            const QJsonArray questions = game["questions"_L1].toArray();
            document.forEachObject(u"/games/%1/questions"_s.arg(number), questions, builder,
                                   [&](const QJsonObject &json, const Place &place, qsizetype index) {
                                       Question question{.prompt = textOf(json["question"_L1]),
                                                         .level = level::atPosition(index, questions.size())};
                                       for (const auto &option : json["content"_L1].toArray())
                                           question.options.append(textOf(option));
                                       const QString correct = textOf(json["correct"_L1]);
                                       question.answer = wholeNumber(correct);
                                       if (question.answer && *question.answer < question.options.size())
                                           builder.add(std::move(question), place);
                                       else
                                           builder.addWithAnswerText(std::move(question), correct, place);
                                   });
        });
}

} // namespace

Format openTriviaDbFormat()
{
    return {u"opentdb"_s,
            [](const Source &source) {
                return looksLikeJson(source) && source.opening().contains(u"\"incorrect_answers\"");
            },
            readOpenTriviaDb};
}

Format gamesJsonFormat()
{
    return {u"games-json"_s,
            [](const Source &source) {
                return looksLikeJson(source) && source.opening().contains(u"\"games\"")
                       && source.opening().contains(u"\"content\"");
            },
            readGames};
}

} // namespace hotseat
