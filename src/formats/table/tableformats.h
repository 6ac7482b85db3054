#pragma once

#include "formats/format.h"
#include "formats/table/sheet.h"

namespace hotseat {

/// Text with separated cells that clearly holds questions: it has a header or a column of answers.
Format csvFormat();
/// Any other text with separated cells, which is tried when no other format fits.
Format looseCsvFormat();
Format xlsxFormat();
Format xlsFormat();
Format odsFormat();

/// The cells of a source that the format of this name recognises.
QList<Sheet> xlsxSheets(const Source &source, BankBuilder &builder);
QList<Sheet> xlsSheets(const Source &source, BankBuilder &builder);
QList<Sheet> odsSheets(const Source &source, BankBuilder &builder);
/// The comma is last, because it is the likeliest to be a part of the text.
constexpr QStringView usualSeparators = u"\t;|,";
/// The cells of a text, with CSV's rules for quotes.
Sheet separatedCells(const Source &source, QChar separator, BankBuilder &builder);

Result<QByteArray> writeCsv(const Bank &bank);
Result<QByteArray> writeXlsx(const Bank &bank);

} // namespace hotseat
