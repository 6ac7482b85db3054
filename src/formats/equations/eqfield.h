#pragma once

#include "core/unicodescripts.h"

#include <optional>

namespace hotseat {

/// The LaTeX of a field such as "EQ \f(3,4)", which is how Word wrote equations before 2007. None for any
/// other field.
std::optional<QString> latexOfField(QStringView instruction);

/// A raised or lowered piece of an instruction, as the switch that does the same.
QString fieldTextIn(const QString &text, Script script);

} // namespace hotseat
