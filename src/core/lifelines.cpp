#include "core/lifelines.h"

#include "core/chance.h"
#include "core/level.h"

#include <cmath>

namespace hotseat {

namespace {

constexpr int audienceSize = 100;

/// Slides from the first value at the lowest level to the second at the highest.
double byLevel(int level, double easiest, double hardest)
{
    return std::lerp(easiest, hardest, double(level - level::lowest) / (level::highest - level::lowest));
}

double chanceOfKnowing(Confidence confidence)
{
    switch (confidence) {
    case Confidence::Certain:
        return 0.94;
    case Confidence::FairlySure:
        return 0.6;
    case Confidence::Guessing:
        return 0.15;
    }
    Q_UNREACHABLE();
}

} // namespace

OptionsRemoved fiftyFifty(const Turn &turn, Chance &chance)
{
    QList<int> wrong = turn.optionsLeft();
    wrong.removeOne(*turn.question.answer);
    wrong.removeAt(chance.below(wrong.size()));
    return {wrong};
}

AudienceVoted simulateAudience(const Turn &turn, int level, Chance &chance)
{
    // Those who do not know are drawn to the same few options, which is how a crowd gets it wrong. An easy
    // question has no tempting wrong option, and crowds differ little in how many know it.
    const double temptation = byLevel(level, 3, 14);
    QList<int> hunches;
    for (const int option : turn.optionsLeft())
        hunches += QList<int>(1 + static_cast<int>(temptation * std::pow(chance.between(0, 1), 2)), option);

    const double knowing = std::pow(byLevel(level, 0.92, 0.32), 2)
                           * chance.between(byLevel(level, 0.9, 0.3), byLevel(level, 1.1, 1.4));
    QList<int> votes(turn.question.options.size(), 0);
    for (int voter = 0; voter < audienceSize; ++voter)
        ++votes[chance.happens(knowing) ? *turn.question.answer : chance.pick(hunches)];
    return {votes};
}

FriendAdvised simulateFriend(const Turn &turn, int level, Chance &chance)
{
    Confidence confidence = Confidence::Guessing;
    if (chance.happens(byLevel(level, 0.8, 0.1)))
        confidence = Confidence::Certain;
    else if (chance.happens(byLevel(level, 0.8, 0.35)))
        confidence = Confidence::FairlySure;
    const bool knows = chance.happens(chanceOfKnowing(confidence));
    return {knows ? *turn.question.answer : chance.pick(turn.optionsLeft()), confidence};
}

} // namespace hotseat
