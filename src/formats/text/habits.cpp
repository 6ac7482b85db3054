#include "formats/text/habits.h"

#include "formats/plaintext.h"
#include "formats/vocabulary.h"

#include <QMap>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Kind = QuizLine::Kind;

struct Habits {
    Q_DECLARE_TR_FUNCTIONS(Habits)
};

/// What a line starts with, in a form that is the same for all lines that start alike.
struct Opening {
    QString shape; ///< Empty for none.
    qsizetype end = 0;
    std::optional<int> number;
};

struct Occurrence {
    qsizetype line = 0;
    Opening opening;
};
using Occurrences = QList<Occurrence>;

/// "Savol 7." or "7-savol."
Opening numberedOpening(const QuizLine &line)
{
    static const QRegularExpression start(
        uR"(^\s*+([^\d\x{FFFC}]{0,20}+)(\d{1,5}+)(?![.,/]\d)(-\p{L}{2,8}(?=[.:]))?\s?[.:：)\]>–-]*+)"_s);
    const QRegularExpressionMatch match = start.match(line.text);
    if (!match.hasMatch())
        return {};
    return {(match.captured(1).trimmed() + u'0' + match.captured(3)).toLower(), match.capturedEnd(),
            wholeNumber(match.capturedView(2))};
}

/// A few words and a colon, or a sign.
Opening fieldOpening(const QuizLine &line)
{
    static const QRegularExpression words(uR"(^[^\p{L}\p{N}]{0,4}+(\p{L}[\p{L}\p{M}'’ʻ`. ]{0,30}+)[:：])"_s);
    if (const std::optional<Label> label = labelAt(line.text);
        label && label->punctuation == u':' && label->index() < 8)
        return {};
    if (const QRegularExpressionMatch match = words.match(line.text); match.hasMatch())
        return {match.captured(1).trimmed().toLower() + u':', match.capturedEnd()};
    const std::optional<Label> sign = signAt(line.text);
    return sign ? Opening{line.text.first(sign->signEnd).trimmed(), sign->textStart} : Opening();
}

/// The same, or a word or two before a last letter, as in "Chọn B".
Opening answerOpening(const QuizLine &line)
{
    static const QRegularExpression words(
        uR"(^\s*+([\p{L}\p{M}]{2,12}+(?: [\p{L}\p{M}]{2,12}+)?) (?=[A-E]\.?\s*$))"_s);
    if (const QRegularExpressionMatch match = words.match(line.text); match.hasMatch())
        return {match.captured(1).toLower(), match.capturedEnd()};
    return fieldOpening(line);
}

QMap<QString, Occurrences> byOpening(const QuizLines &lines, Opening (*openingOf)(const QuizLine &))
{
    QMap<QString, Occurrences> found;
    for (const QuizLine &line : lines) {
        if (!line.isOpenText() || line.startsQuestion)
            continue;
        if (const Opening opening = openingOf(line); !opening.shape.isEmpty())
            found[opening.shape].append({line.position, opening});
    }
    return found;
}

bool hasLetter(const QuizLine &line, int index)
{
    const std::optional<Label> label = labelAt(line.text);
    return label && label->isPunctuatedLetter() && label->mayBe(index);
}

void startQuestion(QuizLine &line, const Opening &opening)
{
    line.kind = Kind::Text;
    line.startsQuestion = line.saysQuestion = true;
    line.questionNumber = opening.number;
    line.textStart = opening.end;
}

/// Pages and chapters are counted too, but have several questions between them.
bool countsQuestions(const QuizLines &lines, const Occurrences &found)
{
    qsizetype steps = 0;
    for (qsizetype index = 1; index < found.size(); ++index) {
        const auto from = lines.begin() + found[index - 1].line + 1;
        const auto to = lines.begin() + found[index].line;
        const auto start = std::find_if(from, to, std::mem_fn(&QuizLine::startsQuestion));
        const bool isOne =
            to - from > 1 && (start == to || (start->questionNumber == 1 && !start->saysQuestion))
            && std::count_if(from, to, [](const QuizLine &line) { return hasLetter(line, 1); }) < 2;
        steps += isOne && found[index].opening.number == *found[index - 1].opening.number + 1 ? 1 : 0;
    }
    return steps > 1 && 3 * steps >= 2 * (found.size() - 1);
}

/// Keeps those that count on from the one before or to the one after, and so drops "12 apples".
Occurrences inSequence(const Occurrences &found)
{
    constexpr qsizetype mostBetween = 8;
    Occurrences kept;
    for (qsizetype index = 0; index < found.size(); ++index) {
        const int number = *found[index].opening.number;
        const auto isNext = [&](const Occurrence &each) {
            return each.opening.number == number + 1 && each.line > found[index].line + 2;
        };
        const bool goesOn = !kept.isEmpty() && number == *kept.last().opening.number + 1;
        if (goesOn
                ? found[index].line > kept.last().line + 2
                : found[index].opening.shape != u"0"
                      || (kept.isEmpty() && std::ranges::any_of(found.mid(index + 1, mostBetween), isNext)))
            kept.append(found[index]);
    }
    return kept;
}

