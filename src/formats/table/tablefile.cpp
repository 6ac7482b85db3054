#include "formats/table/tablefile.h"

#include "formats/bankfile.h"
#include "formats/encoding.h"
#include "formats/markup/ziparchive.h"
#include "formats/table/tableformats.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

ReadFailure notATable()
{
    return {ReadFailure::Cause::NotABank, 0,
            QCoreApplication::translate(
                "TableFile",
                "No rows were found. Choose a spreadsheet or a text file, or copy the rows and paste them.")};
}

/// Rows keep their numbers, so that a message about a line is one about the file.
QString asCopied(const Sheet &sheet)
{
    constexpr qsizetype mostBlankLines = 10;
    QString text;
    for (int line = 1; const Row &row : sheet.rows) {
        text += QString(std::clamp<qsizetype>(row.line - std::exchange(line, row.line), 0, mostBlankLines),
                        u'\n');
        QStringList cells = row.cells;
        for (QString &cell : cells)
            cell = cell.simplified();
        text += cells.join(u'\t');
    }
    return text;
}

QList<Sheet> sheetsOfWorkbook(const Source &source, BankBuilder &builder)
{
    if (xlsFormat().recognises(source))
        return xlsSheets(source, builder);
    if (xlsxFormat().recognises(source))
        return xlsxSheets(source, builder);
    return odsFormat().recognises(source) ? odsSheets(source, builder) : QList<Sheet>();
}

Sheet sheetOfText(const QString &text, const QString &path, BankBuilder &builder)
{
    // In plain lines, a comma is that of "Lovelace, Ada".
    const QStringView candidates = path.endsWith(".csv"_L1, Qt::CaseInsensitive) ? u"\t;," : u"\t";
    const QChar separator =
        std::ranges::max(candidates, {}, [&text](QChar each) { return text.count(each); });
    Sheet sheet = separatedCells({.text = text}, separator, builder);
    // Excel's way of naming the separator.
    sheet.rows.removeIf([](const Row &row) { return row.line == 1 && row.at(0).startsWith(u"sep="); });
    return sheet;
}

} // namespace

TableFile readTableFile(const QString &path, const QString &encoding, const Progress &progress)
{
    const Result<QByteArray> bytes = readFileBytes(path);
    if (!bytes)
        return {.failure = ReadFailure{ReadFailure::Cause::CannotOpen, 0, bytes.error().message}};
    BankBuilder builder(progress);
    QList<Sheet> sheets;
    if (bytes->startsWith(zipSign)) {
        const ZipArchive archive(*bytes);
        if (archive.failure())
            return {.failure = archive.failure()};
        sheets = sheetsOfWorkbook({.archive = &archive}, builder);
    } else if (bytes->startsWith(oldOfficeSign) || bytes->startsWith(pdfSign)) {
        sheets = sheetsOfWorkbook({.binary = *bytes}, builder);
    } else {
        const DecodedText decoded = decodeText(*bytes, encoding);
        if (decoded.failure)
            return {.failure = decoded.failure};
        sheets = {sheetOfText(decoded.text, path, builder)};
    }
    const ReadResult result = builder.take();
    TableFile file{.failure = result.failure};
    for (const Problem &problem : result.problems)
        file.notes.append(problem.message);
    for (const Sheet &sheet : std::as_const(sheets)) {
        if (!sheet.rows.isEmpty() && !file.failure)
            file.sheets.append({sheet.name, asCopied(sheet)});
    }
    if (file.sheets.isEmpty() && !file.failure)
        file.failure = notATable();
    return file;
}

} // namespace hotseat
