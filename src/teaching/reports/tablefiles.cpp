#include "teaching/reports/tablefiles.h"

#include "core/percentages.h"
#include "formats/table/csvcell.h"
#include "formats/table/workbookwriter.h"
#include "teaching/reports/reportcolours.h"

#include <QLocale>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr int longestCellText = 32'767;
constexpr qsizetype longestHeaderLine = 14;

void addSheet(WorkbookWriter &book, const WorkbookSheet &sheet)
{
    using enum WorkbookWriter::Style;
    const ReportTable &table = sheet.table;
    const auto rows = static_cast<int>(table.rows.size());
    book.addSheet(table.title, 1);
    for (int column = 0; column < table.headers.size(); ++column) {
        book.write(0, column, table.headers[column].left(longestCellText), WrappedHeading);
        qsizetype width = std::min(table.headers[column].size(), longestHeaderLine);
        for (int row = 0; row < rows; ++row) {
            const ReportCell &cell = table.rows[row][column];
            width = std::max(width, cell.text().size());
            if (cell.isText())
                book.write(row + 1, column, cell.text().left(longestCellText), Text);
            else if (cell.value.isValid())
                book.write(row + 1, column, cell.value,
                           cell.isDate()    ? Date
                           : cell.isShare() ? Share
                                            : Plain);
        }
        book.setColumn(column, double(std::min<qsizetype>(width + 2, 60)), Plain);
    }
    if (sheet.chart && rows > 0) {
        const auto &[heading, labels, shares] = *sheet.chart;
        book.write(rows + 2, 1, heading, Heading);
        book.addChart({labels, shares, rows, barColour(ReportCell::Mark::None), rows + 4});
    }
}

} // namespace

QByteArray csvOf(const ReportTable &table)
{
    // What a spreadsheet expects on a double click: a byte-order mark, and the language's separator.
    const char separator = QLocale().decimalPoint() == ","_L1 ? ';' : ',';
    QByteArrayList fields;
    for (const QString &header : table.headers)
        fields.append(csvCell(header, CsvQuotes::Always));
    QByteArray bytes = "\xEF\xBB\xBF" + fields.join(separator) + "\r\n";
    for (const QList<ReportCell> &row : table.rows) {
        fields.clear();
        for (const ReportCell &cell : row) {
            if (cell.isShare())
                fields.append(QByteArray::number(wholePercent(cell.value.toDouble())) + '%');
            else
                fields.append(cell.isText() ? csvCell(cell.text(), CsvQuotes::Always)
                                            : cell.value.toByteArray());
        }
        bytes += fields.join(separator) + "\r\n";
    }
    return bytes;
}

Result<QByteArray> workbookOf(const QList<WorkbookSheet> &sheets)
{
    const std::unique_ptr<WorkbookWriter> book(hotseatWorkbookWriter());
    for (const WorkbookSheet &sheet : sheets)
        addSheet(*book, sheet);
    const Result<QByteArray> bytes = book->finish();
    if (!bytes)
        return Error{Report::tr("The workbook could not be made (%1). Check that the disk has room.")
                         .arg(bytes.error().message)};
    return bytes;
}

QString datedFileStem(QDate date, const QString &title)
{
    static const QRegularExpression unsafe(uR"([^\p{L}\p{M}\p{N}()-])"_s);
    // The date comes first, so the name is never one that Windows reserves.
    return QString(date.toString(Qt::ISODate) + u' ' + title.left(60).replace(unsafe, u" "_s)).simplified();
}

} // namespace hotseat
