#pragma once

#include "formats/format.h"
#include "formats/text/recogniser.h"

namespace hotseat {

/// Gathers recognised lines into questions, and accounts for each of them. Every text ends up here.
void readRecognised(const Recognition &text, Place::Unit unit, const ReadOptions &options,
                    BankBuilder &builder);

/// Recognises and reads the lines that `linesOf` makes of a plain text.
void readLines(const Source &source, QList<TextLine> (*linesOf)(QStringView), BankBuilder &builder);

} // namespace hotseat
