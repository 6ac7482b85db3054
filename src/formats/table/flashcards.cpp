#include "formats/table/flashcards.h"

#include "formats/markup/html.h"
#include "formats/plaintext.h"
#include "formats/sizelimits.h"
#include "formats/table/columnguess.h"
#include "formats/table/pairlist.h"
#include "formats/table/sections.h"
#include "formats/table/tableformats.h"
#include "formats/table/tablereader.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr qsizetype linesToJudgeBy = 200;

/// The run of signs that most lines have, and if possible only once. Empty when there is none.
QString signsBetweenSides(const QStringList &lines)
{
    // A hyphen or a slash inside a word separates nothing.
    static const QRegularExpression signs(uR"(\t| [-/] |[-–—=:;,|/\\#*~>→：，]{2,}|[–—=:;,|#~→：，])"_s);
    QMap<QString, int> scores;
    for (const QString &line : lines) {
        QHash<QString, int> counts;
        for (const QRegularExpressionMatch &match :
             signs.globalMatch(line.trimmed().left(limits::textLength)))
            ++counts[match.captured()];
        for (auto sign = counts.cbegin(); sign != counts.cend(); ++sign)
            scores[sign.key()] += *sign == 1 || sign.key() == u"\t" ? 4 : 3;
    }
    // A comma is the likeliest to be a part of the text, and a tab the least likely.
    if (scores.value(u"\t"_s) >= 3 * lines.size())
        return u"\t"_s;
    scores[u","_s] -= 1;
    const auto best = std::max_element(scores.cbegin(), scores.cend());
    return *best >= 2 * lines.size() ? best.key() : QString();
}

/// Takes "1. " or a bullet off the rows, if most have one.
void dropListLabels(QList<TextLine> &lines)
{
    static const QRegularExpression label(uR"(^\s*(\d{1,6}[.)]|[•*-])\s+(?=\S.*\t|[^\t]+$))"_s);
    const auto lengthIn = [](const TextLine &line) { return label.match(line.text).capturedLength(); };
    if (std::ranges::count_if(lines, lengthIn) * 4 < lines.size() * 3)
        return;
    for (TextLine &line : lines)
        line.remove(0, lengthIn(line));
}

/// The fields of Anki's notes are HTML, with "[sound:…]" for a clip.
void decodeFields(Sheet &sheet, BankBuilder &builder)
{
    static const QRegularExpression sound(uR"(\[sound:([^\]"]+)\])"_s);
    for (Row &row : sheet.rows) {
        for (qsizetype column = 0; column < row.cells.size() && !builder.hasFailed(); ++column) {
            QString html = row.cells[column];
            row.set(column, styledTextOfHtml(html.replace(sound, uR"(<audio src="\1"></audio>)"_s), builder));
        }
    }
}

/// "{{c1::Paris}} is in France" is a card by itself.
void openClozes(Sheet &sheet)
{
    static const QRegularExpression gap(uR"(\{\{c\d+::(.*?)(?:::[^{}]*)?\}\})"_s);
    for (Row &row : sheet.rows) {
        const QString text = row.cells.value(0);
        const QRegularExpressionMatch first = gap.match(text);
        if (!first.hasMatch())
            continue;
        QString prompt = text.left(first.capturedStart()) + gapMark + text.mid(first.capturedEnd());
        row.cells = QStringList{prompt.replace(gap, uR"(\1)"_s), first.captured(1)} + row.cells.mid(1);
        row.styled.clear();
    }
}

QHash<QString, QString> ankiHeaderOf(QStringView text)
{
    static const QRegularExpression entry(
        uR"(^#(separator|html|columns|tags|deck|notetype|if matches|(?:tags|deck|notetype|guid) column):(.*))"_s);
    QHash<QString, QString> header;
    for (const QStringView line : splitLines(text.left(limits::textLength))) {
        const QRegularExpressionMatch match = entry.match(line.toString());
        if (!match.hasMatch())
            break;
        header.insert(match.captured(1), match.captured(2));
    }
    return header;
}

QChar ankiSeparator(const QString &name)
{
    const QHash<QString, QChar> named{{u"comma"_s, u','},
                                      {u"semicolon"_s, u';'},
                                      {u"space"_s, u' '},
                                      {u"pipe"_s, u'|'},
                                      {u"colon"_s, u':'}};
    return name.size() == 1 && name[0].unicode() < 0x80 ? name[0]
                                                        : named.value(name.trimmed().toLower(), u'\t');
}

void readAnki(const Source &source, BankBuilder &builder)
{
    const QHash<QString, QString> header = ankiHeaderOf(source.text);
    const QChar separator = source.options.separator.value_or(ankiSeparator(header[u"separator"_s]));
    QList<int> notFields;
    for (auto entry = header.cbegin(); entry != header.cend(); ++entry) {
        if (entry.key().endsWith(u" column"))
            notFields.append(entry->toInt() - 1);
    }
    std::ranges::sort(notFields, std::greater());
    Sheet sheet = separatedCells(source, separator, builder);
    for (Row &row : std::exchange(sheet.rows, {})) {
        if (row.line <= header.size() && !row.cells[0].startsWith(u"#columns:"))
            continue;
        if (row.line <= header.size()) {
            row.cells = header[u"columns"_s].split(separator);
            sheet.hasOurHeader = true;
        }
        for (const int column : std::as_const(notFields)) {
            if (column >= 0 && column < row.cells.size())
                row.cells.removeAt(column);
        }
        sheet.add(std::move(row));
    }
    if (header[u"html"_s].trimmed() == u"true")
        decodeFields(sheet, builder);
    openClozes(sheet);
    if (sheet.rows.isEmpty() || builder.hasFailed())
        return;
    if (likenessOf(sheet) >= Likeness::HasAnswers || !source.options.columns.isEmpty())
        readSheets({sheet}, source.options, builder);
    else
        readPairs({sheet}, source.options, builder);
}

