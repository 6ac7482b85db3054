#pragma once

#include <QString>

#include <optional>

namespace hotseat {

/// How a symbol stands to its neighbours.
enum class SymbolRole { Operand, Sum, Product, Relation, Open, Close, Large };

/// The character of a command such as "alpha" or "le".
std::optional<QChar> symbolOfCommand(QStringView name);
/// The command that MathJax knows for a character, without its backslash; empty when there is none.
QStringView commandOfSymbol(QChar symbol);
SymbolRole roleOfSymbol(QChar symbol);
/// Whether LaTeX has a command for this function, as for "sin" and "lim".
bool isLatexFunction(QStringView name);

} // namespace hotseat
