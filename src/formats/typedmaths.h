#pragma once

#include "core/question.h"

namespace hotseat {

// Other formats have no place for formulas, so people type them as LaTeX in the text. \(…\), \[…\] and $$…$$
// are maths. $…$ is only with no space inside either sign and no digit after the second, and only in a
// question where one such span holds a command, ^ or _. So "$2 + $3" stays.

/// A quick look, which spares most texts the search.
bool mayHoldLatex(QStringView text);

/// Makes formulas of the LaTeX in the texts of one question. Code is left alone.
void findMaths(Question &question);
/// The same for a text on its own.
Content withMathsFound(Content text);

/// A piece of a text that is LaTeX, with its signs.
struct TypedFormula {
    qsizetype start = 0;
    qsizetype end = 0;
    QStringView latex;
    bool isSure = true; ///< False for a $…$ that might be no maths.
};

QList<TypedFormula> typedFormulasIn(QStringView text);

/// The plain reading, but with each formula as \(…\), for a format without markup.
QString withMathsTyped(const Content &content);

} // namespace hotseat
