#include "play/gamedraw.h"

#include "core/dailyladder.h"
#include "storage/playerbook.h"
#include "storage/results/lessonindex.h"
#include "storage/seenquestions.h"

namespace hotseat {

GameDraw::GameDraw(GamePlan plan, const QList<LoadedBank> &banks)
    : m_plan(std::move(plan))
    , m_rules(m_plan.playedRules())
    , m_banks(banks)
{
    if (m_plan.classMode == ClassMode::FastestFinger)
        m_rules.kinds = kindsForRace();
    else if (m_plan.bank.kind == BankSource::Kind::Quiz)
        m_rules =
            m_rules.fittedTo(m_banks.first().dealable(everyKind, topicsOf(0)) / std::max(1, m_plan.seats()));
}

// An order, for as long as the bank has one that the class has not seen.
QuestionKinds GameDraw::kindsForRace() const
{
    const Bank &bank = m_banks.first().bank;
    const auto isFresh = [&](int position) {
        return !m_plan.spentQuestions.contains(bank.questions[position].stableId());
    };
    if (std::ranges::any_of(bank.dealable(QuestionKind::Order), isFresh))
        return QuestionKind::Order;
    return (m_rules.kinds | QuestionKind::Order).setFlag(QuestionKind::Poll, false);
}

int GameDraw::ofOtherKinds() const
{
    int count = 0;
    for (int bank = 0; bank < m_banks.size(); ++bank)
        count += m_banks[bank].dealable(~m_rules.kinds, topicsOf(bank));
    return count;
}

QStringList GameDraw::topicsOf(int bank) const
{
    return m_plan.banks().at(bank) == m_plan.bank ? m_banks[bank].topicsAmong(m_plan.topics) : QStringList();
}

Readiness GameDraw::readiness(int bank) const
{
    int players = 0;
    for (int player = 0; player < m_plan.seats(); ++player)
        players += m_plan.bankOf(player) == bank ? 1 : 0;
    return checkReadiness(m_rules, std::max(1, players),
                          m_banks[bank].dealable(m_rules.kinds, topicsOf(bank)));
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
    for (int player = 0; player < m_plan.seats(); ++player)
        languages.append(m_banks[m_plan.bankOf(player)].bank.language);
    return languages;
}

LessonInfo GameDraw::info() const
{
    // A file or a quiz is listed under the title inside it.
    const Bank &first = m_banks.first().bank;
    const bool isQuiz = m_plan.bank.kind == BankSource::Kind::Quiz;
    const bool hasOwnTitle =
        (m_plan.selection || isQuiz || m_plan.bank.kind == BankSource::Kind::File) && !first.title.isEmpty();
    return {.title = hasOwnTitle ? first.title : m_plan.banks().first().title,
            .className = m_plan.className,
            .bankKey = m_plan.bankKey(),
            .language = first.language,
            .classId = m_plan.classId,
            .quizId = isQuiz ? m_plan.bank.location : QString()};
}

QHash<QString, int> GameDraw::timesMet(const DataFolder &folder, int seat) const
{
    if (goesByTurns(m_plan.classMode)) {
        // A record that cannot be read is reported when the game first tries to add to it.
        const Result<PlayerRecord> record = PlayerBook(folder).record(m_plan.players[seat].name);
        return record ? record->timesMet : QHash<QString, int>();
    }
    QHash<QString, int> times;
    if (!hasClass(m_plan.classMode))
        return times;
    const auto isSameCourse = [this](const LessonInfo &earlier) {
        return earlier.className == m_plan.className && earlier.bankKey == m_plan.bankKey();
    };
    for (const Quiz &quiz : replayLessons(folder, isSameCourse)) {
        for (const Round &round : quiz.rounds())
            ++times[round.question.id];
    }
    return times;
}

QList<Bank> GameDraw::banksToDraw() const
{
    QList<Bank> banks;
    for (const LoadedBank &loaded : m_banks) {
        const QStringList topics = topicsOf(static_cast<int>(banks.size()));
        banks.append(loaded.bank);
        if (!topics.isEmpty())
            banks.last().questions.removeIf(
                [&topics](const Question &question) { return !topics.contains(question.category); });
    }
    QList<Question> &questions = banks.first().questions;
    if (m_plan.day.isValid())
        questions = dailyLadder(banks.first(), m_plan.day);
    if (m_plan.rehearsalFrom)
        std::ranges::rotate(questions, std::ranges::find(questions, *m_plan.rehearsalFrom, &Question::id));
    const auto leaveOutIfSpared = [&](const auto &isUnwanted) {
        Bank rest = banks.first();
        if (rest.questions.removeIf(isUnwanted) > 0
            && rest.dealable(m_rules.kinds).size() >= readiness(0).needed)
            questions = rest.questions;
    };
    if (!m_plan.spentQuestions.isEmpty())
        leaveOutIfSpared(
            [this](const Question &question) { return m_plan.spentQuestions.contains(question.stableId()); });
    // A poll takes a turn and wins nothing, so chance should not put the top prize out of a player's reach.
    if (goesByTurns(m_plan.classMode) && m_rules.kinds.testFlag(QuestionKind::Poll)
        && m_rules.draw != Draw::Blocks && m_plan.deal.questionOrder == QuestionOrder::ByRules)
        leaveOutIfSpared([](const Question &question) { return question.kind == QuestionKind::Poll; });
    return banks;
}

bool GameDraw::prefersUnseen() const
{
    return !m_plan.seed && m_plan.deal.questionOrder == QuestionOrder::ByRules;
}

QList<Seat> GameDraw::seatsAt(const QList<Bank> &banks, const DataFolder &folder) const
{
    const QHash<QString, int> gamesAgo = prefersUnseen() && !hasClass(m_plan.classMode)
                                             ? SeenQuestions(folder).gamesAgo()
                                             : QHash<QString, int>();
    const QList<BankSource> sources = m_plan.banks();
    QList<Seat> seats;
    for (int seat = 0; seat < m_plan.seats(); ++seat) {
        const int bank = m_plan.bankOf(seat);
        // The order of a file or a quiz is its author's, whatever the levels.
        const bool isCollection = !m_plan.selection
                                  && (sources[bank].kind == BankSource::Kind::BuiltIn
                                      || sources[bank].kind == BankSource::Kind::Library);
        seats.append(
            {.bank = bank,
             .timesMet = prefersUnseen() ? timesMet(folder, seat) : QHash<QString, int>(),
             .gamesAgo = gamesAgo,
             .climbs = m_rules.draw == Draw::Blocks && isCollection && startsFlat(banks[bank], m_rules)});
    }
    return seats;
}

std::optional<GameDraw::Drawn> GameDraw::draw(const DataFolder &folder, Chance chance) const
{
    const QList<Bank> banks = banksToDraw();
    const QList<Seat> seats = seatsAt(banks, folder);
    DealOptions deal = m_plan.deal;
    if (!prefersUnseen())
        deal.earlierGames = 0;
    if (m_plan.classMode == ClassMode::FastestFinger)
        deal.questionOrder = QuestionOrder::ByRules;
    if (!goesByTurns(m_plan.classMode))
        deal.spareOrder = SpareOrder::HardestFirst;
    // Banks that share questions carry less together than each would alone.
    const int height = m_rules.ladder.height();
    for (int rungs = std::min(height, readiness().questionsEach()); rungs > 0; --rungs) {
        const Rules rules = rungs == height && !m_plan.rehearsalFrom ? m_rules : m_rules.shortenedTo(rungs);
        if (const std::optional<Deck> deck = drawDeck(rules, banks, seats, deal, chance))
            return Drawn{rules, *deck};
    }
    return std::nullopt;
}

} // namespace hotseat
