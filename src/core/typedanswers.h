#pragma once

#include <QString>

#include <optional>

namespace hotseat {

/// Without letter case, outer and doubled spaces, Unicode composition and the kind of apostrophe.
QString comparableText(const QString &text);
QString withoutAccents(const QString &text);
/// Apart from accents and punctuation, at most one slip of the finger away, or two in a long answer.
bool isNearSpelling(const QString &typed, const QString &accepted);

/// "3.14", "3,14", "−22/7", "3 1/7", "1½", "1 000", "3e8" or "3×10^8" in any script's digits, with or without
/// the unit. A lone point or comma is the decimal one, unless just "000" follows it.
std::optional<double> typedNumber(const QString &text, const QString &unit = {});
/// Allows for the rounding of binary fractions, so that 3.15 is within 0.01 of 3.14.
bool isWithin(double number, double value, double tolerance);
/// Off by little, or right but for another unit or a separator of thousands.
bool isNearNumber(const QString &typed, double value, double tolerance);

} // namespace hotseat
