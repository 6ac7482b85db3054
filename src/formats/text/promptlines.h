#pragma once

#include "formats/text/textquestion.h"

namespace hotseat {

using LineList = QList<const QuizLine *>;

/// Text that was only wrapped goes on after a space; lists and code keep their lines.
void appendLine(StyledText &text, const StyledText &line);

/// A heading by its style, or by its words, as in "Part II: Rivers".
bool isHeading(const QuizLine &line);
/// Titles need no message, but a question or a passage that would be lost with them does.
bool mayBeTitle(const LineList &lines);

/// How the questions of a text are counted.
struct Numbering {
    bool isUsed = false;
    bool isUsedInPart = false; ///< A good many questions count on, though most have no number.
    int last = 0;
    std::optional<int> next; ///< Of the question after the one that is being read.
};

/// Whether the questions of a text have numbers.
Numbering numberingOf(const QuizLines &lines);

/// Which of the lines above some options is the first of their prompt.
qsizetype promptStart(const LineList &lines, Numbering numbering);
/// A question with the prompt, the number and the answer that these lines hold.
TextQuestion questionOfLines(const LineList &lines, Numbering numbering);

} // namespace hotseat
