#pragma once

#include "core/unicodescripts.h"

#include <QStringList>

/// Pieces of LaTeX as MathJax reads it, for the converters of other programs' equations.
namespace hotseat::latex {

/// Adds a piece so that it cannot run into what is before it.
void append(QString &latex, const QString &piece);
/// Without the spaces, written ones too, at its ends.
QString trimmed(const QString &latex);
/// \name{argument}
QString command(QStringView name, const QString &argument);

/// What was typed as maths: "x≤½π".
QString ofCharacters(QStringView text);
/// What was typed as ordinary text.
QString ofWords(QStringView text);
/// The same in upright letters, with "sin" and the like as functions.
QString ofUpright(QStringView text);
/// The name of a function, whether LaTeX knows it or not.
QString ofFunction(const QString &name);

QString fraction(const QString &numerator, const QString &denominator);
QString root(const QString &radicand, const QString &degree);
/// Either script may be empty.
QString scripts(const QString &sub, const QString &sup);
QString scripted(const QString &base, const QString &sub, const QString &sup);
/// A sign such as a dot, a bar or a brace above or below; empty when LaTeX has no command for it.
QString accented(const QString &base, QChar sign, Script position);
/// A note above or below, such as the limit of "lim" or the conditions on an arrow.
QString annotated(const QString &base, const QString &note, Script position);
/// Either bracket may be null. Matrices and cases get their own environments.
QString bracketed(QChar opening, const QString &inside, QChar closing);
/// Cells without brackets.
QString matrix(const QList<QStringList> &rows);
/// Equations below each other, lined up at any & in them.
QString stack(const QStringList &lines);

} // namespace hotseat::latex
