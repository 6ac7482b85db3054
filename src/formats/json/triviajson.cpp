#include "formats/json/triviajson.h"

#include "core/entities.h"
#include "core/level.h"
#include "formats/json/jsondocument.h"
#include "formats/plaintext.h"
#include "formats/sizelimits.h"
#include "formats/table/tablereader.h"
#include "formats/vocabulary.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

bool isJson(const Source &source)
{
    static const QRegularExpression start(uR"(^(\{\s*["}]|\[\s*[\[{\]]))"_s);
    return start.match(source.opening().left(1000).toString()).hasMatch();
}

/// The objects of a list with their places. Anything else in the list is reported.
template <typename Visit>
void forEachObject(const JsonDocument &document, const QString &path, const QJsonArray &list,
                   BankBuilder &builder, Visit visit)
{
    const QList<int> lines = document.linesOf(path);
    for (qsizetype index = 0; index < list.size() && builder.keepGoing(index, list.size()); ++index) {
        const Place place{lines.value(index)};
        if (list[index].isObject())
            visit(list[index].toObject(), place, index);
        else
            builder.leaveOut(
                place, QCoreApplication::translate("TriviaJson",
                                                   "entry %1 of the list is not a question. It was left out.")
                           .arg(index + 1));
    }
}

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
    forEachObject(
        document, root.isArray() ? QString() : u'/' + key, results, builder,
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
    forEachObject(
        document, u"/games"_s, games, builder, [&](const QJsonObject &game, const Place &, qsizetype number) {
            builder.beginStage(double(number) / double(games.size()),
                               double(number + 1) / double(games.size()));
            const QJsonArray questions = game["questions"_L1].toArray();
            forEachObject(document, u"/games/%1/questions"_s.arg(number), questions, builder,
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

/// Turns lists of objects into sheets: {"options": ["x", "y"]} gives the columns "options A" and "options B".
class Flattener
{
public:
    Flattener(const JsonDocument &document, BankBuilder &builder)
        : m_document(document)
        , m_builder(builder)
    {
    }

    Sheet flatten()
    {
        search(m_document.root(), {});
        m_sheet.unit = Place::Unit::Line;
        decodeEntities();
        if (!m_sheet.rows.isEmpty())
            m_sheet.rows.prepend({0, m_header});
        return m_sheet;
    }

private:
    /// A list that came from a web page has its quotes as entities. A quiz about HTML has them standing
    /// alone.
    void decodeEntities()
    {
        static const QRegularExpression inWords(uR"(\w&(quot|#0?39|apos|[lr][sd]quo);|&(quot|ldquo);\w)"_s);
        const auto isEscaped = [](const QString &cell) {
            return cell.contains(u'&') && cell.contains(inWords);
        };
        if (std::ranges::none_of(m_sheet.rows,
                                 [&](const Row &row) { return std::ranges::any_of(row.cells, isEscaped); }))
            return;
        for (Row &row : m_sheet.rows) {
            for (QString &cell : row.cells)
                cell = withEntitiesDecoded(cell);
        }
        m_builder.warnOfFile(QCoreApplication::translate(
            "TriviaJson", "HTML entities such as &quot; were read as the signs that they stand for."));
    }

    static bool isQuestion(const QJsonValue &value)
    {
        const QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member) {
            if (member->isString() && headingOf(member.key()).kind == Heading::Kind::Prompt)
                return true;
        }
        return false;
    }

    void search(const QJsonValue &value, const QString &path)
    {
        const QJsonArray list = value.toArray();
        if (!list.isEmpty() && isQuestion(list.first())) {
            return forEachObject(
                m_document, path, list, m_builder,
                [&](const QJsonObject &json, const Place &place, qsizetype) { addRow(json, place.line); });
        }
        const auto enter = [&](const QJsonValue &child, const QString &name) {
            if ((child.isArray() || child.isObject()) && m_builder.keepGoing(0, 1))
                search(child, path + u'/' + name.left(100));
        };
        for (qsizetype index = 0; index < list.size(); ++index)
            enter(list[index], QString::number(index));
        const QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member)
            enter(member.value(), member.key());
    }

    void put(Row &row, const QString &heading, const QString &text)
    {
        if (!m_columns.contains(heading)) {
            m_columns.insert(heading, m_header.size());
            m_header.append(heading);
        }
        m_cells += std::max<qsizetype>(0, m_columns[heading] + 1 - row.cells.size());
        if (m_header.size() > limits::columns || m_cells > limits::values)
            return m_builder.fail(overLimit(Limit::Values));
        row.cells.resize(std::max(row.cells.size(), m_columns[heading] + 1));
        row.cells[m_columns[heading]] = text;
    }

    void addRow(const QJsonObject &json, int line)
    {
        Row row{line, {}};
        for (auto member = json.begin(); member != json.end() && !m_builder.hasFailed(); ++member) {
            const QJsonValue value = member.value();
            if (!value.isArray() && !value.isObject()) {
                put(row, member.key(), textOf(value));
                continue;
            }
            QJsonArray items = value.toArray();
            for (const auto &item : value.toObject())
                items.append(item);
            const Heading::Kind kind = headingOf(member.key()).kind;
            if (kind == Heading::Kind::Correct || (kind == Heading::Kind::Answer && items.size() == 1)) {
                QStringList answers;
                for (const auto &item : std::as_const(items))
                    answers.append(textOf(item));
                put(row, member.key(), answers.join(u','));
            } else {
                addOptions(row, member.key(), items);
            }
        }
        m_sheet.add(std::move(row));
    }

    /// An option may be an object such as {"text": "Paris", "correct": true}.
    void addOptions(Row &row, const QString &key, const QJsonArray &items)
    {
        QStringList right;
        for (int index = 0; index < items.size(); ++index) {
            if (index == limits::options)
                return m_builder.warnOfFile(
                    QCoreApplication::translate("TriviaJson",
                                                "The list \"%1\" on line %2 was cut after %3 entries.")
                        .arg(excerpt(key), QString::number(row.line), QString::number(index)));
            QString text = textOf(items[index]);
            const QJsonObject option = items[index].toObject();
            for (auto member = option.begin(); member != option.end(); ++member) {
                if (member->toBool() && headingOf(member.key()).kind == Heading::Kind::Correct)
                    right.append(optionLetter(index));
                else if (member->isString() && (text.isEmpty() || member.key() == u"text"))
                    text = member->toString();
            }
            put(row, key + u' ' + optionLetter(index), text);
        }
        if (!right.isEmpty())
            put(row, u"correct letter"_s, right.join(u','));
    }

    const JsonDocument &m_document;
    BankBuilder &m_builder;
    Sheet m_sheet;
    QStringList m_header;
    QHash<QString, qsizetype> m_columns;
    qint64 m_cells = 0;
};

} // namespace

Format openTriviaDbFormat()
{
    return {u"opentdb"_s,
            [](const Source &source) {
                return isJson(source) && source.opening().contains(u"\"incorrect_answers\"");
            },
            readOpenTriviaDb};
}

Format gamesJsonFormat()
{
    return {u"games-json"_s,
            [](const Source &source) {
                return isJson(source) && source.opening().contains(u"\"games\"")
                       && source.opening().contains(u"\"content\"");
            },
            readGames};
}

Format otherJsonFormat()
{
    return {u"other-json"_s, isJson, [](const Source &source, BankBuilder &builder) {
                const JsonDocument document(source, builder);
                builder.beginStage(0, 0.6);
                readSheets({Flattener(document, builder).flatten()}, source.options, builder);
            }};
}

} // namespace hotseat
