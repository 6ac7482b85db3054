#pragma once

#include "formats/table/rowlayout.h"

namespace hotseat {

// How a row holds a question that is not a choice. docs/format-reference.md describes the cells.

/// By its cell of types, such as "Checkbox" or "Fill-in-the-Blank", or else by its answer. Choice when in
/// doubt.
QuestionKind kindOfRow(const QString &type, const RowReading &reading, std::optional<AnswerStyle> style);

/// The options that "A, C" or "1,3" names, in letters or in this style; or else its one answer.
QList<int> optionsNamedIn(const RowReading &reading, std::optional<AnswerStyle> style);

/// Adds a question of any kind but choice, whose options are still as the row's cells have them.
void addRowOfKind(Question question, const QList<int> &right, const QString &answerCell, const Place &place,
                  BankBuilder &builder);

/// The other way, with maths as LaTeX.
QStringList optionCellsOf(const Question &question);
QString answerCellOf(const Question &question);

} // namespace hotseat
