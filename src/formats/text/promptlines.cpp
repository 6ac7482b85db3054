#include "formats/text/promptlines.h"

#include "formats/plaintext.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// What follows a number on a line of its own, and is no part of the prompt: "(1 point)", "of 20".
bool onlyCounts(const QuizLine &line)
{
    const QString rest = line.body().text.remove(u'(').remove(u')');
    const Heading heading = headingOf(rest);
    return heading.is(Heading::Kind::Prompt)
           || (heading.isExact && heading.number
               && (heading.is(Heading::Kind::Points) || rest.startsWith(u"of ")));
}

/// Of the last line before `end` that starts a question; -1 for none.
qsizetype numberedBefore(const LineList &lines, qsizetype end)
{
    --end;
    while (end >= 0 && !lines[end]->startsQuestion)
        --end;
    return end;
}

/// Code may have gaps and looks of its own, and belongs to the line that asks about it.
std::optional<qsizetype> leadToCode(const LineList &lines)
{
    if (lines.isEmpty() || !QStringView(u"};").contains(lines.last()->text.trimmed().right(1)))
        return std::nullopt;
    for (qsizetype at = lines.size() - 2; at >= 0; --at) {
        if (lines[at]->asks() || (lines[at]->isBold() && lines[at]->leadsOn()))
            return at;
    }
    return std::nullopt;
}

/// A list that counts from 1 below a numbered line is a part of that line's prompt.
qsizetype ownerOfList(const LineList &lines, qsizetype last)
{
    qsizetype first = last;
    for (qsizetype at = numberedBefore(lines, last);
         at >= 0 && lines[first]->questionNumber > 1
         && lines[at]->questionNumber == *lines[first]->questionNumber - 1;
         at = numberedBefore(lines, at))
        first = at;
    const qsizetype owner = numberedBefore(lines, first);
    return first != last && lines[first]->questionNumber == 1 && owner >= 0 ? owner : last;
}

} // namespace

void appendLine(StyledText &text, const StyledText &line)
{
    const QStringView words = QStringView(line.text).trimmed();
    if (!line.hasWords() || !text.hasWords())
        return text.append(line.trimmed());
    const bool isWrapped = words[0].isLower() && !line.text[0].isSpace() && !labelAt(line.text)
                           && (text.text.back().isLetter() || text.text.back() == u',');
    text.append(isWrapped ? u" " : u"\n");
    text.append(line.mid(0, words.end() - line.text.constData()));
}

bool isHeading(const QuizLine &line)
{
    static const QRegularExpression part(
        uR"(^\s*+(?i:part(?:e|ie)?|section|chapter|unit|round|teil|kapitel|chapitre|часть|phần|)"
        uR"(level|nivel|niveau|tema|topic|lesson|module|week|test|quiz|variant|вариант|раздел|тема|chương) )"
        uR"((?:[IVX]++|\d++|[A-H])\s?(?:[:.–—-][^?]{0,60})?$)"_s);
    return line.isHeading || part.match(line.text).hasMatch();
}

bool mayBeTitle(const LineList &lines)
{
    constexpr qsizetype longestTitle = 160;
    return std::ranges::none_of(lines, [&](const QuizLine *line) {
        return line->saysQuestion || line->asks() || line->text.simplified().size() > longestTitle
               || !line->media().isEmpty() || !line->answers.isEmpty();
    });
}

Numbering numberingOf(const QuizLines &lines)
{
    constexpr qsizetype enoughSteps = 3;
    qsizetype prompted = lines.value(0).option == 0 ? 1 : 0;
    qsizetype steps = 0;
    std::optional<int> last;
    for (qsizetype at = 1; at < lines.size(); ++at) {
        const QuizLine &above = lines[at - 1];
        if (lines[at].option != 0 || above.kind == QuizLine::Kind::Answer
            || above.kind == QuizLine::Kind::Explanation)
            continue;
        ++prompted;
        steps += last && above.questionNumber == *last + 1 ? 1 : 0;
        last = above.questionNumber ? above.questionNumber : last;
    }
    return {2 * std::ranges::count(lines, true, &QuizLine::startsQuestion) > prompted, steps >= enoughSteps};
}

qsizetype promptStart(const LineList &lines, Numbering numbering)
{
    qsizetype start = lines.size() - 1;
    for (qsizetype at = start; at >= 0; --at) {
        if (!lines[at]->saysQuestion || (!numbering.isUsed && lines[at]->isVerbatim))
            continue;
        // "Question:" may also come after a numbered case, and a number may close its prompt as well.
        const qsizetype above = numberedBefore(lines, at);
        const std::optional<int> number = lines[at]->questionNumber;
        const bool goesOn = above >= 0
                            && (number ? lines[above]->questionNumber == number && at > above + 1
                                       : lines[above]->questionNumber == numbering.last + 1
                                             && (numbering.last > 0 || lines[above]->saysQuestion));
        return goesOn ? above : at;
    }
    if (const qsizetype last = numbering.isUsed ? numberedBefore(lines, lines.size()) : -1; last >= 0) {
        // Whatever is numbered between questions 3 and 5, and after a 4, is a part of that one.
        const auto inSequence = std::ranges::find(lines, numbering.last + 1, &QuizLine::questionNumber);
        const bool holdsRest = inSequence != lines.end() && (*inSequence)->startsQuestion
                               && numbering.next == numbering.last + 2
                               && lines[last]->questionNumber != numbering.last + 1;
        return holdsRest ? inSequence - lines.begin() : ownerOfList(lines, last);
    }
    start = leadToCode(lines).value_or(start);
    while (start > 0 && (!lines[start]->followsBlank || !lines[start]->hasWords())
           && !isHeading(*lines[start - 1]) && !lines[start]->startsPage
           && lines[start - 1]->position + 1 == lines[start]->position
           && (!lines[start - 1]->isBold() || lines[start]->isBold() || lines[start - 1]->asks()))
        --start;
    return std::max<qsizetype>(start, 0);
}

TextQuestion questionOfLines(const LineList &lines, Numbering numbering)
{
    TextQuestion question;
    // "Question 7: START" and "Question 7: END"
    const bool isFramed = lines.size() > 2 && lines.last()->saysQuestion && lines.last()->questionNumber
                          && lines.last()->questionNumber == lines[0]->questionNumber;
    numbering.isUsed |= numbering.isUsedInPart;
    for (const QuizLine *line : lines) {
        const bool dropsNumber =
            line == lines[0] && line->startsQuestion
            && (numbering.isUsed || line->saysQuestion || !line->answers.isEmpty())
            && (!line->isVerbatim
                || (numbering.isUsed && (lines.size() > 1 || !line->body().text.isEmpty())));
        if (dropsNumber)
            question.number = line->questionNumber;
        if (!line->answers.isEmpty())
            question.answer = line->answers[0].answer;
        if ((dropsNumber && lines.size() > 1 && onlyCounts(*line))
            || (isFramed && line->saysQuestion && !line->body().text.contains(u' ')))
            continue;
        const bool hasBullet = line == lines[0] && !line->isVerbatim
                               && (line->text.startsWith(u"•\t") || line->text.startsWith(u"* "));
        const qsizetype start = hasBullet ? 2 : 0;
        appendLine(question.prompt,
                   dropsNumber || (line->saysQuestion && !line->questionNumber && !line->isVerbatim)
                       ? line->body()
                       : line->mid(start, line->text.size() - line->answerLength - start));
    }
    // The Aiken writer's shield for a prompt that looks like an option.
    if (question.prompt.text.startsWith(wordJoiner))
        question.prompt.remove(0, 1);
    return question;
}

} // namespace hotseat
