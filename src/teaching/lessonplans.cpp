#include "teaching/lessonplans.h"

#include "core/scores.h"
#include "storage/builtins.h"
#include "teaching/reports/figures.h"

using namespace Qt::StringLiterals;

namespace hotseat {

GamePlan planAfterRace(const RunningGame &race)
{
    GamePlan plan = race.plan();
    const Quiz quiz = race.log()->quiz();
    for (const Round &round : quiz.rounds()) {
        plan.spentQuestions.append(round.question.id);
        if (const std::optional<ParticipantId> winner = round.counts() ? fastestOf(round) : std::nullopt) {
            plan.players = {{quiz.participants().value(*winner).name, plan.players.value(0).hasClock}};
            plan.classMode = ClassMode::HotSeat;
        }
    }
    return plan;
}

GamePlan planForMissed(const Lesson &lesson)
{
    const Bank missed = missedQuestions(lesson);
    Rules rules = builtInRules(u"marathon"_s)->shortenedTo(static_cast<int>(missed.questions.size()));
    rules.kinds = everyKind;
    return {.rules = rules,
            .bank = {.title = missed.title},
            .classMode = ClassMode::Everyone,
            .selection = missed,
            .selectionKey = lesson.info.bankKey};
}

} // namespace hotseat
