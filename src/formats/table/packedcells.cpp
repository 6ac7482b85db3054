#include "formats/table/packedcells.h"

#include "formats/sizelimits.h"
#include "formats/table/headers.h"
#include "formats/table/rowlayout.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// What stands before the options, and then each of them. Empty for a cell that has none.
using Unpacked = QList<StyledText>;

Unpacked unpackedAt(const StyledText &cell, const QList<qsizetype> &labelEdges)
{
    const QList<StyledText> pieces = labelEdges.size() >= 4 ? cell.cutAt(labelEdges) : QList<StyledText>();
    Unpacked texts;
    for (qsizetype piece = 0; piece < pieces.size(); piece += 2)
        texts.append(pieces[piece].trimmed());
    return texts;
}

/// Labels count only in the order of their alphabet, in one letter case and with one sign.
Unpacked labelledOptionsIn(const StyledText &cell)
{
    static const QRegularExpression label(
        uR"((?:[,;|]\s*)?(?<![\p{Lu}\p{Ll}\p{Nd}.])[(（]?([\p{Lu}\p{Ll}])([.)．、）:：]))"_s);
    QList<qsizetype> best;
    QHash<QString, QList<qsizetype>> runs;
    for (const QRegularExpressionMatch &match : label.globalMatch(cell.text)) {
        const QChar letter = match.capturedView(1)[0];
        const bool isDot = QStringView(u".．、").contains(match.capturedView(2));
        QList<qsizetype> &edges =
            runs[(letter.isUpper() ? u"A"_s : u"a"_s) + (isDot ? u"."_s : match.captured(2))];
        const std::optional<int> index = labelIndex(letter);
        // "Vitamin A." in a prompt is no label, as the real one shows.
        if (index == 0 && edges.size() == 2)
            edges.clear();
        if (index == edges.size() / 2)
            edges << match.capturedStart() << match.capturedEnd();
        if (edges.size() > best.size())
            best = edges;
    }
    return unpackedAt(cell, best);
}

StyledText starredIfRight(const StyledText &option, std::optional<bool> mark)
{
    StyledText text = StyledText::of(mark == true ? u"*"_s : QString());
    text.append(option);
    return text;
}

Unpacked markedOptionsIn(const StyledText &cell)
{
    static const QRegularExpression mark(uR"((?:^|[,;|\n])\s*(\p{L}{2,12}) ?[:：])"_s);
    QList<qsizetype> edges;
    QList<bool> marks;
    for (const QRegularExpressionMatch &match : mark.globalMatch(cell.text)) {
        if (const std::optional<bool> isRight = verdictOf(match.capturedView(1));
            isRight && marks.size() < limits::options) {
            edges << match.capturedStart() << match.capturedEnd();
            marks.append(*isRight);
        }
    }
    Unpacked texts = unpackedAt(cell, edges);
    for (qsizetype option = 1; option < texts.size(); ++option)
        texts[option] = starredIfRight(texts[option], marks[option - 1]);
    return texts;
}

Unpacked optionsIn(StyledText cell)
{
    if (cell.text.size() > limits::textLength)
        return {};
    cell.setMathsApart();
    const Unpacked labelled = labelledOptionsIn(cell);
    return labelled.isEmpty() ? markedOptionsIn(cell) : labelled;
}

void replaceCell(Row &row, qsizetype column, const QList<StyledText> &cells)
{
    Row wider{row.line};
    for (qsizetype old = 0; old < std::max(row.cells.size(), row.styled.size()); ++old) {
        for (const StyledText &cell : old == column ? cells : QList{row.styledAt(old)})
            wider.set(wider.cells.size(), cell);
    }
    row = wider;
}

