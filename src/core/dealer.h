#pragma once

#include "core/bank.h"
#include "core/chance.h"
#include "core/deck.h"
#include "core/optionorder.h"
#include "core/seat.h"

namespace hotseat {

struct Rules;

enum class QuestionOrder {
    ByRules,
    AsWritten, ///< The bank's next question goes to whoever's turn it is.
};

/// A quiz asks its spares at the top of the ladder, so there the hardest should come first.
enum class SpareOrder { AsDrawn, HardestFirst };

struct DealOptions {
    QuestionOrder questionOrder = QuestionOrder::ByRules;
    OptionOrder optionOrder = OptionOrder::Shuffled;
    /// For a rematch: so many games have had their blocks already.
    int earlierGames = 0;
    SpareOrder spareOrder = SpareOrder::AsDrawn; ///< Where the rules draw rising levels.
};

/// Whether the bank is sorted by level, so that its first block never leaves the easiest of its tiers.
bool startsFlat(const Bank &bank, const Rules &rules);

/// Chooses the questions of one game, with no fact twice if that can be helped. Gives nothing when the banks
/// cannot carry it.
std::optional<Deck> drawDeck(const Rules &rules, const QList<Bank> &banks, const QList<Seat> &seats,
                             DealOptions options, Chance &chance);

} // namespace hotseat
