#include "core/dealer.h"

#include "core/partydraw.h"
#include "core/piles.h"
#include "core/rules.h"

#include <map>
#include <numeric>

namespace hotseat {

namespace {

/// One question for each rung; null where the bank ran out.
using Hand = QList<const Question *>;

/// One player's part in a draw.
struct Drawer {
    Piles piles;
    Draw draw = Draw::Rising;
    int bank = 0;
};

/// Each pass serves all players before the next asks for less, so no level is robbed of its own questions.
struct Pass {
    Piles::Standard standard = Piles::Standard::Any;
    std::optional<Piles::Reach> borrows;
};
constexpr Pass passes[] = {{Piles::Standard::Fresh},    {Piles::Standard::Fresh, Piles::Reach::Tier},
                           {Piles::Standard::Distinct}, {Piles::Standard::Distinct, Piles::Reach::Tier},
                           {Piles::Standard::Any},      {Piles::Standard::Any, Piles::Reach::Bank}};

QList<int> freshestFirst(const Bank &bank, QList<int> positions, const Seat &seat)
{
    if (seat.timesMet.isEmpty() && seat.gamesAgo.isEmpty())
        return positions;
    std::vector<Seat::Staleness> staleness(bank.questions.size());
    for (const int position : std::as_const(positions))
        staleness[position] = seat.staleness(bank.questions[position]);
    std::stable_sort(positions.begin(), positions.end(),
                     [&staleness](int a, int b) { return staleness[a] < staleness[b]; });
    return positions;
}

/// From the block after those of the earlier games, going round.
QList<int> pastEarlierBlocks(QList<int> positions, int rungs, qsizetype earlierBlocks)
{
    if (const qsizetype blocks = positions.size() / rungs; blocks > 0)
        std::rotate(positions.begin(), positions.begin() + earlierBlocks % blocks * rungs,
                    positions.begin() + blocks * rungs);
    return positions;
}

/// `levels` has one for each rung, or 0 for a question that has none.
QList<Hand> drawHands(const QList<int> &levels, QList<Drawer> &drawers, Chance &chance)
{
    QList<Hand> hands(drawers.size(), Hand(levels.size()));
    for (qsizetype player = 0; player < drawers.size(); ++player) {
        if (drawers[player].draw == Draw::Blocks)
            std::ranges::generate(hands[player], [&] {
                return drawers[player].piles.takeSuited(0, Piles::Standard::Any, chance);
            });
    }
    for (const auto &[standard, borrows] : passes) {
        for (qsizetype step = 0; step < levels.size() * drawers.size(); ++step) {
            const int wanted = levels[step / drawers.size()];
            Piles &piles = drawers[step % drawers.size()].piles;
            const Question *&question = hands[step % drawers.size()][step / drawers.size()];
            if (!question)
                question = borrows
                               ? piles.takeNearest(wanted > 0 ? wanted : level::medium, standard, *borrows)
                               : piles.takeSuited(wanted, standard, chance);
        }
    }
    return hands;
}

void sortByLevel(Hand &hand, const Rules &rules)
{
    std::multimap<int, const Question *> byLevel;
    for (int rung = 0; rung < hand.size(); ++rung)
        byLevel.emplace(hand[rung]->level.value_or(rules.levelFor(rung + 1)), hand[rung]);
    std::ranges::transform(byLevel, hand.begin(), [](const auto &entry) { return entry.second; });
}

/// Where a bank had too few of a level for all of these players, the hardest and the easiest hand trade
/// questions for as long as that brings them closer.
void evenOut(QList<Hand> &hands, const QList<int> &players)
{
    const auto levelOf = [](const Question *question) { return question->level.value_or(level::medium); };
    const auto burdenOf = [&](int player) {
        return std::transform_reduce(hands[player].cbegin(), hands[player].cend(), 0, std::plus(), levelOf);
    };
    for (bool hasTraded = players.size() > 1; hasTraded;) {
        const auto [easiest, hardest] = std::ranges::minmax(players, {}, burdenOf);
        const int gap = burdenOf(hardest) - burdenOf(easiest);
        int narrowest = gap;
        std::pair<const Question **, const Question **> trade;
        for (const Question *&given : hands[hardest]) {
            for (const Question *&got : hands[easiest]) {
                if (const int after = std::abs(gap - 2 * (levelOf(given) - levelOf(got)));
                    after < narrowest) {
                    narrowest = after;
                    trade = {&given, &got};
                }
            }
        }
        hasTraded = narrowest < gap;
        if (hasTraded)
            std::swap(*trade.first, *trade.second);
    }
}

QList<Question> asDealt(const Hand &hand, OptionOrder order, Chance &chance)
{
    QList<Question> questions;
    for (const Question *question : hand) {
        if (!question)
            continue;
        questions.append(withOptionsDealt(*question, order, chance));
        questions.last().id = question->stableId();
    }
    return questions;
}

QList<int> playersOf(const QList<Drawer> &drawers, int bank)
{
    QList<int> players;
    for (int player = 0; player < drawers.size(); ++player) {
        if (drawers[player].bank == bank)
            players.append(player);
    }
    return players;
}

} // namespace

bool startsFlat(const Bank &bank, const Rules &rules)
{
    QList<int> levels;
    for (const int position : bank.dealable(QuestionKind::Choice))
        levels.append(Piles::pileOf(bank.questions[position]));
    const int rungs = rules.ladder.height();
    return levels.size() > rungs && levels.first() > 0 && std::ranges::is_sorted(levels)
           && level::tier(levels.first()) == level::tier(levels[rungs - 1])
           && level::tier(levels.first()) < level::tier(levels.last());
}

std::optional<Deck> drawDeck(const Rules &rules, const QList<Bank> &banks, const QList<Seat> &seats,
                             DealOptions options, Chance &chance)
{
    const bool isAsWritten = options.questionOrder == QuestionOrder::AsWritten;
    const int rungs = rules.ladder.height();
    QList<Vocabulary> vocabularies;
    QList<QList<int>> orders;
    for (const Bank &bank : banks) {
        vocabularies.append(Vocabulary(bank.questions));
        orders.append(bank.dealable(rules.kinds));
    }
    QList<int> levels;
    for (int rung = 1; rung <= rungs; ++rung)
        levels.append(rules.levelFor(rung));
    DrawnSoFar drawn;
    QList<Drawer> drawers;
    for (const Seat &seat : seats) {
        const Bank &bank = banks[seat.bank];
        const Draw draw = isAsWritten ? Draw::Blocks : seat.climbs ? Draw::Rising : rules.draw;
        QList<int> order = orders[seat.bank];
        if (draw != Draw::Blocks) {
            chance.shuffle(order);
            order = freshestFirst(bank, order, seat);
        } else if (!isAsWritten) {
            order = pastEarlierBlocks(
                order, rungs, options.earlierGames * std::ranges::count(seats, seat.bank, &Seat::bank));
        }
        // Chance picks the first player's levels from the whole bank, and the others get the same.
        for (int rung = 0; draw == Draw::Random && drawers.isEmpty() && rung < rungs && rung < order.size();
             ++rung)
            levels[rung] = Piles::pileOf(bank.questions[order[rung]]);
        drawers.append({{bank, vocabularies[seat.bank], order, seat, draw, drawn}, draw, seat.bank});
    }

    QList<Hand> hands = drawHands(levels, drawers, chance);
    if (std::ranges::any_of(hands, [](const Hand &hand) { return hand.contains(nullptr); }))
        return std::nullopt;
    for (int bank = 0; bank < banks.size() && rules.draw == Draw::Random && !isAsWritten; ++bank)
        evenOut(hands, playersOf(drawers, bank));

    Deck deck;
    deck.piles.resize(isAsWritten ? banks.size() : seats.size());
    for (int player = 0; player < hands.size(); ++player) {
        if (drawers[player].draw == Draw::Rising)
            sortByLevel(hands[player], rules);
        deck.pileOfPlayer.append(isAsWritten ? seats[player].bank : player);
        deck.piles[deck.pileOfPlayer.last()] += asDealt(hands[player], options.optionOrder, chance);
    }
    // Spares go round the table, so that each player has some when the bank is nearly used up.
    for (Drawer &drawer : drawers)
        drawer.draw = Draw::Rising;
    for (const Hand &hand : drawHands(levels, drawers, chance))
        deck.spares.append(asDealt(hand, options.optionOrder, chance));
    if (options.spareOrder == SpareOrder::HardestFirst && rules.draw == Draw::Rising && !isAsWritten)
        std::ranges::reverse(deck.spares.first());

    if (rules.isParty) {
        const Seat &room = seats.first();
        PartyDraw party(deck, banks[room.bank], vocabularies[room.bank], room, chance);
        if (rules.draw != Draw::Blocks && !isAsWritten)
            party.addVariety(rules);
        party.addTieBreaks();
    }
    return deck;
}

} // namespace hotseat
