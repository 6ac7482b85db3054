#pragma once

#include "formats/text/linekinds.h"

namespace hotseat {

/// A question as a text writes it, before its answer is worked out.
struct TextQuestion {
    Place place;
    std::optional<int> number;
    StyledText prompt;
    QList<QuizLine> options;
    std::optional<StyledText> answer; ///< What an "Answer:" line or the key at the end says.
    StyledText explanation;
    QString level;
    QString category;
    bool isStrayText = false; ///< No question at all: `prompt` is text that belongs nowhere.
};

/// Finds the right option by the answer, a star or the formatting, and hands the question on.
void addTextQuestion(TextQuestion written, BankBuilder &builder);

} // namespace hotseat
