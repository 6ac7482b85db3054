#pragma once

#include "formats/text/quizline.h"

namespace hotseat {

/// The lines of a text, each with the part that it plays in the reading that explains most of them.
struct Recognition {
    enum class Basis {
        Nothing,
        Layout, ///< Only the way in which the lines are grouped, as a table's cells would be too.
        Marks,  ///< The same, and one line of each group stands out.
        Labels, ///< Labelled options, or answers that say what they are.
    };

    QuizLines lines;
    Basis basis = Basis::Nothing;
    QStringList guesses; ///< What was taken on trust, as messages.
};

Recognition recognise(const QList<TextLine> &lines, const ReadOptions &options, BankBuilder &builder);

} // namespace hotseat
