#pragma once

#include "core/bank.h"
#include "core/chance.h"
#include "core/deck.h"
#include "core/facts.h"
#include "core/rules.h"
#include "core/seat.h"

namespace hotseat {

/// Adds the orders and numbers of a party to its deck, as far as the bank has any.
class PartyDraw
{
public:
    PartyDraw(Deck &deck, const Bank &bank, const Vocabulary &vocabulary, const Seat &seat, Chance &chance);

    /// A few take the place of choices, where they suit the level.
    void addVariety(const Rules &rules);
    /// Numbers first.
    void addTieBreaks();

private:
    /// The least stale, and then the nearest, among those within `reach` of the level that are new to the
    /// deck and to the room.
    std::optional<Question> drawOneOf(QuestionKind kind, int wanted, int reach);

    Deck &m_deck;
    const Bank &m_bank;
    const Vocabulary &m_vocabulary;
    const Seat &m_seat;
    Chance &m_chance;
};

} // namespace hotseat
