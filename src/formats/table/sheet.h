#pragma once

#include "formats/markup/styledtext.h"

#include <span>

namespace hotseat {

struct Row {
    int line = 0;
    QStringList cells; ///< Trimmed, and without the empty ones at the end.
    /// The cells with their looks, formulas and pictures. Those that have none are empty, or left off the
    /// end.
    QList<StyledText> styled;
    QList<Standouts>
        looks; ///< The marks of whole cells of a workbook, which are no emphasis. Most rows have none.

    void set(qsizetype column, const StyledText &cell)
    {
        cells.resize(std::max(cells.size(), column + 1));
        cells[column] = cell.plain();
        if (!cell.isPlain() || column < styled.size()) {
            styled.resize(std::max(styled.size(), column + 1));
            styled[column] = cell.trimmed();
        }
    }
    void setLook(qsizetype column, Standouts marks)
    {
        if (marks != 0 && column < cells.size() && column >= looks.size()) {
            looks.resize(column);
            looks.append(marks);
        }
    }
    StyledText styledAt(qsizetype column) const
    {
        const bool isStyled = column >= 0 && column < styled.size() && !styled[column].text.isEmpty();
        return isStyled ? styled[column] : StyledText::of(cells.value(column));
    }
    QStringView at(qsizetype column) const
    {
        return column >= 0 && column < cells.size() ? QStringView(cells[column]) : QStringView();
    }
    qsizetype filledCells() const { return cells.size() - cells.count(QString()); }
};

using Rows = std::span<const Row>;

/// A header is looked for in this many rows from the top.
constexpr size_t mostTitleRows = 25;

inline Rows rowsOf(const QList<Row> &rows)
{
    return {rows.constData(), static_cast<size_t>(rows.size())};
}

inline Rows topOf(Rows rows, size_t most = mostTitleRows)
{
    return rows.first(std::min(rows.size(), most));
}

/// A table's cells as its author saw them, whatever kind of file they came from.
struct Sheet {
    QString name;
    QList<Row> rows; ///< None of them empty.
    std::optional<QChar> separator;
    Place::Unit unit = Place::Unit::Row;
    bool hasOurHeader = false; ///< See withAnswerColumn().

    Rows allRows() const { return rowsOf(rows); }

    /// Tidies a row, and keeps it unless it is empty.
    void add(Row row)
    {
        for (QString &cell : row.cells)
            cell = std::move(cell).trimmed();
        while (!row.cells.isEmpty() && row.cells.constLast().isEmpty())
            row.cells.removeLast();
        if (!row.cells.isEmpty())
            rows.append(std::move(row));
    }
};

} // namespace hotseat
