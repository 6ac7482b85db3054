#pragma once

#include "typeset/formula.h"

namespace hotseat {

/// The heights of "x" and "H" in TeX's fonts, in ems.
constexpr qreal texXHeight = 0.442;
constexpr qreal texCapHeight = 0.683;

/// Text that TeX's fonts cannot show, in a serif font of the system at their size. `variant` is MathML's,
/// such as "bold-italic". A program with no QGuiApplication has no fonts, and gets a box for each letter.
Formula lettering(const QString &text, QStringView variant);

} // namespace hotseat
