#pragma once

#include "formats/bankbuilder.h"
#include "formats/markup/document.h"

namespace hotseat {

// A prompt, its options and the answer on a line each, without labels, are a table on its side.

/// How many lines each question has, or 0 where blank lines part them. None for any other text.
std::optional<qsizetype> stackedPeriod(QList<TextLine> lines);
void readStacked(const QList<TextLine> &lines, Place::Unit unit, const ReadOptions &options,
                 BankBuilder &builder);

} // namespace hotseat
