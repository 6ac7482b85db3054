#include "formats/json/jsonformats.h"

#include "core/entities.h"
#include "formats/json/jsondocument.h"
#include "formats/plaintext.h"
#include "formats/sizelimits.h"
#include "formats/table/headers.h"
#include "formats/table/tablereader.h"
#include "formats/vocabulary.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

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
            return m_document.forEachObject(
                path, list, m_builder,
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
            put(row, answerHeading, right.join(u','));
    }

    const JsonDocument &m_document;
    BankBuilder &m_builder;
    Sheet m_sheet;
    QStringList m_header;
    QHash<QString, qsizetype> m_columns;
    qint64 m_cells = 0;
};

} // namespace

Format otherJsonFormat()
{
    return {u"other-json"_s, looksLikeJson, [](const Source &source, BankBuilder &builder) {
                const JsonDocument document(source, builder);
                builder.beginStage(0, stage::hasRows);
                readSheets({Flattener(document, builder).flatten()}, source.options, builder);
            }};
}

} // namespace hotseat
