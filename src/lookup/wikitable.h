#pragma once

#include "lookup/statement.h"

#include <QStringList>

namespace hotseat::lookup {

/// Reads a table's source a line at a time, once its links and templates have been replaced.
class WikiTable
{
public:
    /// Takes a line that follows "{|". When that ends a row of data, it returns the row, with each value
    /// under its column's headings and with the cells that span down from earlier rows.
    Row read(const QString &line);
    /// With the last heading that spans the table.
    QString caption() const { return (m_caption + u' ' + m_subheading).trimmed(); }

private:
    struct SourceCell {
        QString text;
        bool isHeading = false;
        int columns = 1;
        int rows = 1;
    };

    void addCells(const QString &line);
    Row endRow();
    QList<SourceCell> placeInColumns(const QList<SourceCell> &cells);
    void takeHeadings(const QList<SourceCell> &columns);

    QString m_caption;
    QString m_subheading;
    QStringList m_headings;       ///< By column.
    QList<SourceCell> m_cells;    ///< Of the row being read.
    QList<SourceCell> m_spanning; ///< By column, with the number of rows that each has left.
    bool m_followsHeadings = false;
    bool m_isFirstRow = true;
};

} // namespace hotseat::lookup