/// Quizlet can also put all cards on one line, with semicolons between them.
QList<TextLine> cardLines(QStringView text)
{
    const bool isOneLine = countLines(text.trimmed()) == 1 && text.count(u';') > 2;
    QList<TextLine> lines;
    int number = 0;
    for (const QStringView line : isOneLine ? text.split(u';') : splitLines(text)) {
        number = isOneLine ? 1 : number + 1;
        if (!isBlank(line))
            lines.append({StyledText::of(line.toString()), number});
    }
    return lines;
}

/// The sign that parts nearly all lines into as many cells, if there are more than two. Dashes in them are
/// text.
std::optional<QChar> separatorOfTable(const Source &source)
{
    const Source start{source.opening().left(limits::textLength).toString()};
    for (const QChar separator : QStringView(u";,|")) {
        BankBuilder unused;
        const QList<Row> rows = separatedCells(start, separator, unused).rows;
        const qsizetype width = usualWidth(rows);
        const auto alike = std::ranges::count(rows, width, [](const Row &row) { return row.cells.size(); });
        if (width > 2 && alike > 4 && 10 * alike > 9 * rows.size())
            return separator;
    }
    return std::nullopt;
}

Sheet pairsInText(const Source &source, BankBuilder &builder)
{
    static const QRegularExpression html(uR"(<br ?/?>|</(div|b|i|span)>|&nbsp;|<img src=|\[sound:)"_s);
    if (!isWithinProseLimit(source.text, builder))
        return {};
    const QList<TextLine> lines = cardLines(source.text);
    Sheet sheet = pairsInLines(lines, Place::Unit::Line);
    std::optional<QChar> separator = source.options.separator ? source.options.separator : sheet.separator;
    if (!separator)
        separator = separatorOfTable(source);
    if (separator && !lines.isEmpty() && lines.last().number > 1) {
        // A spreadsheet quotes its cells and may have more columns. Quizlet leaves commas in the second side.
        const Sheet cells = separatedCells(source, *separator, builder);
        const auto wide =
            std::ranges::count_if(cells.rows, [](const Row &row) { return row.cells.size() > 2; });
        const bool isQuoted =
            source.text.startsWith(u'"') || source.text.contains(QString(*separator) + u'"');
        if (source.options.separator || isQuoted || wide * 4 > cells.rows.size() * 3
            || (wide > 0 && separator == u'\t'))
            sheet = cells;
    }
    const auto hasHtml = [](const Row &row) { return row.cells.join(u' ').contains(html); };
    // Older versions of Anki write no header. One card with a tag may well be about that tag.
    if (sheet.separator == u'\t' && std::ranges::count_if(sheet.rows, hasHtml) * 4 > sheet.rows.size() + 4)
        decodeFields(sheet, builder);
    return sheet;
}

Sheet firstPairsIn(const Source &source)
{
    BankBuilder unused;
    return pairsInText({source.opening().left(limits::textLength).toString()}, unused);
}

/// Numbered questions have a tab after each label too, and statements may have one before True or False.
bool isSurelyPairs(const Sheet &sheet)
{
    static const QRegularExpression label = unicodePattern(uR"(^\W*(\p{L}{0,8} ?\d+|\p{L})?\W*$)"_s);
    QSet<QString> fronts;
    for (const Row &row : sheet.rows) {
        if (row.cells.size() == 2 && !row.cells[0].contains(label) && row.cells[1].size() > 1
            && !truthOf(row.cells[1]) && !QStringView(u".)").contains(row.cells[0][1]))
            fronts.insert(row.cells[0]);
    }
    return sheet.separator == u'\t' && fronts.size() >= 3 && fronts.size() * 10 >= sheet.rows.size() * 8;
}

void readPairsInText(const Source &source, BankBuilder &builder)
{
    builder.beginStage(0, stage::hasRows);
    readPairs({pairsInText(source, builder)}, source.options, builder);
}

} // namespace

Sheet pairsInLines(const QList<TextLine> &written, Place::Unit unit)
{
    QList<TextLine> lines = written;
    dropListLabels(lines);
    QStringList sample;
    for (const TextLine &line : lines.mid(0, linesToJudgeBy))
        sample.append(line.text);
    const QString signs = signsBetweenSides(sample);
    Sheet sheet{.unit = unit};
    if (signs.isEmpty())
        return sheet;
    if (signs.size() == 1 && usualSeparators.contains(signs[0]))
        sheet.separator = signs[0];
    for (const TextLine &line : std::as_const(lines)) {
        const StyledText text = line.trimmed();
        const qsizetype at = text.text.indexOf(signs);
        Row row{line.number};
        row.set(0, text.mid(0, at).trimmed());
        if (at >= 0)
            row.set(1, text.mid(at + signs.size()).trimmed());
        sheet.add(std::move(row));
    }
    return sheet;
}

Format ankiFormat()
{
    return {u"anki"_s, [](const Source &source) { return !ankiHeaderOf(source.text).isEmpty(); }, readAnki};
}

Format pairsFormat()
{
    return {u"pairs"_s,
            [](const Source &source) {
                const ReadOptions &options = source.options;
                return !source.text.isEmpty()
                       && (options.pairs
                           || (options.columns.isEmpty() && options.examples.isEmpty()
                               && isSurelyPairs(firstPairsIn(source))));
            },
            readPairsInText};
}

Format loosePairsFormat()
{
    return {u"pairs"_s, [](const Source &source) { return isPairList({firstPairsIn(source)}); },
            readPairsInText};
}

} // namespace hotseat
