#pragma once

#include "formats/text/textquestion.h"

namespace hotseat {

/// Gives doubts to the questions that break the pattern of the others, which is how a misreading shows.
void compareWithNeighbours(QList<TextQuestion> &questions);

} // namespace hotseat
