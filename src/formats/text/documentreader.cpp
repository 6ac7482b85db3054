#include "formats/text/documentreader.h"

#include "formats/table/flagcolumns.h"
#include "formats/table/flashcards.h"
#include "formats/table/packedcells.h"
#include "formats/table/pairlist.h"
#include "formats/table/sections.h"
#include "formats/table/tablereader.h"
#include "formats/text/stackedlines.h"
#include "formats/text/textreader.h"
#include "formats/text/typedformats.h"

namespace hotseat {

void readDocument(const Document &document, const ReadOptions &options, BankBuilder &builder)
{
    if (options.pairs) {
        const bool isInTables = isPairList(document.tables);
        return readPairs(isInTables ? document.tables : QList{pairsInLines(document.lines, document.unit)},
                         options, builder);
    }
    Likeness likeness = Likeness::None;
    qsizetype answeredRows = 0;
    for (const Sheet &table : document.tables) {
        const Likeness own = table.rows.isEmpty() || builder.hasFailed()
                                 ? Likeness::None
                                 : likenessOf(withAnswerColumn(table));
        likeness = std::max(likeness, own);
        answeredRows += own >= Likeness::HasAnswers ? table.rows.size() : 0;
    }
    builder.beginStage(stage::hasLines, stage::hasRows);
    if (readAsJson(document, options, builder) || readAsGift(document, options, builder))
        return;
    const Recognition text = recognise(document.lines, options, builder);
    // An answer key or a table of data may stand among many more questions in the text.
    const bool tablesWin = answeredRows > std::ranges::count(text.lines, 0, &QuizLine::option);
    builder.beginStage(stage::hasRows, 1);
    const bool isText =
        text.basis == OptionBasis::Labels
        || (text.basis == OptionBasis::Marking && std::ranges::none_of(document.tables, hasMarkedCells))
        || (text.basis == OptionBasis::Layout && likeness == Likeness::None
            && !stackedPeriod(document.lines));
    if (text.basis != OptionBasis::Labels && options.examples.isEmpty()
        && readAsCsv(document, options, builder))
        return;
    if (!document.tables.isEmpty() && (tablesWin || !isText))
        readSheets(document.tables, options, builder);
    else if (!isText && stackedPeriod(document.lines))
        readStacked(document.lines, document.unit, options, builder);
    else
        readRecognised(text, document.unit, options, builder);
    if (builder.isEmpty() && !builder.hasFailed()) {
        if (const QList sheets{pairsInLines(document.lines, document.unit)}; isPairList(sheets))
            readPairs(sheets, options, builder);
    }
}

void readWorkbook(const QList<Sheet> &sheets, const ReadOptions &options, BankBuilder &builder)
{
    const auto isTable = [](const Sheet &sheet) {
        return likenessOf(sheet) >= Likeness::HasHeader || hasMarkedCells(sheet);
    };
    if (builder.hasFailed() || options.pairs || !options.columns.isEmpty()
        || std::ranges::any_of(sheets, isTable))
        return readSheets(sheets, options, builder);
    Document document{.tables = sheets, .unit = Place::Unit::Row};
    for (const Sheet &sheet : sheets) {
        int previous = -1;
        for (const Row &row : sheet.rows) {
            StyledText line;
            for (qsizetype column = 0; column < std::max(row.cells.size(), row.styled.size()); ++column) {
                line.append(row.styledAt(column));
                line.append(u"\t");
            }
            line.setMathsApart();
            line.moveLeadingPicture();
            document.lines.append(
                {line.trimmed(), row.line, std::exchange(previous, row.line) != row.line - 1});
        }
    }
    readDocument(document, options, builder);
}

} // namespace hotseat