Sheet withColumnUnpacked(const Sheet &sheet, qsizetype column)
{
    QList<Unpacked> unpacked;
    qsizetype width = 0;
    for (const Row &row : sheet.rows) {
        unpacked.append(optionsIn(row.styledAt(column)));
        width = std::max(width, unpacked.last().size());
    }
    const auto hasLead = [](const Unpacked &texts) { return !texts.value(0).text.isEmpty(); };
    const bool holdsPrompts = std::ranges::count_if(unpacked, hasLead) * 2
                              > std::ranges::count(unpacked, false, &Unpacked::isEmpty);
    Sheet result = sheet;
    result.rows.clear();
    bool isAboveQuestions = true;
    for (qsizetype index = 0; index < sheet.rows.size(); ++index) {
        Row row = sheet.rows[index];
        Unpacked cells = unpacked[index];
        isAboveQuestions &= cells.isEmpty();
        const Heading heading = isAboveQuestions ? headingOf(row.at(column)) : Heading();
        if (heading.hasWord && heading.isExact) {
            cells = {row.styledAt(column)};
            for (int option = 0; option < width - 1; ++option)
                cells.append(StyledText::of(optionHeading(option)));
        } else if (cells.isEmpty() && holdsPrompts) {
            cells = {row.styledAt(column)};
        } else if (!holdsPrompts && (cells.isEmpty() || hasLead(cells))) {
            cells = Unpacked(1) + splitOptions(row.styledAt(column));
        }
        // Options that have no column stay together, so that none is lost.
        for (; cells.size() > width; cells.removeLast()) {
            cells[cells.size() - 2].append(u", ");
            cells[cells.size() - 2].append(cells.last());
        }
        cells.resize(width);
        replaceCell(row, column, cells.mid(holdsPrompts ? 0 : 1));
        result.add(std::move(row));
    }
    return result;
}

/// For a row whose options each end in a mark, of which one says right. Their labels go too.
std::optional<Row> withMarksAsStar(Row row)
{
    static const QRegularExpression marked(uR"(^(\p{L}\) ?)?.*\S( ?[(\[](\p{L}{2,12})[)\]])$)"_s);
    QList<bool> marks;
    for (qsizetype column = 0; column < row.cells.size(); ++column) {
        if (!row.cells[column].endsWith(u')') && !row.cells[column].endsWith(u']'))
            continue;
        const StyledText cell = row.styledAt(column);
        const QRegularExpressionMatch match = marked.match(cell.text);
        if (const std::optional<bool> isRight = verdictOf(match.capturedView(3))) {
            marks.append(*isRight);
            const qsizetype label = match.capturedLength(1);
            row.set(column, starredIfRight(cell.mid(label, match.capturedStart(2) - label), isRight));
        }
    }
    return marks.size() >= 2 && marks.contains(false) ? std::optional(row) : std::nullopt;
}

template <typename Test>
bool holdsForMost(const Sheet &sheet, Test test)
{
    const Rows top = topOf(sheet.allRows());
    const auto count =
        std::ranges::count_if(top, [&](const Row &row) { return row.cells.size() >= 2 && test(row); });
    return count > 0 && count * 2 >= std::ssize(top);
}

} // namespace

bool hasMarkedCells(const Sheet &sheet)
{
    return holdsForMost(sheet, [](const Row &row) { return withMarksAsStar(row).has_value(); });
}

Sheet withCellsUnpacked(const Sheet &sheet)
{
    constexpr qsizetype lastColumn = 8;
    if (hasMarkedCells(sheet)) {
        Sheet result = sheet;
        for (Row &row : result.rows)
            row = withMarksAsStar(row).value_or(row);
        return result;
    }
    for (qsizetype column = 0; column <= lastColumn; ++column) {
        // With options in cells of their own, the labels in a prompt are those of its statements.
        if (holdsForMost(sheet, [&](const Row &row) {
                const Unpacked texts = optionsIn(row.styledAt(column));
                return !texts.isEmpty()
                       && (texts[0].text.isEmpty() ? column > 0 && row.cells.size() - column <= 6
                                                   : row.cells.size() - column <= 3);
            }))
            return withColumnUnpacked(sheet, column);
    }
    return sheet;
}

} // namespace hotseat
