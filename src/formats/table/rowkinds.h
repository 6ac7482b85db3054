#pragma once

#include "formats/bankbuilder.h"

namespace hotseat {

// How a row holds a question that is not a choice. docs/formats.md describes the cells.

/// From a cell such as "several", "Checkbox" or "Fill-in-the-Blank". None for a choice or an unknown word.
std::optional<QuestionKind> kindOfTypeCell(const QString &type);

/// The options that "A, C" or "1,3" names; none unless it is a rising list in letters or in this style.
QList<int> optionsListedIn(QStringView answer, std::optional<AnswerStyle> style, qsizetype optionCount);

/// Adds a question of a kind without marked options, whose options are still as the row's cells have them.
void addRowOfKind(Question question, const QString &answerCell, const Place &place, BankBuilder &builder);

/// The other way, with maths as LaTeX.
QStringList optionCellsOf(const Question &question);
QString answerCellOf(const Question &question);

} // namespace hotseat
