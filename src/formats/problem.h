#pragma once

#include <QString>

namespace hotseat {

/// Something in a file that did not arrive as written.
struct Problem {
    enum class Effect {
        Warning, ///< The question plays.
        Draft,   ///< The question is kept, but is never dealt.
        LeftOut, ///< The item is not in the bank.
    };

    Effect effect = Effect::Warning;
    int line = 0;  ///< The line, row or paragraph, from 1; 0 for the file as a whole.
    QString place; ///< The same for people: "line 812", "sheet PHP, row 4". Empty for the whole file.
    QString message;
    int question = -1; ///< Position in the bank, when the question is in it.
    QString sheet;     ///< The sheet that `line` is a row of, in a workbook with several.
    int page = 0;      ///< From 1, in a PDF or a presentation.

    bool operator==(const Problem &) const = default;
};

} // namespace hotseat
