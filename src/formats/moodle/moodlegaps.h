#pragma once

#include "formats/moodle/moodleitem.h"

namespace hotseat {

/// Turns an item whose answers are in its text (cloze, missing words, drag and drop) into one of a simpler
/// type. False when it has several gaps that fit none. Any other item stays as it is.
bool resolveGaps(MoodleItem &item);

} // namespace hotseat
