#include "formats/text/answerlines.h"

#include "formats/plaintext.h"
#include "formats/text/keyentries.h"
#include "formats/text/openings.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Kind = QuizLine::Kind;

struct AnswerLines {
    Q_DECLARE_TR_FUNCTIONS(AnswerLines)
};

/// A few words or signs around one letter, as in "Chọn B", "[b]" or "B is correct". The shape is all but the
/// letter.
Opening frameOfLetter(const QuizLine &line)
{
    constexpr qsizetype longest = 40;
    static const QRegularExpression framed(
        uR"(^\s*+(\D*?)(?<![\p{L}\p{M}'’])([A-E]|[a-e](?=\W*$))(?![\p{L}\p{M}'’])(\D*?)[.\s]*$)"_s);
    const QRegularExpressionMatch match =
        line.text.size() > longest ? QRegularExpressionMatch() : framed.match(line.text);
    const QString before = match.captured(1).toLower();
    const QString after = match.captured(3).toLower();
    const bool hasWordsAfter = std::ranges::any_of(after, [](QChar each) { return each.isLetter(); });
    if (before.isEmpty() && !hasWordsAfter)
        return {};
    const bool isOption = hasWordsAfter ? !headingOf(QString(before + after)).announcesAnswer()
                                              || hasLetter(line, 0) || after.startsWith(u')')
                                        : labelAt(line.text).has_value() && before.size() > 1;
    return isOption ? Opening() : Opening{before + u'#' + after, match.capturedStart(2)};
}

Opening answerOpening(const QuizLine &line)
{
    static const QRegularExpression initial(uR"(^\s*+(R\s?[/=]+)\.?\s*+(?=\S))"_s);
    if (const QRegularExpressionMatch match = initial.match(line.text); match.hasMatch())
        return {match.captured(1) + u':', match.capturedEnd()};
    const Opening field = fieldOpening(line);
    const Opening frame = field.shape.endsWith(u':') ? Opening() : frameOfLetter(line);
    return frame.shape.isEmpty() ? field : frame;
}

enum class Naming { Nothing, Number, Option };

/// How the rest of a line names one of the lines above it.
Naming namingOf(const QuizLines &lines, const Occurrence &each)
{
    constexpr qsizetype mostOptions = 8;
    const QString value = lines[each.line].text.sliced(each.opening.end).trimmed();
    const std::optional<Label> label = labelAt(QString(value + u' '));
    const bool hasWords = each.opening.shape.endsWith(u':');
    if (value.isEmpty() || each.line < 2 || answerOpening(lines[each.line - 1]).shape == each.opening.shape)
        return Naming::Nothing;
    if (each.opening.shape.contains(u'#') && each.opening.shape.size() > 1
        && indexOfLetter(QStringView(value).first(1)) && labelAt(QString(value + u' ')))
        return Naming::Option;
    if (const std::optional<int> number = wholeNumber(value))
        return hasWords && *number <= mostOptions ? Naming::Number : Naming::Nothing;
    if (label && !label->symbol.isDigit() && label->index() < mostOptions
        && (label->textStart >= value.size()
            || (hasWords && (label->punctuation != u' ' || namesSeveralOptions(value)))))
        return Naming::Option;
    const auto isRepeated = [&](const QuizLine &line) {
        return QStringView(line.text).trimmed().endsWith(value)
               || (label && line.text.trimmed().endsWith(QStringView(value).mid(label->textStart))
                   && hasLetter(line, *label->index()));
    };
    const auto here = lines.begin() + each.line;
    return std::any_of(here - std::min(each.line, mostOptions), here, isRepeated) ? Naming::Option
                                                                                  : Naming::Nothing;
}

/// "Q: …" and "A: …"
void noteShortAnswers(QuizLines &lines)
{
    for (qsizetype at = 1; at < lines.size(); ++at) {
        QuizLine &line = lines[at];
        if (!line.isOpenText() || !line.text.startsWith(u"A:"))
            continue;
        const bool isLast = at + 1 == lines.size() || lines[at + 1].startsQuestion;
        const bool endsOptions = hasLetter(lines[at - 1], 2) || hasLetter(lines[at - 1], 3);
        if (isLast
            && (lines[at - 1].saysQuestion
                || (endsOptions && labelAt(lines[at - 1].text)->punctuation != u':'))) {
            line.kind = Kind::Answer;
            line.textStart = 2;
        }
    }
}

