#pragma once

#include "typeset/formula.h"

#include <optional>

namespace hotseat {

/// All the ink of one of MathJax's pictures, as one shape. Colours and backgrounds are left out.
/// Empty if the picture cannot be read.
std::optional<Formula> formulaOfSvg(const QString &svg);

} // namespace hotseat
