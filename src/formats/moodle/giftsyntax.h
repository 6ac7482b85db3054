#pragma once

#include <QList>
#include <QString>

#include <optional>

/// GIFT's marks, and the backslash that takes their meaning away.
namespace hotseat::gift {

/// Cuts `text` at `mark`, and gives what followed it.
QStringView cutAt(QStringView &text, QStringView mark);

/// The start of a text, for a pattern to look at. No pattern matches a text that ends in half a character.
QString startOf(QStringView text, qsizetype length);

QString escaped(const QString &text);
QString unescaped(QStringView text);
/// Escapes what its author left bare in the LaTeX of a line: the braces of \frac{1}{2}, the \n of \neq.
QString withFormulasEscaped(QStringView line);

/// The percentage of a leading "%50%", which is taken off the text.
std::optional<double> takeWeight(QStringView &text);
/// The answers between the braces, each with its "=" or "~", if it has one.
QList<QStringView> splitAnswers(QStringView block);

} // namespace hotseat::gift
