#include "core/questionjson.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

std::optional<int> optionalInt(const QJsonValue &json)
{
    return json.isDouble() ? std::optional(json.toInt()) : std::nullopt;
}

} // namespace

QJsonObject toJson(const Question &question)
{
    QJsonObject json{{u"prompt"_s, question.prompt},
                     {u"options"_s, QJsonArray::fromStringList(question.options)},
                     {u"answer"_s, question.answer ? optionLetter(*question.answer) : QJsonValue()},
                     {u"level"_s, question.level ? *question.level : QJsonValue()}};
    if (!question.id.isEmpty())
        json[u"id"] = question.id;
    if (question.number)
        json[u"number"] = *question.number;
    if (!question.category.isEmpty())
        json[u"category"] = question.category;
    if (!question.explanation.isEmpty())
        json[u"explanation"] = question.explanation;
    if (!question.picture.isEmpty()) {
        json[u"picture"] = QJsonObject{{u"alt"_s, question.picture.altText},
                                       {u"data"_s, QString::fromLatin1(question.picture.data.toBase64())}};
    }
    return json;
}

Question questionFromJson(const QJsonObject &json)
{
    const QJsonValue picture = json[u"picture"];
    Question question{.id = json[u"id"].toString(),
                      .number = optionalInt(json[u"number"]),
                      .prompt = json[u"prompt"].toString(),
                      .options = json[u"options"].toVariant().toStringList(),
                      .level = optionalInt(json[u"level"]),
                      .category = json[u"category"].toString(),
                      .explanation = json[u"explanation"].toString(),
                      .picture = {QByteArray::fromBase64(picture[u"data"].toString().toLatin1()),
                                  picture[u"alt"].toString()}};
    for (int option = 0; option < question.options.size(); ++option) {
        if (json[u"answer"] == optionLetter(option))
            question.answer = option;
    }
    return question;
}

} // namespace hotseat
