#include "editing/paperquestion.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Blank = Passage::Blank;
using Type = Passage::Type;

constexpr QSizeF questionPicture(360, 200);
constexpr QSizeF optionPicture(128, 104);
constexpr int mostPicturesInRow = 4;

QString labelOf(int option)
{
    return optionLetter(option) + u')';
}

QString ordinal(qsizetype index)
{
    return u"%L1."_s.arg(index + 1);
}

} // namespace

PaperQuestion::PaperQuestion(Passage &passage, const Question &question)
    : m_passage(passage)
    , m_question(question)
{
}

void PaperQuestion::writeQuestion(int number)
{
    m_passage.startNumberedLine(number);
    m_passage.addText(m_question.prompt, Type::Prompt);
    // The clip's description is for the key, since it may well be the answer.
    if (!m_question.sound.isEmpty())
        writeLine(u"♪ "_s + tr("Listen to the sound clip."), Type::Note);
    if (!m_question.picture.isEmpty()) {
        m_passage.startLine();
        m_passage.addPicture(m_question.picture, questionPicture);
    }
    switch (m_question.kind) {
    case QuestionKind::Choice:
        writeOptions(Blank::Circle);
        break;
    case QuestionKind::Several:
        writeLine(tr("Tick all that are right."), Type::Note);
        writeOptions(Blank::TickBox);
        break;
    case QuestionKind::Order:
        writeLine(tr("Number the boxes from 1 to %L1.").arg(m_question.options.size()), Type::Note);
        writeOptions(Blank::WritingBox);
        break;
    case QuestionKind::Match:
        writeLine(tr("Write the letter of the partner in each box."), Type::Note);
        writePairs();
        break;
    case QuestionKind::Text:
        writeAnswerLine(Blank::LongLine);
        break;
    case QuestionKind::Number:
        writeAnswerLine(Blank::ShortLine);
        m_passage.addText(m_question.unit);
        break;
    case QuestionKind::Poll:
        writeLine(tr("Choose one. No answer is wrong."), Type::Note);
        writeOptions(Blank::Circle);
        break;
    }
}

void PaperQuestion::writeLine(const Content &text, Type type)
{
    m_passage.startLine();
    m_passage.addText(text, type);
}

void PaperQuestion::writeOption(const Option &option, const QString &label, std::optional<Blank> blank)
{
    m_passage.addLabel(label, blank);
    m_passage.addText(option.text);
    if (option.picture.isEmpty())
        return;
    m_passage.startLine();
    m_passage.addPicture(option.picture, optionPicture);
}

void PaperQuestion::writeOptions(Blank blank)
{
    const QList<Option> &options = m_question.options;
    const int count = static_cast<int>(options.size());
    if (std::ranges::all_of(options, &Picture::isEmpty, &Option::picture)) {
        for (int option = 0; option < count; ++option) {
            m_passage.startLine();
            writeOption(options[option], labelOf(option), blank);
        }
        return;
    }
    const int rows = (count + mostPicturesInRow - 1) / mostPicturesInRow;
    const int columns = (count + rows - 1) / rows;
    m_passage.addGrid(rows, columns, [&](int row, int column) {
        if (const int option = row * columns + column; option < count)
            writeOption(options[option], labelOf(option), blank);
    });
}

void PaperQuestion::writePairs()
{
    const QList<Option> &terms = m_question.terms;
    const QList<Option> &partners = m_question.options;
    m_passage.addGrid(static_cast<int>(std::max(terms.size(), partners.size())), 2, [&](int row, int column) {
        if (column == 0 && row < terms.size())
            writeOption(terms[row], ordinal(row), Blank::WritingBox);
        else if (column == 1 && row < partners.size())
            writeOption(partners[row], labelOf(row), {});
    });
}

void PaperQuestion::writeAnswerLine(Blank line)
{
    writeLine(tr("Answer:"), Type::Body);
    m_passage.addBlank(line);
}

void PaperQuestion::writeAnswer(int number)
{
    m_passage.startNumberedLine(number);
    m_passage.addText(m_question.prompt, Type::Small);
    if (!m_question.sound.isEmpty() && !m_question.sound.altText.isEmpty())
        writeLine(u"♪ "_s + m_question.sound.altText, Type::Note);
    if (m_question.isPlayable())
        writeRightAnswer();
    else
        writeLine(tr("Draft: no answer yet"), Type::Strong);
    if (!m_question.explanation.isEmpty())
        writeLine(m_question.explanation, Type::Small);
}

void PaperQuestion::writeRightAnswer()
{
    const QList<int> right = m_question.rightOptions();
    const auto writeLettered = [this](int option) {
        m_passage.addText(labelOf(option) + u' ', Type::Strong);
        m_passage.addText(m_question.options[option].wording(), Type::Strong);
    };
    switch (m_question.kind) {
    case QuestionKind::Choice:
    case QuestionKind::Several:
        for (const int option : right) {
            m_passage.startLine();
            writeLettered(option);
        }
        break;
    case QuestionKind::Order:
    case QuestionKind::Match:
        for (qsizetype place = 0; place < right.size(); ++place) {
            m_passage.startLine();
            m_passage.addLabel(ordinal(place));
            if (m_question.kind == QuestionKind::Match)
                m_passage.addText(Content::joined({m_question.terms[place].wording(), u" – "_s}, {}));
            writeLettered(right[place]);
        }
        break;
    case QuestionKind::Text:
    case QuestionKind::Number:
        writeLine(m_question.answerText(), Type::Strong);
        if (m_question.ignoresAccents)
            writeLine(tr("Accents do not count."), Type::Note);
        break;
    case QuestionKind::Poll:
        writeLine(tr("A poll, which is not marked."), Type::Note);
        break;
    }
}

} // namespace hotseat
