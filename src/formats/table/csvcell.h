#pragma once

#include <QString>

namespace hotseat {

enum class CsvQuotes { WhereNeeded, Always };

/// A text as one cell of a CSV file, in UTF-8, marked so that no spreadsheet runs it as a formula.
QByteArray csvCell(QString text, CsvQuotes quotes);

/// Whether a spreadsheet would run this text as a formula, leaving aside apostrophes at its start.
bool startsLikeFormula(QStringView text);

} // namespace hotseat
