#include "formats/table/tableformats.h"

#include "formats/sizelimits.h"
#include "formats/table/csvcell.h"
#include "formats/table/sections.h"
#include "formats/table/tablereader.h"
#include "formats/table/usualform.h"

#include <csv.h>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// libcsv, fed a line at a time so that each record knows its line.
class RecordParser
{
public:
    enum class Quotes { Strict, Lenient, Literal };

    RecordParser(char separator, Quotes quotes)
        : m_separator(static_cast<unsigned char>(separator))
        , m_quotes(quotes)
    {
        start();
    }
    ~RecordParser() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(RecordParser)

    /// False when the line breaks the rules for quotes.
    bool feed(QByteArrayView line)
    {
        const auto size = static_cast<size_t>(line.size());
        return csv_parse(&m_parser, line.data(), size, addCell, endRecord, this) == size
               && csv_parse(&m_parser, "\n", 1, addCell, endRecord, this) == 1;
    }

    bool isComplete() const { return m_isComplete; }

    QStringList take()
    {
        if (!std::exchange(m_isComplete, false)) {
            csv_free(&m_parser);
            start();
        }
        QStringList cells = std::exchange(m_cells, {});
        m_cells.reserve(cells.size());
        return cells;
    }

private:
    void start()
    {
        constexpr unsigned char neverInUtf8 = 0xFF;
        csv_init(&m_parser, CSV_REPALL_NL | (m_quotes == Quotes::Strict ? CSV_STRICT : 0));
        csv_set_delim(&m_parser, m_separator);
        csv_set_quote(&m_parser, m_quotes == Quotes::Literal ? neverInUtf8 : '"');
        csv_set_blk_size(&m_parser, 1 << 18);
        csv_set_space_func(&m_parser, [](unsigned char byte) { return int(byte == ' '); });
    }

    static void addCell(void *bytes, size_t size, void *parser)
    {
        QStringList &cells = static_cast<RecordParser *>(parser)->m_cells;
        QString cell =
            size > 0 ? QString::fromUtf8(static_cast<const char *>(bytes), qsizetype(size)) : QString();
        // Two ways in which programs keep Excel from computing a cell.
        if (cell.startsWith(u'\'') && startsLikeFormula(cell))
            cell.remove(0, 1);
        else if (cell.startsWith(u"=\"") && cell.indexOf(u'"', 2) == cell.size() - 1)
            cell = cell.sliced(2, cell.size() - 3);
        if (cells.size() <= limits::columns || size > 0)
            cells.append(std::move(cell));
    }

    static void endRecord(int, void *parser) { static_cast<RecordParser *>(parser)->m_isComplete = true; }

    csv_parser m_parser{};
    unsigned char m_separator;
    Quotes m_quotes;
    QStringList m_cells;
    bool m_isComplete = false;
};

QByteArrayView takeLine(QByteArrayView &text)
{
    const auto *end = std::ranges::find_if(text, [](char byte) { return byte == '\n' || byte == '\r'; });
    const QByteArrayView line(text.begin(), end);
    text = text.sliced(line.size());
    text = text.sliced(text.startsWith("\r\n") ? 2 : std::min<qsizetype>(1, text.size()));
    return line;
}

/// In a table of Markdown.
void applyBold(Row &row)
{
    for (qsizetype column = 0; column < row.cells.size(); ++column) {
        const QString cell = row.cells[column].trimmed();
        if (cell.size() > 4 && cell.startsWith(u"**") && cell.endsWith(u"**") && cell.count(u'*') == 4) {
            row.cells[column] = cell.sliced(2, cell.size() - 4);
            row.setLook(column, standout::bold);
        }
    }
}

