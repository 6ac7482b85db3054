#pragma once

#include "core/question.h"
#include "editing/passage.h"

#include <QCoreApplication>

namespace hotseat {

/// Writes one question in the printed form of its kind, with its options in the order that it has them.
class PaperQuestion
{
    Q_DECLARE_TR_FUNCTIONS(PaperQuestion)

public:
    PaperQuestion(Passage &passage, const Question &question);

    void writeQuestion(int number);
    /// For the key.
    void writeAnswer(int number);

private:
    void writeLine(const Content &text, Passage::Type type);
    void writeOption(const Option &option, const QString &label, std::optional<Passage::Blank> blank);
    void writeOptions(Passage::Blank blank);
    void writePairs();
    void writeAnswerLine(Passage::Blank line);
    void writeRightAnswer();

    Passage &m_passage;
    const Question &m_question;
};

} // namespace hotseat
