#pragma once

#include "formats/text/quizline.h"

namespace hotseat {

/// A line that may be an option, with its label and the label's place in the alphabet.
struct OptionLine {
    qsizetype line = 0;
    Label label;
    int index = 0;
};

/// The lines that may be the options of one question.
using OptionRun = QList<OptionLine>;
using OptionRuns = QList<OptionRun>;

/// A label alone makes no option ("A. Lincoln was…"): its neighbours must go on with the alphabet.
OptionRuns letteredRuns(const QuizLines &lines);
/// Lines that count from 1.
OptionRuns numberedRuns(const QuizLines &lines);
/// Lines that start with bullets, boxes or other signs.
OptionRuns signedRuns(const QuizLines &lines);
/// Items of one level of an automatic list, however it counts.
OptionRuns listedRuns(const QuizLines &lines);

} // namespace hotseat
