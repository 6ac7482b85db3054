#include "formats/json/jsondocument.h"

#include "formats/plaintext.h"
#include "formats/sizelimits.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

struct OpenValue {
    bool isArray = false;
    QByteArrayView key; ///< In an object: the member that is being read.
    int elements = 0;
    QList<int> lines;
    bool holdsObjects = false;
};

qsizetype closingQuote(QByteArrayView json, qsizetype opening)
{
    qsizetype at = opening + 1;
    while (at < json.size() && json[at] != '"')
        at += json[at] == '\\' ? 2 : 1;
    return std::min(at, json.size());
}

QByteArray pathOf(const QList<OpenValue> &parents)
{
    QByteArray path;
    for (const OpenValue &parent : parents)
        path += '/' + (parent.isArray ? QByteArray::number(parent.elements - 1) : parent.key.toByteArray());
    return path;
}

} // namespace

JsonDocument::JsonDocument(const Source &source, BankBuilder &builder)
{
    const QByteArray json = source.utf8.isEmpty()
                                ? source.text.toUtf8()
                                : QByteArray::fromRawData(source.utf8.data(), source.utf8.size());
    outline(json, builder);
    if (builder.hasFailed())
        return;

    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError) {
        builder.fail({ReadFailure::Cause::Damaged, countLines(QString::fromUtf8(json.left(error.offset - 1))),
                      QCoreApplication::translate(
                          "JsonDocument", "The JSON is damaged (%1). Look for a missing or extra comma, "
                                          "quote or bracket at or just before this place.")
                          .arg(error.errorString())});
    }
    m_root = document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

// QJsonDocument keeps no positions and has no limit on memory, so this pass supplies both.
void JsonDocument::outline(QByteArrayView json, BankBuilder &builder)
{
    constexpr qsizetype deepestList = 3;
    constexpr qsizetype longestKey = 100;
    QList<OpenValue> open;
    bool startsMember = false;
    int line = 1;
    int values = 0;
    for (qsizetype at = 0; at < json.size(); ++at) {
        const char character = json[at];
        if (character == '\n' || (character == '\r' && !json.sliced(at).startsWith("\r\n")))
            ++line;
        if (static_cast<uchar>(character) <= ' ')
            continue;

        const bool isFirst = std::exchange(startsMember, false) && !open.isEmpty();
        if (isFirst && ++values > limits::values)
            return builder.fail(overLimit(Limit::Values));
        if (isFirst && open.last().isArray) {
            ++open.last().elements;
            open.last().holdsObjects |= character == '{';
            if (open.size() <= deepestList + 1)
                open.last().lines.append(line);
        }

        if (character == '"') {
            const qsizetype end = closingQuote(json, at);
            if (isFirst && !open.last().isArray)
                open.last().key = json.sliced(at + 1, std::min(end - at - 1, longestKey));
            at = end;
        } else if (character == '[' || character == '{') {
            open.append(OpenValue{.isArray = character == '['});
            if (open.size() > limits::nesting)
                return builder.fail(overLimit(Limit::Nesting));
            startsMember = true;
        } else if ((character == ']' || character == '}') && !open.isEmpty()) {
            const OpenValue closed = open.takeLast();
            if (closed.holdsObjects && !closed.lines.isEmpty() && m_lines.size() < limits::items)
                m_lines.insert(pathOf(open), closed.lines);
        } else if (character == ',') {
            startsMember = true;
        }
    }
}

void JsonDocument::forEachObject(const QString &path, const QJsonArray &list, BankBuilder &builder,
                                 const Visit &visit) const
{
    const QList<int> lines = m_lines.value(path.toUtf8());
    for (qsizetype index = 0; index < list.size() && builder.keepGoing(index, list.size()); ++index) {
        const Place place{lines.value(index)};
        if (list[index].isObject())
            visit(list[index].toObject(), place, index);
        else
            builder.leaveOut(
                place, QCoreApplication::translate("JsonBank",
                                                   "entry %1 of the list is not a question. It was left out.")
                           .arg(index + 1));
    }
}

bool looksLikeJson(const Source &source)
{
    static const QRegularExpression start(QStringLiteral(R"(^(\{\s*["}]|\[\s*[\[{\]]))"));
    return start.match(source.opening().left(1000).toString()).hasMatch();
}

QString textOf(const QJsonValue &value)
{
    if (value.isDouble())
        return QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest);
    if (value.isBool())
        return value.toBool() ? u"True"_s : u"False"_s;
    return value.toString();
}

} // namespace hotseat
