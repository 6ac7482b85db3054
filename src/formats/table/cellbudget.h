#pragma once

#include "formats/sizelimits.h"
#include "formats/table/sheet.h"

namespace hotseat {

/// Keeps a workbook within the limits, where a few bytes can stand for a far, long or repeated cell.
class CellBudget
{
public:
    explicit CellBudget(BankBuilder &builder)
        : m_builder(builder)
    {
    }

    /// Puts a text in `count` cells from `column` on. Empty cells cost nothing until one follows them.
    void put(Row &row, qint64 column, const StyledText &cell, qint64 count = 1)
    {
        if (cell.text.isEmpty())
            return;
        if (column + count > limits::columns)
            return m_builder.fail(overLimit(Limit::Values));
        const qint64 added = std::max<qint64>(0, column + count - row.cells.size());
        const qint64 addedStyled =
            cell.isPlain() ? 0 : std::max<qint64>(0, column + count - row.styled.size());
        if (!spend(added + addedStyled,
                   (cell.insets.isEmpty() ? cell.text.size() : cell.text.size() + cell.plain().size())
                       * count))
            return;
        for (qint64 copy = 0; copy < count; ++copy)
            row.set(column + copy, cell);
    }

    bool spend(qint64 cells, qint64 characters)
    {
        m_cells += cells;
        m_characters += characters;
        if (m_cells > limits::values)
            m_builder.fail(overLimit(Limit::Values));
        if (m_characters > limits::unpackedCharacters)
            m_builder.fail(overLimit(Limit::UnpackedSize));
        return !m_builder.hasFailed();
    }

private:
    BankBuilder &m_builder;
    qint64 m_cells = 0;
    qint64 m_characters = 0;
};

} // namespace hotseat
