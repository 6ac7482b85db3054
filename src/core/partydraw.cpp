#include "core/partydraw.h"

#include "core/level.h"
#include "core/optionorder.h"

#include <QSet>

namespace hotseat {

namespace {

/// By question number. A number is hard to hit, so it comes where most stand on a safe haven.
constexpr std::pair<int, QuestionKind> varieties[] = {{3, QuestionKind::Order},
                                                      {6, QuestionKind::Number},
                                                      {9, QuestionKind::Order},
                                                      {11, QuestionKind::Number}};
constexpr int widestLevelGap = 2;
constexpr int tieBreaksOfAKind = 2;
constexpr int buttonsOnAGamepad = 4;

} // namespace

PartyDraw::PartyDraw(Deck &deck, const Bank &bank, const Vocabulary &vocabulary, const Seat &seat,
                     Chance &chance)
    : m_deck(deck)
    , m_bank(bank)
    , m_vocabulary(vocabulary)
    , m_seat(seat)
    , m_chance(chance)
{
}

std::optional<Question> PartyDraw::drawOneOf(QuestionKind kind, int wanted, int reach)
{
    QSet<quint64> taken;
    QList<Fact> facts;
    for (const Question &question : m_deck.piles.first() + m_deck.tieBreaks) {
        taken.insert(question.fingerprint());
        facts.append(m_vocabulary.factOf(question));
    }
    const auto gapOf = [&](int position) {
        return std::abs(m_bank.questions[position].level.value_or(wanted) - wanted);
    };
    QList<int> positions = m_bank.dealable(kind);
    positions.removeIf([&](int position) {
        const Question &question = m_bank.questions[position];
        return gapOf(position) > reach || question.options.size() > buttonsOnAGamepad
               || taken.contains(question.fingerprint()) || m_seat.hasJustSeen(question)
               || std::ranges::any_of(facts, std::bind_front(&Fact::overlaps, m_vocabulary.factOf(question)));
    });
    if (positions.isEmpty())
        return std::nullopt;
    m_chance.shuffle(positions);
    const Question &written = m_bank.questions[*std::ranges::min_element(positions, {}, [&](int position) {
        return std::pair(m_seat.staleness(m_bank.questions[position]), gapOf(position) / widestLevelGap);
    })];
    Question dealt = withOptionsDealt(written, OptionOrder::Shuffled, m_chance);
    dealt.id = written.stableId();
    return dealt;
}

void PartyDraw::addVariety(const Rules &rules)
{
    for (const auto &[number, kind] : varieties) {
        if (number > rules.ladder.height() || rules.kinds.testFlag(kind))
            continue;
        if (const auto question = drawOneOf(kind, rules.levelFor(number), widestLevelGap))
            m_deck.spares.first().append(std::exchange(m_deck.piles.first()[number - 1], *question));
    }
}

void PartyDraw::addTieBreaks()
{
    // The closest number always wins, so it may be hard. An order has to be right.
    for (const auto &[kind, wanted] :
         {std::pair(QuestionKind::Number, level::hard), {QuestionKind::Order, level::easy + 2}}) {
        for (int count = 0; count < tieBreaksOfAKind; ++count) {
            if (auto question = drawOneOf(kind, wanted, level::highest)) {
                question->tolerance = 0;
                m_deck.tieBreaks.append(*question);
            }
        }
    }
}

} // namespace hotseat
