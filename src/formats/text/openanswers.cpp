#include "formats/text/openanswers.h"

#include "formats/plaintext.h"
#include "formats/text/keyentries.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Kind = QuizLine::Kind;

/// The lines of a question that has no options and no answer yet.
struct Block {
    qsizetype first = 0;
    qsizetype last = 0;
};

/// Where a block has its answer: from `start` to the end of a line, before which the prompt ends at `cut`.
struct Find {
    qsizetype line = 0;
    qsizetype cut = 0;
    qsizetype start = 0;
    qsizetype length = -1;
};

using Finder = std::optional<Find> (*)(const QuizLines &, Block);

QList<Block> openBlocks(const QuizLines &lines)
{
    constexpr qsizetype mostLinesOfQuestion = 25;
    const auto numbered = std::ranges::count(lines, true, &QuizLine::startsQuestion);
    const bool isNumbered = numbered > 1 && numbered * mostLinesOfQuestion > lines.size();
    const bool asks = 3 * std::ranges::count_if(lines, &QuizLine::asks) >= lines.size();
    const auto starts = [&](const QuizLine &line) {
        return isNumbered ? line.startsQuestion : asks ? line.asks() : line.text.trimmed().contains(u' ');
    };
    QList<Block> blocks;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (lines[at].kind != Kind::Text || lines[at].isVerbatim || !starts(lines[at])
            || !lines[at].answers.isEmpty())
            continue;
        const qsizetype first = at;
        while (kindAt(lines, at + 1) == Kind::Text && !starts(lines[at + 1]))
            ++at;
        const Kind next = at + 1 < lines.size() ? lines[at + 1].kind : Kind::Text;
        qsizetype last = at;
        while (last > first && (lines[last].isHeading || !lines[last].hasWords()))
            --last;
        if (next != Kind::Option && (next != Kind::Answer || lines[at + 1].text.trimmed().startsWith(u'(')))
            blocks.append({first, last});
    }
    return blocks;
}

/// The first line of a block in which a pattern's group 1 is an answer that `fits`.
template <typename Fits>
std::optional<Find> findIn(const QuizLines &lines, Block block, const QRegularExpression &pattern, Fits fits)
{
    constexpr qsizetype longestPrompt = 8;
    for (qsizetype at = block.first; at <= std::min(block.last, block.first + longestPrompt); ++at) {
        const QuizLine &line = lines[at];
        const QRegularExpressionMatch match = pattern.match(line.text, line.textStart);
        const bool leavesPrompt = at > block.first || match.capturedStart() > line.textStart + 3;
        if (match.hasMatch() && leavesPrompt && fits(match))
            return Find{at, match.capturedStart(), match.capturedStart(1), match.capturedLength(1)};
    }
    return std::nullopt;
}

std::optional<Find> truthInBrackets(const QuizLines &lines, Block block)
{
    static const QRegularExpression pattern =
        unicodePattern(uR"(\s*+[(（\[]\s*+([^\s()（）]{1,12}?)\s*+[)）\]][\s.。]*+$)"_s);
    return findIn(lines, block, pattern,
                  [](const auto &match) { return writesTruth(match.capturedView(1)); });
}

std::optional<Find> truthAfterStatement(const QuizLines &lines, Block block)
{
    static const QRegularExpression pattern = unicodePattern(
        uR"((?:^\s*+[→⇒]?|(?<=[.!?。”"])|\s[-–—→⇒=>]++|\t|(?<=\S):|\s_++)[\s_]*+((\p{L}{1,12}+|[√×✓✗])(?:\s*+\(.+\))?)[\s._]*+$)"_s);
    return findIn(lines, block, pattern,
                  [](const auto &match) { return writesTruth(match.capturedView(2)); });
}

std::optional<Find> truthAsLastWord(const QuizLines &lines, Block block)
{
    static const QRegularExpression pattern = unicodePattern(uR"(\s++(\p{Lu}\p{L}{0,11}+)\.?\s*+$)"_s);
    return findIn(lines, block, pattern,
                  [](const auto &match) { return writesTruth(match.capturedView(1)); });
}

std::optional<Find> afterArrow(const QuizLines &lines, Block block)
{
    static const QRegularExpression pattern =
        unicodePattern(uR"((?:^|(?<=[.?:”"_]))\s*+(?:[→⇒➔➡👉]\x{FE0F}?|[-=]>)\s*+(\S.*)$)"_s);
    return findIn(lines, block, pattern, [](const auto &) { return true; });
}

