#pragma once

#include "formats/text/quizline.h"

namespace hotseat {

/// A question as a text writes it, before its answer is worked out.
struct TextQuestion {
    Place place;
    std::optional<int> number;
    StyledText prompt;
    QuizLines options;
    std::optional<StyledText> answer; ///< What an "Answer:" line or the key at the end says.
    StyledText explanation;
    QString level;
    QString category;
    bool isStrayText = false; ///< No question at all: `prompt` is text that belongs nowhere.
    QStringList doubts;       ///< Warnings, with %1 for its number.
};

} // namespace hotseat
