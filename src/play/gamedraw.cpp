#include "play/gamedraw.h"

#include "storage/playerbook.h"

namespace hotseat {

GameDraw::GameDraw(GamePlan plan, const QList<LoadedBank> &banks)
    : m_plan(std::move(plan))
    , m_banks(banks)
{
}

Readiness GameDraw::readiness(int bank) const
{
    int players = 0;
    for (int player = 0; player < m_plan.players.size(); ++player)
        players += m_plan.bankOf(player) == bank ? 1 : 0;
    return checkReadiness(m_plan.rules, std::max(1, players), m_banks[bank].dealable);
}

int GameDraw::thinnest() const
{
    int found = 0;
    for (int bank = 1; bank < m_banks.size(); ++bank) {
        if (readiness(bank).questionsEach() < readiness(found).questionsEach())
            found = bank;
    }
    return found;
}

Readiness GameDraw::readiness() const
{
    return readiness(thinnest());
}

QString GameDraw::thinnestTitle() const
{
    return m_plan.banks().at(thinnest()).title;
}

QStringList GameDraw::languages() const
{
    QStringList languages;
    for (int player = 0; player < m_plan.players.size(); ++player)
        languages.append(m_banks[m_plan.bankOf(player)].bank.language);
    return languages;
}

std::optional<GameDraw::Drawn> GameDraw::draw(const DataFolder &folder, Chance chance) const
{
    QList<Bank> banks;
    for (const LoadedBank &loaded : m_banks)
        banks.append(loaded.bank);
    if (m_plan.rehearsalFrom) {
        QList<Question> &questions = banks.first().questions;
        std::ranges::rotate(questions, std::ranges::find(questions, *m_plan.rehearsalFrom, &Question::id));
    }
    if (readiness().available - m_plan.spentQuestions.size() >= readiness().needed
        && !m_plan.spentQuestions.isEmpty())
        banks.first().questions.removeIf(
            [this](const Question &question) { return m_plan.spentQuestions.contains(question.stableId()); });
    QList<Seat> seats;
    for (int player = 0; player < m_plan.players.size(); ++player) {
        // A record that cannot be read is reported when the game first tries to add to it.
        const Result<PlayerRecord> record =
            m_plan.seed ? PlayerRecord() : PlayerBook(folder).record(m_plan.players[player].name);
        seats.append({m_plan.bankOf(player), record ? record->timesMet : QHash<QString, int>()});
    }
    // Banks that share questions carry less together than each would alone.
    const int height = m_plan.rules.ladder.height();
    for (int rungs = std::min(height, readiness().questionsEach()); rungs > 0; --rungs) {
        const Rules rules =
            rungs == height && !m_plan.rehearsalFrom ? m_plan.rules : m_plan.rules.shortenedTo(rungs);
        if (const std::optional<Deck> deck = drawDeck(rules, banks, seats, m_plan.deal, chance))
            return Drawn{rules, *deck};
    }
    return std::nullopt;
}

} // namespace hotseat