void learnNumbering(QuizLines &lines)
{
    Occurrences longest;
    for (const Occurrences &found : byOpening(lines, numberedOpening)) {
        const Occurrences counted = inSequence(found);
        const Heading::Kind kind = headingOf(found[0].opening.shape.chopped(1)).kind;
        const bool isOther = kind == Heading::Kind::Answer || kind == Heading::Kind::Correct
                             || kind == Heading::Kind::Explanation || kind == Heading::Kind::Media;
        if (!isOther && counted.size() > longest.size())
            longest = counted;
    }
    if (!countsQuestions(lines, longest))
        return;
    for (const Occurrence &each : std::as_const(longest))
        startQuestion(lines[each.line], each.opening);
}

/// The sign of a prompt also stands once in each question, like that of the right option, but comes first.
bool opensQuestions(const QuizLines &lines, const Occurrences &found)
{
    qsizetype prompts = 0;
    qsizetype leaders = 0;
    for (const auto &[at, opening] : found) {
        if (at + 2 >= lines.size() || (at > 0 && (lines[at - 1].startsQuestion || lines[at - 1].asks())))
            continue;
        const QuizLine &line = lines[at];
        const QuizLine &next = lines[at + 1];
        const bool saysSo = opening.shape == u"?" || headingOf(opening.shape).kind == Heading::Kind::Prompt;
        const bool hasText = !isBlank(QStringView(line.text).sliced(opening.end));
        const bool isLabelled = signAt(next.text) || hasLetter(next, 0);
        prompts +=
            saysSo || (hasText && line.leadsOn()) || (line.followsBlank && !next.followsBlank && isLabelled)
                ? 1
                : 0;
        leaders += (saysSo || isLabelled) && fieldOpening(next).shape != opening.shape ? 1 : 0;
    }
    return found.size() > 1 && 2 * prompts > found.size() && 3 * leaders > 2 * found.size();
}

void learnPromptSign(QuizLines &lines)
{
    const auto said = std::ranges::count_if(
        lines, [](const QuizLine &line) { return line.saysQuestion || line.questionNumber > 6; });
    for (const Occurrences &found : byOpening(lines, fieldOpening)) {
        if (found.size() <= 2 * said || !opensQuestions(lines, found))
            continue;
        for (const Occurrence &each : found)
            startQuestion(lines[each.line], each.opening);
    }
}

/// Of the things that an example has and the lines below it lack, the most telling is what starts a question.
void followStartExample(QuizLines &lines, qsizetype example)
{
    using TraitOf = QString (*)(const QuizLine &);
    constexpr TraitOf traits[] = {
        [](const QuizLine &line) { return numberedOpening(line).shape; },
        [](const QuizLine &line) { return fieldOpening(line).shape; },
        [](const QuizLine &line) { return line.isHeading || line.startsPage ? u"heading"_s : QString(); },
        [](const QuizLine &line) { return line.look() != 0 ? QString::number(line.look()) : QString(); },
        [](const QuizLine &line) { return QString::number(line.depth()); },
        [](const QuizLine &line) { return line.followsBlank || line.position == 0 ? u"gap"_s : QString(); },
        [](const QuizLine &line) { return line.leadsOn() ? u"asks"_s : QString(); },
        [](const QuizLine &line) {
            return line.text.trimmed().right(1).removeIf([](QChar each) { return !each.isPunct(); });
        },
        [](const QuizLine &line) { return line.text.trimmed().section(u' ', 0, 0); },
    };
    const auto start = [](QuizLine &line, const Opening &opening) {
        startQuestion(line, line.startsQuestion ? Opening{{}, line.textStart, line.questionNumber} : opening);
    };
    for (const TraitOf &trait : traits) {
        const QString value = trait(lines[example]);
        const auto isAlike = [&](const QuizLine &line) { return !line.isVerbatim && trait(line) == value; };
        if (value.isEmpty() || std::ranges::any_of(lines.mid(example + 1, 2), isAlike)
            || std::ranges::count_if(lines, isAlike) < 2)
            continue;
        for (QuizLine &line : lines) {
            if (line.kind == Kind::Text && isAlike(line))
                start(line, &trait == traits       ? numberedOpening(line)
                            : &trait == traits + 1 ? fieldOpening(line)
                                                   : Opening());
        }
        return;
    }
    start(lines[example], {});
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
    if (const std::optional<int> number = wholeNumber(value))
        return hasWords && *number <= mostOptions ? Naming::Number : Naming::Nothing;
    if (label && !label->symbol.isDigit() && label->index() < mostOptions
        && (label->textStart >= value.size()
            || (hasWords && (label->punctuation != u' ' || namesSeveralOptions(value)))))
        return Naming::Option;
    const auto isRepeated = [&](const QuizLine &line) {
        return QStringView(line.text).trimmed().endsWith(value);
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
        if (!line.isOpenText() || !lines[at - 1].saysQuestion || !line.text.startsWith(u"A:"))
            continue;
        if (at + 1 == lines.size() || lines[at + 1].saysQuestion) {
            line.kind = Kind::Answer;
            line.textStart = 2;
        }
    }
}

