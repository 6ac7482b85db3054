#pragma once

#include "core/unicodescripts.h"

#include <QList>

namespace hotseat {

/// One piece of a formula, as plain text. Its role decides the spaces and brackets that it needs on a line.
struct Term {
    enum class Role {
        Number,
        Symbol,
        Words,
        Fraction,
        Root,
        Function, ///< Also a sum or an integral.
        Sum,
        Product,
        Relation,
        Open,
        Close,
        Separator,
        Space,
        Dotted,   ///< A digit that may start or end the period of a recurring decimal.
        Overlined ///< Digits that may be such a period.
    };

    QString text;
    Role role = Role::Symbol;
    QString sub;
    QString sup;
    bool startsWithName = false;   ///< As "vec(v)" does, which must not run into a letter before it.
    bool isOfWholeNumbers = false; ///< A fraction that makes a mixed number with a number before it.

    bool hasScripts() const { return !sub.isEmpty() || !sup.isEmpty(); }
};

using Terms = QList<Term>;

Term termOfSymbol(QChar symbol);
Term fractionOf(const Terms &numerator, const Terms &denominator);
Term rootOf(const Terms &radicand, const Terms &degree);
/// Gives the last of `terms` an exponent or an index.
void addScript(Terms &terms, const Terms &script, Script position);

/// The terms on one line. `before` and `after` are the text around them, which may call for brackets.
QString lineOf(const Terms &written, QStringView before = {}, QStringView after = {});

} // namespace hotseat
