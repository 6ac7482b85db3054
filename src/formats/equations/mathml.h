#pragma once

#include "formats/markup/markupnode.h"

namespace hotseat {

/// The LaTeX of a <math> element: its author's own, where it has that as an annotation.
QString latexOfMathMl(const MarkupNode &maths);

} // namespace hotseat