/// How many of the lines below a heading are the answer of one question: none where they are a key.
qsizetype linesOfAnswer(const QuizLines &lines, qsizetype heading, qsizetype headings)
{
    constexpr qsizetype longest = 40;
    const auto isText = [&](qsizetype at) {
        return at < lines.size() && lines[at].isOpenText() && !lines[at].isHeading
               && (!lines[at].startsQuestion || lines[at].number == lines[heading].number);
    };
    if (heading == 0 || !isText(heading + 1) || startsKey(lines, heading + 1)
        || (heading + 2 < lines.size()
            && (lines[heading + 2].option == 0
                || (lines[heading + 2].sharesRow && lines[heading + 2].column >= 0))))
        return 0;
    const QuizLine &next = lines[heading + 1];
    if (lines[heading - 1].kind == Kind::Option) {
        const bool isList =
            isText(heading + 2) && isKeyAnswer(next.text) && isKeyAnswer(lines[heading + 2].text);
        const bool isLabelled = isKeyAnswer(next.text) || letterAt(next.text);
        return !isList && !holdsLetterList(next.text) && (headings > 2 || isLabelled) ? 1 : 0;
    }
    qsizetype count = 1;
    while (count < longest && isText(heading + count + 1) && lines[heading + count + 1].look() == next.look()
           && !lines[heading + count + 1].asks())
        ++count;
    return headings > 2 ? count : 0;
}

} // namespace

QStringList learnAnswerLines(QuizLines &lines)
{
    constexpr qsizetype mostLinesOfQuestion = 15;
    noteShortAnswers(lines);
    const auto lettered =
        std::ranges::count_if(lines, [](const QuizLine &line) { return hasLetter(line, 1); });
    const qsizetype enough =
        std::max<qsizetype>(2, lettered > 0 ? lettered / 3 : lines.size() / mostLinesOfQuestion);
    const auto known = std::ranges::count(lines, Kind::Answer, &QuizLine::kind);
    QStringList guesses;
    for (const Occurrences &found : byOpening(lines, answerOpening)) {
        if (found.size() < enough
            || (lettered > 0 ? known + found.size() > lettered * 3 / 2 : known > found.size()))
            continue;
        QList<Naming> namings;
        QHash<QString, qsizetype> values;
        qsizetype commonest = 0;
        for (const Occurrence &each : found) {
            namings.append(namingOf(lines, each));
            commonest = std::max(commonest, ++values[lines[each.line].text.trimmed()]);
        }
        // Points are numbers too, but seldom differ.
        const bool isByNumber = 2 * namings.count(Naming::Number) > found.size();
        if (5 * namings.count(Naming::Nothing) > found.size() || commonest == found.size()
            || (isByNumber
                && (known > 0 || 3 * commonest > 2 * found.size()
                    || headingOf(found[0].opening.shape).isExact)))
            continue;
        for (const Occurrence &each : found) {
            lines[each.line].kind = Kind::Answer;
            lines[each.line].textStart = each.opening.end;
        }
        if (isByNumber) {
            guesses.append(
                AnswerLines::tr("Lines like \"%1\" were taken to give the right option. Check that they do.")
                    .arg(excerpt(lines[found[0].line].text.trimmed())));
        }
    }
    return guesses;
}

void markLabelsBelowOptions(QuizLines &lines)
{
    QList<qsizetype> found;
    for (qsizetype at = 1; at < lines.size(); ++at) {
        const QuizLine &last = lines[at - 1];
        const bool isPrompt = kindAt(lines, at + 1) == Kind::Option;
        if (last.option < 1 || !last.label.symbol.isLetter() || !lines[at].isOpenText() || isPrompt)
            continue;
        const std::optional<Label> label = letterAt(lines[at].text);
        if (label && label->index() <= last.option)
            found.append(at);
    }
    if (found.size() < 2 || 2 * found.size() <= std::ranges::count(lines, 0, &QuizLine::option))
        return;
    for (const qsizetype at : std::as_const(found)) {
        lines[at].kind = Kind::Answer;
        lines[at].textStart = 0;
    }
}

void joinAnswersToHeadings(QuizLines &lines)
{
    const auto headings = std::ranges::count(lines, Kind::AnswersHeading, &QuizLine::kind);
    if (headings == 0)
        return;
    QuizLines joined;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        joined.append(lines[at]);
        const qsizetype count =
            lines[at].kind == Kind::AnswersHeading ? linesOfAnswer(lines, at, headings) : 0;
        if (count == 0)
            continue;
        QuizLine &answer = joined.last();
        answer.kind = Kind::Answer;
        answer.textStart = answer.text.size();
        for (const QuizLine &below : lines.sliced(at + 1, count)) {
            answer.append(u" ");
            answer.append(below.trimmed());
        }
        at += count;
    }
    lines = joined;
    renumber(lines);
}

} // namespace hotseat
