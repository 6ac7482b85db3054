#pragma once

#include <QList>
#include <QString>

namespace hotseat::lookup {

/// A value with the name of its infobox field or the heading of its column.
struct Cell {
    QString label;
    QString value;
};

using Row = QList<Cell>;

/// One thing that a page says about its subject: a paragraph, or a row of an infobox or a table.
struct Statement {
    QString heading; ///< That of its section, with a table's caption.
    QString prose;   ///< Empty for a row.
    Row row;
};

} // namespace hotseat::lookup
