#pragma once

#include "formats/text/recogniser.h"

namespace hotseat {

/// Gathers recognised lines into questions, and accounts for each of them. Every text ends up here.
void readRecognised(const Recognition &text, Place::Unit unit, const ReadOptions &options,
                    BankBuilder &builder);

} // namespace hotseat
