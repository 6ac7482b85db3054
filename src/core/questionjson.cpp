#include "core/questionjson.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

std::optional<int> optionalInt(const QJsonValue &json)
{
    return json.isDouble() ? std::optional(json.toInt()) : std::nullopt;
}

/// The library keeps a picture's bytes elsewhere, so there it has only its description.
QJsonObject toJson(const Picture &picture)
{
    QJsonObject json{{u"alt"_s, picture.altText}};
    if (!picture.isEmpty())
        json.insert("data"_L1, QString::fromLatin1(picture.data.toBase64()));
    return json;
}

Picture pictureFromJson(const QJsonValue &json)
{
    if (!json.isObject())
        return {};
    return {QByteArray::fromBase64(json["data"_L1].toString().toLatin1()), json["alt"_L1].toString()};
}

} // namespace

// The keys come in the alphabet's order, in which a QJsonObject takes them quickest.
QJsonObject toJson(const Question &question)
{
    QJsonObject json;
    const auto addText = [&json](QLatin1StringView key, const QString &text) {
        if (!text.isEmpty())
            json.insert(key, text);
    };
    json.insert("answer"_L1, question.answer ? optionLetter(*question.answer) : QJsonValue());
    addText("category"_L1, question.category);
    addText("explanation"_L1, question.explanation);
    addText("id"_L1, question.id);
    json.insert("level"_L1, question.level ? *question.level : QJsonValue());
    if (question.number)
        json.insert("number"_L1, *question.number);
    json.insert("options"_L1, QJsonArray::fromStringList(question.options));
    if (question.picture != Picture())
        json.insert("picture"_L1, toJson(question.picture));
    json.insert("prompt"_L1, question.prompt);
    return json;
}

Question questionFromJson(const QJsonObject &json)
{
    Question question{.id = json["id"_L1].toString(),
                      .number = optionalInt(json["number"_L1]),
                      .prompt = json["prompt"_L1].toString(),
                      .level = optionalInt(json["level"_L1]),
                      .category = json["category"_L1].toString(),
                      .explanation = json["explanation"_L1].toString(),
                      .picture = pictureFromJson(json["picture"_L1])};
    const QJsonArray options = json["options"_L1].toArray();
    question.options.reserve(options.size());
    for (const auto &option : options)
        question.options.append(option.toString());
    const QString answer = json["answer"_L1].toString();
    for (int option = 0; option < question.options.size() && !question.answer; ++option) {
        if (answer == optionLetter(option))
            question.answer = option;
    }
    return question;
}

} // namespace hotseat
