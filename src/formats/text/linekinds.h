#pragma once

#include "formats/text/quizline.h"

namespace hotseat {

/// Tells prompts, options and answers apart. Options that share a line get a line each.
QList<QuizLine> classifyLines(const QList<TextLine> &lines, BankBuilder &builder);

/// Sets the kind of a line that starts with "Answer:", "Level:" or the like.
void noteField(QuizLine &line);

} // namespace hotseat
