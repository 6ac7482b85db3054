#pragma once

#include "formats/text/answermarks.h"

namespace hotseat {

/// Works out the answers of a text's questions, each in the light of the others, and hands the questions on.
class TextAnswers
{
    Q_DECLARE_TR_FUNCTIONS(TextAnswers)

public:
    TextAnswers(const QList<TextQuestion> &questions, const ReadOptions &options, BankBuilder &builder);

    /// Returns the positions of the lines of its right options.
    QList<qsizetype> add(TextQuestion written);

private:
    void learnNumbers(const QList<TextQuestion> &questions, std::optional<AnswerStyle> style);
    void takeAnswerFromPrompt(TextQuestion &written) const;
    QList<int> optionsNamed(TextQuestion &written, const QList<StyledText> &options) const;
    void addTyped(Question question, const TextQuestion &written);

    BankBuilder &m_builder;
    AnswerMarks m_marks;
    std::optional<int> m_firstNumber; ///< Where answers are positions among options that have no numbers.
    bool m_promptsHoldAnswers = false;
};

} // namespace hotseat
