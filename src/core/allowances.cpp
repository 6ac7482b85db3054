#include "core/allowances.h"

namespace hotseat {

Accommodations::Time nextAllowanceToEnd(const Round &round)
{
    using enum Accommodations::Time;
    return !round.timeUpFor ? AsTheClass : round.timeUpFor == AsTheClass ? HalfAgain : Double;
}

std::optional<Duration> timeLeftFor(const Accommodations &needs, const Round &round, Duration onTheClock)
{
    if (needs.time == Accommodations::Time::NoClock || !round.timeLimit)
        return std::nullopt;
    if (round.isTimeUpFor(needs))
        return Duration::zero();
    const int halvesToCome = static_cast<int>(needs.time) - static_cast<int>(nextAllowanceToEnd(round));
    return onTheClock + *round.timeLimit / 2 * halvesToCome;
}

QList<int> optionsRemovedFor(const Accommodations &needs, const Round &round)
{
    const Question &question = round.question;
    const bool hasWrongOptions =
        question.kind == QuestionKind::Choice || question.kind == QuestionKind::Several;
    if (!needs.hasOneOptionFewer || !hasWrongOptions || question.options.size() - round.removed.size() <= 2)
        return round.removed;
    QList<int> wrong = question.wrongOptions();
    wrong.removeIf([&round](int option) { return round.removed.contains(option); });
    if (wrong.isEmpty())
        return round.removed;
    // Which one goes must not point to the answer, as "the first wrong one" would.
    const auto drawn = static_cast<qsizetype>(question.fingerprint() % static_cast<quint64>(wrong.size()));
    return round.removed + QList{wrong[drawn]};
}

} // namespace hotseat
