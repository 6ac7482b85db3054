#pragma once

#include <QFlags>
#include <QList>
#include <QString>

namespace hotseat {

enum class Emphasis : quint8 { Bold = 1, Italic = 2, Underline = 4, Sub = 8, Sup = 16, Code = 32 };
Q_DECLARE_FLAGS(Emphases, Emphasis)
Q_DECLARE_OPERATORS_FOR_FLAGS(Emphases)

/// A stretch of text with one look, or a formula.
struct Span {
    QString text; ///< A formula's is its LaTeX. In any other, '\n' breaks the line.
    Emphases look;
    bool isFormula = false;

    bool operator==(const Span &) const = default;
};

} // namespace hotseat
