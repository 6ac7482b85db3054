#pragma once

#include "play/runninggame.h"
#include "teaching/lesson.h"

namespace hotseat {

/// After Fastest finger: the winner's game, or with no winner another race.
GamePlan planAfterRace(const RunningGame &race);

/// Everyone plays the questions that the class missed.
GamePlan planForMissed(const Lesson &lesson);

} // namespace hotseat
