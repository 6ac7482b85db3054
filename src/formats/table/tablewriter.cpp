#include "formats/table/tableformats.h"

#include "formats/encoding.h"
#include "formats/table/csvcell.h"
#include "formats/table/headers.h"
#include "formats/table/rowkinds.h"
#include "formats/table/workbookwriter.h"
#include "formats/typedmaths.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

QList<QStringList> tableOf(const Bank &bank)
{
    qsizetype options = 4;
    bool hasKinds = false;
    bool hasTimes = false;
    for (const Question &question : bank.questions) {
        options = std::max(options, question.options.size());
        hasKinds |= question.kind != QuestionKind::Choice;
        hasTimes |= question.seconds.has_value();
    }
    QStringList header{u"Number"_s, u"Question"_s};
    for (int option = 0; option < options; ++option)
        header.append(optionHeading(option));
    header << answerHeading << u"Level"_s << u"Category"_s << u"Explanation"_s;
    if (hasKinds)
        header.append(u"Type"_s);
    if (hasTimes)
        header.append(u"Seconds"_s);

    const auto text = [](std::optional<int> number) { return number ? QString::number(*number) : QString(); };
    QList<QStringList> table{header};
    for (const Question &question : bank.questions) {
        QStringList row =
            QStringList{text(question.number), withMathsTyped(question.prompt)} + optionCellsOf(question);
        row.resize(2 + options);
        row << answerCellOf(question) << text(question.level) << question.category
            << withMathsTyped(question.explanation);
        if (hasKinds)
            row.append(kindKey(question.kind));
        if (hasTimes)
            row.append(text(question.seconds));
        table.append(row);
    }
    return table;
}

void fill(WorkbookWriter &book, const QList<QStringList> &table)
{
    using enum WorkbookWriter::Style;
    book.addSheet(u"Questions"_s, 0);
    const QStringList &header = table.first();
    const auto isNumeric = [&](int column) {
        return column == 0 || header[column] == u"Level" || header[column] == u"Seconds";
    };
    for (int column = 0; column < header.size(); ++column) {
        const double width = column == 1 || header[column] == u"Explanation"                ? 50
                             : isNumeric(column)                                            ? 9
                             : header[column] == answerHeading || header[column] == u"Type" ? 14
                                                                                            : 22;
        book.setColumn(column, width, isNumeric(column) ? NumberAtTop : WrappedText);
    }
    for (int row = 0; row < table.size(); ++row) {
        for (int column = 0; column < header.size(); ++column) {
            const QString &cell = table[row][column];
            if (!cell.isEmpty() && row > 0 && isNumeric(column))
                book.write(row, column, cell.toInt(), NumberAtTop);
            else if (!cell.isEmpty())
                book.write(row, column, cell, row == 0 ? Heading : WrappedText);
        }
    }
}

} // namespace

Result<QByteArray> writeCsv(const Bank &bank)
{
    // Without the byte-order mark Excel would not take the file for UTF-8.
    QByteArray bytes = utf8Mark.toByteArray();
    for (const QStringList &row : tableOf(bank)) {
        for (const QString &cell : row)
            bytes += csvCell(cell.trimmed(), CsvQuotes::WhereNeeded) + ',';
        bytes.back() = '\r';
        bytes += '\n';
    }
    return bytes;
}

Result<QByteArray> writeXlsx(const Bank &bank)
{
    const std::unique_ptr<WorkbookWriter> book(hotseatWorkbookWriter());
    fill(*book, tableOf(bank));
    const Result<QByteArray> bytes = book->finish();
    if (!bytes) {
        return Error{QCoreApplication::translate("TableWriter",
                                                 "The workbook could not be made (%1). Check that "
                                                 "the disk has room, or export as CSV.")
                         .arg(bytes.error().message)};
    }
    return bytes;
}

} // namespace hotseat
