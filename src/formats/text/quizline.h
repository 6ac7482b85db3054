#pragma once

#include "formats/markup/document.h"
#include "formats/text/label.h"

namespace hotseat {

/// What a key says of a question, or a prompt of itself.
struct GivenAnswer {
    std::optional<int> number;
    StyledText answer;
    StyledText explanation;
};

/// A line of a quiz, and the part that it plays there.
struct QuizLine : TextLine {
    enum class Kind {
        Text,
        Option,
        Answer,
        AnswersHeading,
        Key, ///< A part of a list or a table of answers.
        Explanation,
        Level,
        Category,
        Decoration,
        Aside, ///< It comes with most questions and is no part of any, like "Points: 1".
    };

    Kind kind = Kind::Text;
    qsizetype position = 0;      ///< Among the lines of the quiz.
    qsizetype textStart = 0;     ///< After its label, its number or its "Answer:".
    bool startsQuestion = false; ///< It has a number or "Q:".
    bool saysQuestion = false;   ///< It has the word "Question" or its like, so is no item of another list.
    std::optional<int> questionNumber;
    Label label;
    int option = -1;         ///< The place in the alphabet of an option's label.
    bool isVerbatim = false; ///< A part of a question in strict Aiken form, where nothing is interpreted.
    QList<GivenAnswer> answers;
    qsizetype answerLength = 0; ///< Of the answer that ends the line of a prompt.

    StyledText body() const
    {
        return mid(textStart, std::max<qsizetype>(0, text.size() - answerLength - textStart)).trimmed();
    }
    /// The marks that most of its body has.
    Standouts look() const { return marksIn(textStart, text.size()); }
    bool isBold() const { return (look() & standout::bold) != 0; }
    /// Whether nothing is known of it yet that would keep it from being an option.
    bool isOpenText() const { return kind == Kind::Text && !isVerbatim && !saysQuestion; }
    /// Whether it has a question mark at its end.
    bool asks() const;
    /// Whether it asks, ends in a colon or dots, or has a gap.
    bool leadsOn() const;
    /// Rises with each step of a list or of indentation.
    int depth() const;

    void makeOption(const Label &itsLabel, int index);
    /// What it has in a range. Only the first piece of a line keeps its place in the layout.
    QuizLine piece(qsizetype from, qsizetype to) const;
};

using QuizLines = QList<QuizLine>;

/// Past the last line, it is as if a rule followed.
QuizLine::Kind kindAt(const QuizLines &lines, qsizetype at);
/// Sets their positions.
void renumber(QuizLines &lines);

/// Whether a line starts with the letter at this place of an alphabet, and its punctuation.
bool hasLetter(const TextLine &line, int index);

} // namespace hotseat
