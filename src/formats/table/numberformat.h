#pragma once

#include <QLocale>

namespace hotseat {

/// The code of one of Excel's built-in number formats; empty for General.
QString builtInNumberFormat(int id, const QLocale &locale);

/// The year from which a workbook counts its days.
enum class Epoch { Of1900, Of1904 };

/// A cell's number as Excel shows it under a format code such as "000", "0%", "# ?/?" or "h:mm".
QString formattedNumber(double value, const QString &code, Epoch epoch, const QLocale &locale);

} // namespace hotseat
