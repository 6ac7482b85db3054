#pragma once

#include <QString>

namespace hotseat {

enum class Script { Normal, Super, Sub };

/// Raised or lowered text as "²" and "₂", or as "^(2π)" where Unicode has no such characters.
QString inScript(const QString &text, Script script);
/// Whether a character such as "²" is raised or lowered by itself.
Script scriptOf(QChar character);

} // namespace hotseat