bool mayBeTyped(QStringView answer)
{
    constexpr qsizetype longest = 200;
    return answer.size() <= longest && !answer.contains(u'?') && !answer.contains(u"__")
           && !answer.contains(u"....")
           && std::ranges::any_of(answer, [](QChar each) { return each.isLetterOrNumber(); })
           && !headingOf(answer).is(Heading::Kind::Points);
}

/// A line by itself below a prompt, perhaps with the label that it had among options.
std::optional<Find> belowPrompt(const QuizLines &lines, Block block)
{
    static const QRegularExpression label =
        unicodePattern(uR"(^\s*+(?:(?:[A-Ea-eR]|(?i:ans))\d{0,3}[.):]\s|[•*–-]\s)?\s*+)"_s);
    const QuizLine &line = lines[block.last];
    const qsizetype start = label.match(line.text).capturedEnd();
    const bool isLabelled = !isBlank(QStringView(line.text).first(start));
    const bool followsPrompt =
        block.last > block.first
        && (lines[block.last - 1].leadsOn() || (isLabelled && block.last == block.first + 1));
    if (!followsPrompt || !mayBeTyped(QStringView(line.text).sliced(start)))
        return std::nullopt;
    return Find{block.last, 0, start};
}

/// A tab or a dash is left to the reader of pairs, which can make choices too. "Why? Explain." has no answer.
std::optional<Find> afterQuestionMark(const QuizLines &lines, Block block)
{
    static const QRegularExpression pattern =
        unicodePattern(uR"((?<=[?？]) *+(?|[(\[]([^()?]{1,60}+)\)|([\p{L}\p{N}][^?\t]{0,60}+))\s*$)"_s);
    return findIn(lines, {block.first, block.first}, pattern, [&](const auto &match) {
        const QStringView answer = match.capturedView(1).trimmed();
        const bool isSentence = answer.endsWith(u'.') && answer.count(u' ') > 1;
        return lines[block.first].startsQuestion && mayBeTyped(answer) && !isSentence;
    });
}

void take(QuizLines &lines, Block block, const Find &find)
{
    QuizLine &line = lines[find.line];
    lines[block.first].startsQuestion = true;
    if (find.cut == 0) {
        line.kind = Kind::Answer;
        line.textStart = find.start;
    } else {
        line.answers = {{std::nullopt, line.mid(find.start, find.length).trimmed()}};
    }
    line.answerLength = find.cut > 0      ? line.text.size() - find.cut
                        : find.length < 0 ? 0
                                          : line.text.size() - find.start - find.length;
}

/// How much of a habit a form must be before it is believed.
struct Form {
    Finder find;
    qsizetype fewest;
    enum class Needs { Nothing, Majority, DifferentAnswers } needs; ///< The last needs the majority too.
};

} // namespace

void learnOpenAnswers(QuizLines &lines)
{
    using Needs = Form::Needs;
    constexpr Form forms[] = {
        {truthInBrackets, 1, Needs::Nothing},      {truthAfterStatement, 2, Needs::Nothing},
        {truthAsLastWord, 3, Needs::Majority},     {afterArrow, 2, Needs::Nothing},
        {belowPrompt, 3, Needs::DifferentAnswers}, {afterQuestionMark, 3, Needs::DifferentAnswers}};
    QList<Block> blocks = openBlocks(lines);
    const auto choices = std::ranges::count(lines, 0, &QuizLine::option);
    for (const Form &form : forms) {
        QList<std::pair<Block, Find>> found;
        QList<Block> others;
        QSet<QString> answers;
        for (const Block block : std::as_const(blocks)) {
            const std::optional<Find> find = form.find(lines, block);
            if (!find) {
                others.append(block);
                continue;
            }
            found.append({block, *find});
            answers.insert(lines[find->line].text.sliced(find->start));
        }
        // A line with no number is a question only in a text that has little else.
        const bool isNumbered = !blocks.isEmpty() && lines[blocks[0].first].startsQuestion
                                && lines[blocks.last().first].startsQuestion;
        const bool prevails =
            found.size() >= 2 * others.size() && found.size() > (isNumbered ? choices / 8 : choices + 2);
        const bool isRare = choices == 0 && 3 * found.size() < others.size();
        if (found.size() < form.fewest || isRare
            || ((form.needs != Needs::Nothing || !isNumbered) && !prevails)
            || (form.needs == Needs::DifferentAnswers && 4 * answers.size() < 3 * found.size()))
            continue;
        for (const auto &[block, find] : std::as_const(found))
            take(lines, block, find);
        blocks = others;
    }
}

} // namespace hotseat
