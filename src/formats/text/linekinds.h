#pragma once

#include "formats/text/quizline.h"

namespace hotseat {

/// Notes what each line shows by itself: a number, "Answer:", a rule. Options that share a line get one each.
QuizLines classifyLines(const QList<TextLine> &lines, BankBuilder &builder);

/// Sets the kind of a line that starts with "Answer:", "Level:" or the like.
void noteField(QuizLine &line);

} // namespace hotseat
