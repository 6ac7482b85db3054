#pragma once

#include "formats/markup/document.h"

namespace hotseat {

/// "B.", "(b)", "*2)" or "- " at the start of an option.
struct Label {
    QChar symbol;      ///< The letter, digit or bullet.
    QChar punctuation; ///< A space for a letter that stands alone.
    qsizetype textStart = 0;
    bool isStarred = false;

    /// 0 for A or 1. See labelIndex().
    std::optional<int> index(bool mixesAlphabets = false) const;
    bool mayBe(int wanted) const { return index(false) == wanted || index(true) == wanted; }
};

/// A line of a quiz, and the part that it plays there.
struct QuizLine : TextLine {
    enum class Kind { Text, Option, Answer, AnswersHeading, Explanation, Level, Category, Decoration };

    Kind kind = Kind::Text;
    qsizetype textStart = 0;     ///< After its label, its number or its "Answer:".
    bool startsQuestion = false; ///< It has a number or "Q:".
    bool saysQuestion = false;   ///< It has the word "Question", so is no item of some other list.
    std::optional<int> questionNumber;
    Label label;
    int option = -1;         ///< The place in the alphabet of an option's label.
    bool isVerbatim = false; ///< A part of a question in strict Aiken form, where nothing is interpreted.

    StyledText body() const { return mid(textStart).trimmed(); }
};

/// The letter or digit label at a position of a text.
std::optional<Label> labelAt(QStringView text, qsizetype at = 0);

} // namespace hotseat