Sheet parse(QByteArrayView text, QChar separator, BankBuilder &builder)
{
    using Quotes = RecordParser::Quotes;
    Sheet sheet{.separator = separator, .unit = Place::Unit::Line};
    RecordParser strict(separator.toLatin1(), Quotes::Strict);
    RecordParser lenient(separator.toLatin1(), Quotes::Lenient);
    RecordParser literal(separator.toLatin1(), Quotes::Literal);
    const qsizetype size = text.size();
    qsizetype width = 0;
    for (int line = 1; !text.isEmpty() && builder.keepGoing(size - text.size(), size);) {
        const QByteArrayView first = takeLine(text);
        QByteArrayView rest = text;
        int lines = 1;
        bool isValid = strict.feed(first);
        for (; isValid && !strict.isComplete() && !rest.isEmpty()
               && text.size() - rest.size() < limits::mebibyte;
             ++lines)
            isValid = strict.feed(takeLine(rest));
        isValid &= strict.isComplete();
        Row row{line, strict.take()};
        if (isValid) {
            text = rest;
            line += lines;
            width = row.cells.size() > 2 ? row.cells.size() : width;
        } else {
            // A stray quote must not swallow the rows below, so this line is read alone.
            const bool isClosed = lenient.feed(first) && lenient.isComplete();
            literal.feed(first);
            const QStringList quoted = lenient.take();
            const QStringList plain = literal.take();
            const bool plainFitsBetter = plain.size() == width && quoted.size() != width;
            row.cells = isClosed && !plainFitsBetter ? quoted : plain;
            ++line;
        }
        if (separator == u'|' && first.startsWith('|'))
            applyBold(row);
        if (row.cells.size() > limits::columns + 1)
            builder.fail(overLimit(Limit::Values));
        sheet.add(std::move(row));
        if (sheet.rows.size() > limits::items + 1)
            builder.fail(overLimit(Limit::Items));
    }
    return sheet;
}

struct Choice {
    QChar separator = u',';
    Likeness likeness = Likeness::None;
};

Choice chooseSeparator(const Source &source, QStringView candidates)
{
    constexpr qsizetype enough = 32'000;
    QByteArray start = QStringView(source.text).left(enough).toUtf8();
    if (source.text.size() > enough)
        start.truncate(std::max({start.lastIndexOf('\n'), start.lastIndexOf('\r'), start.size() / 2}));
    Choice best{source.options.separator.value_or(u',')};
    for (const QChar separator :
         source.options.separator ? QStringView(&*source.options.separator, 1) : candidates) {
        if (!start.contains(separator.toLatin1()))
            continue;
        BankBuilder unused;
        const Sheet sheet = parse(start, separator, unused);
        const Likeness likeness = likenessOf(inUsualForm(sheet));
        const bool isUsual = usualSeparators.contains(separator);
        if (likeness > best.likeness && (isUsual || likeness >= Likeness::HasHeader))
            best = {separator, likeness};
        // With nothing else to go by, the preview should still show cells.
        else if (best.likeness == Likeness::None && isUsual
                 && start.count(separator.toLatin1()) > start.count(best.separator.toLatin1()))
            best.separator = separator;
    }
    return best;
}

constexpr QStringView allSeparators = u"\t;|,#~^:@/$*%&_";

void readWith(QChar separator, const Source &source, BankBuilder &builder)
{
    builder.beginStage(0, stage::hasRows);
    readSheets({separatedCells(source, separator, builder)}, source.options, builder);
}

} // namespace

Sheet separatedCells(const Source &source, QChar separator, BankBuilder &builder)
{
    const QByteArray converted = source.utf8.isEmpty() ? source.text.toUtf8() : QByteArray();
    const QByteArrayView text = source.utf8.isEmpty() ? QByteArrayView(converted) : source.utf8;
    if (std::ranges::count(text, separator.toLatin1()) > limits::values)
        builder.fail(overLimit(Limit::Values));
    return parse(text, separator, builder);
}

Format csvFormat()
{
    return {u"csv"_s,
            [](const Source &source) {
                return chooseSeparator(source, usualSeparators).likeness >= Likeness::HasAnswers;
            },
            [](const Source &source, BankBuilder &builder) {
                readWith(chooseSeparator(source, usualSeparators).separator, source, builder);
            },
            writeCsv,
            QCoreApplication::translate("Csv", "CSV table"),
            u"csv"_s,
            beyondPlainWords};
}

Format looseCsvFormat()
{
    return {u"csv"_s,
            [](const Source &source) {
                const ReadOptions &options = source.options;
                return !source.text.isEmpty()
                       && (options.separator || options.hasHeader || !options.columns.isEmpty()
                           || chooseSeparator(source, allSeparators).likeness != Likeness::None);
            },
            [](const Source &source, BankBuilder &builder) {
                readWith(chooseSeparator(source, allSeparators).separator, source, builder);
            }};
}

} // namespace hotseat
