#pragma once

#include "core/result.h"

#include <QVariant>

namespace hotseat {

/// Makes an xlsx file, one sheet after another. Rows and columns count from 0.
class WorkbookWriter
{
public:
    /// In a cell that is marked as text, what the teacher types later stays text too.
    enum class Style { Plain, Heading, WrappedHeading, Text, WrappedText, NumberAtTop, Date, Share };

    /// Columns of shares from 0 to 1, for the rows under the heading.
    struct Chart {
        int labelsColumn = 0;
        int sharesColumn = 0;
        int lastRow = 0;
        quint32 colour = 0;
        int topRow = 0; ///< Where it stands, from the second column on.
    };

    virtual ~WorkbookWriter() = default;

    /// Its first row stays in view, and so many columns. A name that Excel would refuse gives way to a plain
    /// one.
    virtual void addSheet(const QString &name, int frozenColumns) = 0;
    virtual void setColumn(int column, double width, Style style) = 0;
    /// A string, a number, or a QDateTime, of which only the day is written.
    virtual void write(int row, int column, const QVariant &value, Style style) = 0;
    virtual void addChart(const Chart &chart) = 0;
    /// The last call. Its error is only the cause, for a message to hold.
    virtual Result<QByteArray> finish() = 0;
};

/// Makes one. It is the entry of a module, so it has a plain name.
extern "C" WorkbookWriter *hotseatWorkbookWriter();

} // namespace hotseat
