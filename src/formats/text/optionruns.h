#pragma once

#include "formats/text/quizline.h"

namespace hotseat {

/// Marks the lines that are options. A label alone does not make one ("A. Lincoln was…"): its
/// neighbours must go on with the alphabet. A text without letters may use digits or bullets.
void markOptions(QList<QuizLine> &lines);

} // namespace hotseat
