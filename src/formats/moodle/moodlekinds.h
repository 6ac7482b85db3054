#pragma once

#include "formats/moodle/moodleitem.h"

namespace hotseat {

/// Adds it as the kind that is marked alike, and says what is marked otherwise here; or else leaves it out.
void addMoodleItem(MoodleItem item, const Place &place, BankBuilder &builder);

} // namespace hotseat
