#pragma once

#include "formats/readresult.h"

#include <QAbstractTableModel>

namespace hotseat {

/// The lines of a file, each with what became of it.
class SourceLineModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { RoleColumn, TextColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    static QString nameOf(SourceLine::Role role);

    void setLines(const QList<SourceLine> &lines);
    /// An unused, empty line for a row that is not there.
    SourceLine line(int row) const { return m_lines.value(row); }
    int unusedCount() const;

    /// These three give -1 for none.
    int firstRowOfQuestion(int question) const;
    int firstRowFromLine(int line) const;
    /// The start of the next run of unused lines, going round at the end.
    int nextUnusedRow(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    int rowAt(QList<SourceLine>::const_iterator line) const;
    bool isUnused(int row) const { return row >= 0 && m_lines[row].role == SourceLine::Role::Unused; }

    QList<SourceLine> m_lines;
};

} // namespace hotseat
