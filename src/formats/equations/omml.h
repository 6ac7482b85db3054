#pragma once

#include "formats/markup/markupnode.h"

namespace hotseat {

struct Equation {
    QString latex;
    /// When all of it is bold, that may mark the right answer. Then only this says so; otherwise it is empty.
    QString boldLatex;
};

/// Converts an oMath element of Word's.
Equation equationOfOmml(const MarkupNode &maths);

} // namespace hotseat
