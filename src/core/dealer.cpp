#include "core/dealer.h"

#include "core/level.h"
#include "core/rules.h"

#include <QSet>

#include <array>

namespace hotseat {

namespace {

/// What is left of one bank for one player, by level. Pile 0 holds the questions that have no level.
class Piles
{
public:
    /// `order` lists positions in the bank, the most wanted first.
    Piles(const Bank &bank, const QList<int> &order, const Seat &seat, Draw draw, QSet<quint64> &taken)
        : m_bank(&bank)
        , m_seat(&seat)
        , m_taken(&taken)
    {
        for (const auto position : order) {
            const int level = draw == Draw::Rising ? bank.questions[position].level.value_or(0) : 0;
            m_piles.at(level::isValid(level) ? level : 0).prepend(position);
        }
        for (const int middle : {level::easy, level::medium, level::hard}) {
            const auto exact = size(middle - 2) + size(middle - 1) + size(middle + 1) + size(middle + 2);
            m_middleServesTier.at(level::tier(middle)) = size(middle) > exact;
        }
    }

    /// Takes a question that suits this level, if there is one.
    const Question *takeSuited(int wanted, Chance &chance)
    {
        // Easy, Medium and Hard serve their whole tier, unless the bank mostly uses exact levels.
        const int middle = level::middleOfTier(wanted);
        if (wanted == middle || !m_middleServesTier.at(level::tier(wanted)) || !top(middle))
            return take(wanted);
        if (!top(wanted) || timesMet(wanted) != timesMet(middle))
            return take(top(wanted) && timesMet(wanted) < timesMet(middle) ? wanted : middle);
        return take(chance.below(size(wanted) * level::perTier + size(middle)) >= size(middle) ? wanted
                                                                                               : middle);
    }

    /// Takes from the nearest level. A question with no level counts as nearer than another tier.
    const Question *takeNearest(int wanted)
    {
        const auto distance = [wanted](int pile) {
            if (pile == 0)
                return std::tuple(1, 0);
            return std::tuple(level::tier(pile) == level::tier(wanted) ? 0 : 2, std::abs(pile - wanted));
        };
        std::optional<int> nearest;
        for (int pile = 0; pile <= level::highest; ++pile) {
            if (top(pile) && (!nearest || distance(pile) < distance(*nearest)))
                nearest = pile;
        }
        return take(nearest.value_or(0));
    }

private:
    qsizetype size(int pile) const { return m_piles.at(pile).size(); }
    int timesMet(int pile) { return m_seat->timesMet.value(top(pile)->stableId()); }

    /// The pile's next question that no player has been given.
    const Question *top(int pile)
    {
        QList<int> &positions = m_piles.at(pile);
        while (!positions.isEmpty() && m_taken->contains(m_bank->questions[positions.last()].fingerprint()))
            positions.removeLast();
        return positions.isEmpty() ? nullptr : &m_bank->questions[positions.last()];
    }

    const Question *take(int pile)
    {
        const Question *question = top(pile);
        if (question)
            m_taken->insert(question->fingerprint());
        return question;
    }

    const Bank *m_bank;
    const Seat *m_seat;
    QSet<quint64> *m_taken;
    std::array<QList<int>, level::highest + 1> m_piles;
    std::array<bool, 3> m_middleServesTier{};
};

/// One question for each rung; null where the bank ran out.
using Hand = QList<const Question *>;

QList<int> leastMetFirst(const Bank &bank, QList<int> positions, const Seat &seat)
{
    if (seat.timesMet.isEmpty())
        return positions;
    std::vector<int> times(bank.questions.size());
    for (const int position : std::as_const(positions))
        times[position] = seat.timesMet.value(bank.questions[position].stableId());
    std::stable_sort(positions.begin(), positions.end(),
                     [&times](int a, int b) { return times[a] < times[b]; });
    return positions;
}

QList<Hand> drawHands(const Rules &rules, Draw draw, QList<Piles> &piles, Chance &chance)
{
    const int rungs = rules.ladder.height();
    const auto players = static_cast<int>(piles.size());
    QList<Hand> hands(players, Hand(rungs));
    // Every level gets its own questions before a thin one borrows from its neighbours.
    for (const bool mayBorrow : {false, true}) {
        for (int step = 0; step < rungs * players; ++step) {
            const int player = draw == Draw::Blocks ? step / rungs : step % players;
            const int rung = draw == Draw::Blocks ? step % rungs : step / players;
            const int wanted = rules.levelFor(rung + 1);
            if (const Question *&question = hands[player][rung]; !question)
                question =
                    mayBorrow ? piles[player].takeNearest(wanted) : piles[player].takeSuited(wanted, chance);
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

} // namespace

std::optional<Deck> drawDeck(const Rules &rules, const QList<Bank> &banks, const QList<Seat> &seats,
                             DealOptions options, Chance &chance)
{
    const bool isAsWritten = options.questionOrder == QuestionOrder::AsWritten;
    const Draw draw = isAsWritten ? Draw::Blocks : rules.draw;
    QList<QList<int>> orders;
    for (const Bank &bank : banks) {
        orders.append(bank.dealable(rules.kinds));
        if (draw != Draw::Blocks)
            chance.shuffle(orders.last());
    }
    QSet<quint64> taken;
    QList<Piles> piles;
    for (const Seat &seat : seats) {
        const Bank &bank = banks[seat.bank];
        piles.append({bank,
                      draw == Draw::Blocks ? orders[seat.bank] : leastMetFirst(bank, orders[seat.bank], seat),
                      seat, draw, taken});
    }

    const auto asDealt = [&](const Hand &hand) {
        QList<Question> questions;
        for (const Question *question : hand) {
            if (!question)
                continue;
            questions.append(withOptionsDealt(*question, options.optionOrder, chance));
            questions.last().id = question->stableId();
        }
        return questions;
    };
    Deck deck;
    deck.piles.resize(isAsWritten ? banks.size() : seats.size());
    for (int player = 0; Hand & hand : drawHands(rules, draw, piles, chance)) {
        if (hand.contains(nullptr))
            return std::nullopt;
        if (draw == Draw::Rising)
            sortByLevel(hand, rules);
        deck.pileOfPlayer.append(isAsWritten ? seats[player].bank : player);
        deck.piles[deck.pileOfPlayer.last()] += asDealt(hand);
        ++player;
    }
    for (const Hand &hand : drawHands(rules, Draw::Rising, piles, chance))
        deck.spares.append(asDealt(hand));
    return deck;
}

} // namespace hotseat
