#include "formats/text/stackedlines.h"

#include "formats/sizelimits.h"
#include "formats/table/sections.h"
#include "formats/table/tablereader.h"
#include "formats/text/linekinds.h"

namespace hotseat {

namespace {

/// Makes a row of every `period` lines, or with 0, of each block between blank lines.
Sheet stacked(const QList<TextLine> &lines, Place::Unit unit, qsizetype period)
{
    Sheet sheet{.unit = unit};
    Row row;
    for (const TextLine &line : lines) {
        if (period > 0 ? row.cells.size() == period
                       : line.followsBlank || row.cells.size() == limits::columns)
            sheet.add(std::exchange(row, {}));
        if (row.cells.isEmpty())
            row.line = line.number;
        QuizLine field{line};
        noteField(field);
        const bool isAnswer = field.kind == QuizLine::Kind::Answer && row.cells.size() > 2;
        row.set(row.cells.size(), isAnswer ? field.body() : line.trimmed());
    }
    sheet.add(row);
    return sheet;
}

} // namespace

std::optional<qsizetype> stackedPeriod(QList<TextLine> lines)
{
    constexpr qsizetype enough = 840; // A multiple of every period.
    lines.resize(std::min(lines.size(), enough));
    for (const qsizetype period : {0, 6, 5, 7, 8}) {
        if (period > 0 && (lines.size() % period != 0 || lines.size() < 2 * period))
            continue;
        const Sheet sheet = stacked(lines, Place::Unit::Line, period);
        const bool hasBlocks = sheet.rows.size() > 1 && std::ranges::all_of(sheet.rows, [](const Row &row) {
                                   return row.cells.size() < 12;
                               });
        const auto starred = std::ranges::count_if(
            sheet.rows, [](const Row &row) { return starredOption(row.cells.mid(1)).has_value(); });
        // A period that is too long puts a further prompt among the cells.
        const auto asksTwice = std::ranges::count_if(sheet.rows, [](const Row &row) {
            return std::ranges::count_if(row.cells, endsLikeQuestion) > 1;
        });
        const Likeness likeness =
            hasBlocks && 2 * asksTwice <= sheet.rows.size() ? likenessOf(sheet) : Likeness::None;
        if (likeness == Likeness::HasAnswers
            || (likeness == Likeness::Possible && starred * 2 > sheet.rows.size()))
            return period;
    }
    return std::nullopt;
}

void readStacked(const QList<TextLine> &lines, Place::Unit unit, const ReadOptions &options,
                 BankBuilder &builder)
{
    if (const std::optional<qsizetype> period = stackedPeriod(lines))
        readSheets({stacked(lines, unit, *period)}, options, builder);
}

} // namespace hotseat
