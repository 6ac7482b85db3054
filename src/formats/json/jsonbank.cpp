#include "formats/json/jsonformats.h"

#include "core/questionjson.h"
#include "formats/json/bankquestion.h"
#include "formats/json/jsondocument.h"
#include "formats/plaintext.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

struct JsonBank {
    Q_DECLARE_TR_FUNCTIONS(JsonBank)
};

constexpr QLatin1StringView formatName("hotseat-bank");
constexpr int newestVersion = 2;

void read(const Source &source, BankBuilder &builder)
{
    builder.takeTextsAsStored();
    builder.expectAnswersInOnePlace();
    const JsonDocument document(source, builder);
    if (builder.hasFailed())
        return;
    const QJsonValue &root = document.root();
    if (const QString found = textOf(root["version"_L1]); found.toDouble() > newestVersion) {
        return builder.fail(
            {ReadFailure::Cause::NewerVersion, 0,
             JsonBank::tr("This bank was saved by a newer Hot Seat (format version %1; this one "
                          "reads version %2). Update Hot Seat to open it.")
                 .arg(excerpt(found), QString::number(newestVersion))});
    }
    if (!root["questions"_L1].isArray()) {
        return builder.fail(
            {ReadFailure::Cause::Damaged, 0,
             JsonBank::tr("The bank has no \"questions\" list. Add one, or export the bank again.")});
    }

    builder.bank().title = textOf(root["title"_L1]);
    builder.bank().language = textOf(root["language"_L1]);
    document.forEachObject(u"/questions"_s, root["questions"_L1].toArray(), builder,
                           [&](const QJsonObject &json, const Place &place, qsizetype) {
                               addBankQuestion(json, place, builder);
                           });
}

bool recognises(const Source &source)
{
    return source.opening().startsWith(u'{') && source.text.contains(u'"' + formatName + u'"');
}

QByteArray quoted(const QString &text)
{
    QByteArray json = "\"";
    for (const char byte : text.toUtf8()) {
        if (byte == '"' || byte == '\\')
            json.append('\\').append(byte);
        else if (byte == '\n')
            json += "\\n";
        else if (static_cast<uchar>(byte) < ' ')
            json += "\\u00" + QByteArray(1, byte).toHex();
        else
            json += byte;
    }
    return json + '"';
}

QByteArray onOneLine(const QJsonValue &value)
{
    if (value.isString())
        return quoted(value.toString());
    QByteArrayList parts;
    if (value.isArray()) {
        for (const auto &element : value.toArray())
            parts.append(onOneLine(element));
        return '[' + parts.join(", ") + ']';
    }
    if (value.isObject()) {
        for (const QString &key : value.toObject().keys())
            parts.append(quoted(key) + ": " + onOneLine(value[key]));
        return '{' + parts.join(", ") + '}';
    }
    return value.isNull() ? "null"_ba : textOf(value).toLower().toLatin1();
}

// QJsonDocument would sort the keys and give each option a line; people edit these files by hand.
QByteArray written(const Question &question)
{
    static const QStringList firstKeys{u"id"_s,      u"number"_s, u"kind"_s, u"prompt"_s,
                                       u"options"_s, u"answer"_s, u"level"_s};
    const QJsonObject json = toJson(question);
    QStringList keys = firstKeys + json.keys();
    keys.removeDuplicates();
    QByteArrayList members;
    for (const QString &key : std::as_const(keys)) {
        if (json.contains(key))
            members.append(quoted(key) + ": " + onOneLine(json[key]));
    }
    return "    {\n      " + members.join(",\n      ") + "\n    }";
}

MaybeError write(const Bank &bank, const ByteSink &sink)
{
    int version = 1;
    for (const Question &question : bank.questions)
        version = std::max(version, bankVersionFor(question));
    QByteArray json = "{\n  \"format\": " + quoted(formatName) + ",\n  \"version\": "
                      + QByteArray::number(version) + ",\n  \"title\": " + quoted(bank.title) + ",\n";
    if (!bank.language.isEmpty())
        json += "  \"language\": " + quoted(bank.language) + ",\n";
    json += "  \"questions\": [";
    const char *separator = "\n";
    for (const Question &question : bank.questions) {
        json += std::exchange(separator, ",\n") + written(question);
        if (const MaybeError error = sink(std::exchange(json, {})))
            return error;
    }
    return sink(json + "\n  ]\n}\n");
}

} // namespace

Format jsonFormat()
{
    return {u"json"_s, recognises, read, write, JsonBank::tr("Hot Seat bank"), u"json"_s, {}};
}

} // namespace hotseat
