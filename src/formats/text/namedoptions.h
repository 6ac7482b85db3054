#pragma once

#include "formats/text/quizline.h"

namespace hotseat {

/// What an answer says, once its words are understood.
struct NamedOptions {
    QList<int> options; ///< None if it names none, or contradicts itself.
    StyledText reason;
};

/// Understands "B", "(b)", "Option 2", "Paris", "B) Paris", "Paris (B)", "A and C are correct" and "B -
/// because…". `texts` are those of the options, without labels and marks.
NamedOptions optionsNamedBy(const StyledText &answer, const QuizLines &options, const QStringList &texts);

} // namespace hotseat
