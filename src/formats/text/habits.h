#pragma once

#include "formats/text/quizline.h"

/// What a text repeats means the same each time, in whatever language. These find such habits and mark the
/// lines that follow them.
namespace hotseat {

/// How questions start: "Savol 7", "?", "<question>", or like the user's examples.
void learnStarts(QuizLines &lines, const QList<LineExample> &examples);

/// The words or sign before each answer. Returns a message if the user should check the guess.
QStringList learnAnswerLines(QuizLines &lines);

/// Once the options are known: numbers that lack their dot, and the asides that come with each question.
void learnAroundOptions(QuizLines &lines);

/// Whether this is the line that the user pointed at.
bool isExample(const QuizLine &line, const LineExample &example);

} // namespace hotseat
