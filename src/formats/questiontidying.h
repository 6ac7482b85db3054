#pragma once

#include "core/question.h"

namespace hotseat {

// What BankBuilder does to every question, whichever format it comes from.

/// Takes out the spaces around each text, and the control characters that exports leave behind.
void trimTexts(Question &question);
bool isOverLimits(const Question &question);
/// The answers go on naming the same options; if a right one is blank, there is no answer. True if any went.
bool dropBlankOptions(Question &question);

} // namespace hotseat
