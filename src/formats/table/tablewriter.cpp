#include "formats/table/tableformats.h"

#include "formats/encoding.h"
#include "formats/table/csvcell.h"
#include "formats/table/headers.h"
#include "formats/table/rowkinds.h"
#include "formats/typedmaths.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <xlsxwriter.h>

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

/// "_x0041_" would be read as "A".
QByteArray xlsxCell(QString text)
{
    static const QRegularExpression escape(uR"(_(?=x[0-9A-Fa-f]{4}_))"_s);
    if (text.contains(u"_x"))
        text.replace(escape, u"_x005F_"_s);
    text.removeIf([](QChar character) { return character.isNull() || character.unicode() >= 0xFFFE; });
    return text.toUtf8();
}

lxw_error fill(lxw_workbook *workbook, const QList<QStringList> &table)
{
    lxw_worksheet *sheet = workbook_add_worksheet(workbook, "Questions");
    lxw_format *heading = workbook_add_format(workbook);
    lxw_format *text = workbook_add_format(workbook);
    if (!sheet || !heading || !text)
        return LXW_ERROR_MEMORY_MALLOC_FAILED;
    format_set_bold(heading);
    // In cells of this format, what the teacher types later stays text too.
    format_set_num_format(text, "@");
    format_set_text_wrap(text);
    format_set_align(text, LXW_ALIGN_VERTICAL_TOP);
    lxw_format *number = workbook_add_format(workbook);
    format_set_align(number, LXW_ALIGN_VERTICAL_TOP);

    const QStringList &header = table.first();
    const auto last = static_cast<lxw_col_t>(header.size() - 1);
    const auto isNumeric = [&](lxw_col_t column) {
        return column == 0 || header[column] == u"Level" || header[column] == u"Seconds";
    };
    for (lxw_col_t column = 0; column <= last; ++column) {
        const double width = column == 1 || header[column] == u"Explanation"                ? 50
                             : isNumeric(column)                                            ? 9
                             : header[column] == answerHeading || header[column] == u"Type" ? 14
                                                                                            : 22;
        worksheet_set_column(sheet, column, column, width, isNumeric(column) ? number : text);
    }
    worksheet_freeze_panes(sheet, 1, 0);

    lxw_error error = LXW_NO_ERROR;
    for (lxw_row_t row = 0; row < table.size(); ++row) {
        for (lxw_col_t column = 0; column <= last && error == LXW_NO_ERROR; ++column) {
            const QString &cell = table[row][column];
            if (cell.isEmpty())
                continue;
            error = row > 0 && isNumeric(column)
                        ? worksheet_write_number(sheet, row, column, cell.toInt(), number)
                        : worksheet_write_string(sheet, row, column, xlsxCell(cell).constData(),
                                                 row == 0 ? heading : text);
        }
    }
    return error;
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
    // This version of libxlsxwriter can write only to a file.
    const QTemporaryDir folder;
    QFile file(folder.filePath(u"bank.xlsx"_s));
    lxw_error error = LXW_ERROR_CREATING_TMPFILE;
    QByteArray scratch = folder.path().toUtf8();
    lxw_workbook_options options{};
    options.tmpdir = scratch.data();
    if (lxw_workbook *workbook =
            folder.isValid() ? workbook_new_opt(file.fileName().toUtf8().constData(), &options) : nullptr) {
        error = fill(workbook, tableOf(bank));
        const lxw_error closing = workbook_close(workbook);
        error = error == LXW_NO_ERROR ? closing : error;
    }
    if (error != LXW_NO_ERROR || !file.open(QIODevice::ReadOnly)) {
        return Error{
            QCoreApplication::translate("TableWriter", "The workbook could not be made (%1). Check that "
                                                       "the disk has room, or export as CSV.")
                .arg(error != LXW_NO_ERROR ? QString::fromUtf8(lxw_strerror(error)) : file.errorString())};
    }
    return file.readAll();
}

} // namespace hotseat
