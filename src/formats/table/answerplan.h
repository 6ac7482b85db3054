#pragma once

#include "formats/table/section.h"

namespace hotseat {

/// A section with the ways to read its answers: none when marks or a column of right options do that.
struct AnswerPlan {
    Section section;
    QList<AnswerStyle> styles;
    bool isSettled = true;
};

AnswerPlan planFor(const Section &section, const ReadOptions &options);
/// A short sheet may fit two styles where another sheet of the same author fits only one of them.
void settleByNeighbours(QList<AnswerPlan> &plans);
/// What to ask the user about a plan that is not settled.
ReadFailure ambiguity(const Section &section, const QList<AnswerStyle> &styles);

/// Whether most rows have an option with a star, or one that stands out.
bool usesStars(const Section &section);
bool usesLooks(const Section &section);

} // namespace hotseat
