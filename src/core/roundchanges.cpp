#include "core/roundchanges.h"

#include "core/allowances.h"
#include "core/rules.h"

#include <algorithm>

namespace hotseat {

namespace {
constexpr int mostHands = 9'999;
}

bool isOffered(const Round &round, const Response &response, ParticipantId who)
{
    const QList<int> removed = round.removed + round.halved.value(who);
    const auto isRemoved = [&removed](int option) { return removed.contains(option); };
    return fits(round.question, response) && std::ranges::none_of(optionsIn(response), isRemoved);
}

bool leavesTwo(const Question &question, const QList<int> &removed)
{
    QList<int> left = question.allOptions();
    const bool areThere =
        std::ranges::all_of(removed, [&left](int option) { return left.removeOne(option); });
    return areThere && left.size() == 2 && left.contains(*question.answer);
}

void changeRound(Round &round, const Remarked &remarked)
{
    round.alsoAccepted.removeIf([&](const Response &one) {
        return normalised(round.question, one) == normalised(round.question, remarked.response);
    });
    if (remarked.isAccepted)
        round.alsoAccepted.append(remarked.response);
}

void changeRound(Round &round, const Unseated &unseated)
{
    round.present.remove(unseated.who);
    round.answers.remove(unseated.who);
    round.overruled.remove(unseated.who);
    round.satOut.remove(unseated.who);
    round.halved.remove(unseated.who);
}

void changeRound(Round &round, const Merged &merged)
{
    if (round.present.contains(merged.from))
        round.present.insert(merged.into);
    if (!round.answers.contains(merged.from))
        return;
    const Answer moved = round.answers.value(merged.from);
    if (moved.arrival <= round.answers.value(merged.into, moved).arrival)
        round.answers.insert(merged.into, moved);
}

void changeRound(Round &round, const TimeRanOut &)
{
    round.timeUpFor = nextAllowanceToEnd(round);
    round.timeLeft =
        round.timeUpFor == Accommodations::Time::Double ? Duration::zero() : *round.timeLimit / 2;
}

bool tryOnRound(Round &round, const HandsCounted &counted)
{
    if (!takesOnePick(round.question.kind) || counted.hands.size() > round.question.options.size()
        || std::ranges::any_of(counted.hands, [](int hands) { return hands < 0 || hands > mostHands; }))
        return false;
    round.hands = counted.hands;
    return true;
}

bool tryOnRound(Round &round, const ClockStopped &stopped)
{
    if (stopped.timeLeft < Duration::zero() || stopped.timeLeft > *round.timeLeft)
        return false;
    round.timeLeft = stopped.timeLeft;
    return true;
}

bool tryOnRound(Round &round, const TimeAdded &added)
{
    if (added.time <= Duration::zero() || added.time > std::chrono::seconds(longestClock))
        return false;
    *round.timeLeft += added.time;
    round.timeUpFor.reset();
    return true;
}

} // namespace hotseat