/// "12 Which river…" between questions 11 and 13.
void fillInNumbers(QuizLines &lines)
{
    static const QRegularExpression number(uR"(^\s*+(\d{1,5}+)(?![/,]\d)\.?)"_s);
    int last = 0;
    bool hasOptions = true;
    auto next = lines.begin();
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        hasOptions |= line->kind == Kind::Option;
        if (next <= line)
            next = std::find_if(line + 1, lines.end(), std::mem_fn(&QuizLine::startsQuestion));
        if (hasOptions && line->isOpenText() && !line->startsQuestion) {
            const QRegularExpressionMatch match = number.match(line->text);
            const bool fits = next == lines.end() ? last > 1 : next->questionNumber > last + 1;
            if (fits && wholeNumber(match.capturedView(1)) == last + 1) {
                line->startsQuestion = true;
                line->questionNumber = last + 1;
                line->textStart = match.capturedEnd();
            }
        }
        if (line->startsQuestion && hasOptions) {
            last = line->questionNumber.value_or(last);
            hasOptions = false;
        }
    }
}

/// What makes an aside the same as another: its field or sign, or else its words. Empty if it can be none.
QString asideShape(const QuizLines &lines, qsizetype at)
{
    constexpr qsizetype longest = 40;
    const QuizLine &line = lines[at];
    const QuizLine &above = lines[at - 1];
    const bool isAboveOptions = at + 1 < lines.size() && lines[at + 1].option == 0;
    const bool isAmongOptions = at + 1 < lines.size() && lines[at + 1].option > 0;
    if (isAmongOptions && line.kind == Kind::Explanation)
        return u"feedback"_s;
    if (!line.isOpenText() || line.startsQuestion || !line.insets.isEmpty())
        return {};
    const QString opening = fieldOpening(line).shape;
    if (above.kind == Kind::Option && QStringList{u"..."_s, u"…"_s, u"@"_s}.contains(opening))
        return opening;
    QString words = line.text.size() > longest
                        ? QString()
                        : line.text.trimmed().removeIf([](QChar each) { return each.isDigit(); });
    // "Select one:"
    if (isAboveOptions)
        return above.kind == Kind::Text && above.body().hasWords() && words.endsWith(u':') ? words
                                                                                           : QString();
    const bool isAfterQuestion = above.kind == Kind::Option || above.kind == Kind::Answer
                                 || above.kind == Kind::Aside || above.kind == Kind::Level
                                 || above.kind == Kind::Category;
    if (!isAfterQuestion || isAmongOptions || line.leadsOn()
        || (line.followsBlank && opening.isEmpty() && above.kind != Kind::Aside))
        return {};
    if (opening.endsWith(u':'))
        return opening;
    return std::ranges::count_if(words, [](QChar each) { return each.isLetter(); }) > 2 && !truthOf(words)
               ? words
               : QString();
}

void markAsides(QuizLines &lines)
{
    constexpr int mostInARow = 4;
    const auto enough = std::max<qsizetype>(3, std::ranges::count(lines, 0, &QuizLine::option) / 2);
    for (int round = 0; round < mostInARow; ++round) {
        QHash<QString, QList<qsizetype>> alike;
        for (qsizetype at = 1; at < lines.size(); ++at) {
            if (const QString shape = asideShape(lines, at); !shape.isEmpty())
                alike[shape].append(at);
        }
        alike.removeIf([&](const auto &each) { return each.value().size() < enough; });
        if (alike.isEmpty())
            return;
        for (const QList<qsizetype> &asides : std::as_const(alike)) {
            for (const qsizetype at : asides)
                lines[at].kind = Kind::Aside;
        }
    }
}

} // namespace

bool isExample(const QuizLine &line, const LineExample &example)
{
    return line.number == example.line && (example.text.isEmpty() || line.plain().trimmed() == example.text);
}

void learnStarts(QuizLines &lines, const QList<LineExample> &examples)
{
    for (const LineExample &example : examples) {
        const auto line =
            std::ranges::find_if(lines, [&](const QuizLine &each) { return isExample(each, example); });
        if (example.role == LineExample::Role::StartsQuestion && line != lines.end())
            followStartExample(lines, line->position);
    }
    learnNumbering(lines);
    learnPromptSign(lines);
}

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
                Habits::tr("Lines like \"%1\" were taken to give the right option. Check that they do.")
                    .arg(excerpt(lines[found[0].line].text.trimmed())));
        }
    }
    return guesses;
}

void learnAroundOptions(QuizLines &lines)
{
    fillInNumbers(lines);
    markAsides(lines);
}

} // namespace hotseat
