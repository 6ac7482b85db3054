#pragma once

#include <QString>

namespace hotseat {

/// One line of text that means the same as a formula: "(3/4) ÷ (1/2)". `before` and `after` are the text
/// around it, which may call for brackets. What it does not know keeps its name, so it never fails.
QString latexReading(QStringView latex, QStringView before = {}, QStringView after = {});

} // namespace hotseat
