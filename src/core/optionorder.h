#pragma once

#include "core/optionreferences.h"
#include "core/question.h"

namespace hotseat {

class Chance;

enum class OptionOrder { Shuffled, AsWritten };

/// The question as it goes on the stage: the right option, and as many wrong ones as there is room for.
///
/// A wrong option is left out when what it refers to is left out or moved. The right one keeps what it
/// names in place or, where there is no room for that, names it by its text.
///
/// An order or a match is always jumbled, and never stands in its right order.
Question withOptionsDealt(Question question, OptionOrder order, Chance &chance);
/// The same for an order or a match, where there is room for so many options.
Question jumbled(Question question, qsizetype room, Chance &chance);
/// An order or a match that was dealt, with its options back in their right order.
Question asWritten(Question question);

} // namespace hotseat
