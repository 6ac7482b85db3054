#include "formats/text/linekinds.h"

#include "formats/plaintext.h"
#include "formats/sizelimits.h"
#include "formats/text/optionruns.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Kind = QuizLine::Kind;

QRegularExpression linePattern(const QString &text)
{
    return QRegularExpression(text, QRegularExpression::UseUnicodePropertiesOption);
}

bool isAikenAnswer(const TextLine &line)
{
    const QStringView text = QStringView(line.text).trimmed();
    return text.startsWith(u"ANSWER:") && indexOfLetter(text.sliced(7));
}

/// The number of options when a question in strict Aiken form starts at this line; otherwise 0.
int aikenOptions(const QList<TextLine> &lines, qsizetype start)
{
    if (isAikenAnswer(lines[start])
        || (start > 0 && !lines[start].followsBlank && !isAikenAnswer(lines[start - 1])))
        return 0;
    int options = 0;
    for (qsizetype at = start + 1; at < lines.size() && options <= limits::options; ++at, ++options) {
        const QString &text = lines[at].text;
        if (isAikenAnswer(lines[at]))
            return options >= 2 ? options : 0;
        if (text.size() < 2 || text[0] != QChar(u'A' + options) || (text[1] != u'.' && text[1] != u')'))
            break;
    }
    return 0;
}

QuizLine slice(const TextLine &line, qsizetype from, qsizetype to)
{
    if (from > 0)
        return {{line.mid(from, to - from), line.number}};
    QuizLine first{line};
    if (to < line.text.size())
        first.remove(to, line.text.size() - to);
    return first;
}

bool isAnswerWord(QStringView text)
{
    const Heading heading = headingOf(text);
    return heading.isExact
           && (heading.kind == Heading::Kind::Answer || heading.kind == Heading::Kind::Correct);
}

/// Where a closing "Answer: B" starts on a line that has other text before it; otherwise the line's end.
qsizetype trailingAnswer(const QString &text)
{
    static const QRegularExpression answer =
        linePattern(uR"(\s(?:(\w+) )?(\w+)\.? ?[:：]\s*\(?(?:\p{L}|[Tt]rue|[Ff]alse)\)?\.?\s*$)"_s);
    const QRegularExpressionMatch match = answer.match(text, std::max<qsizetype>(0, text.size() - 40));
    if (!match.hasMatch() || !isAnswerWord(match.capturedView(2)))
        return text.size();
    const qsizetype start = match.capturedStart(isAnswerWord(match.capturedView(1)) ? 1 : 2);
    QuizLine whole{{StyledText::of(text)}};
    noteField(whole);
    return whole.kind == Kind::Text && start > 3 ? start : text.size();
}

/// Where the options of "A. Rome   B. Paris   C. Oslo" start. Fewer than two when the line is not such.
QList<qsizetype> inlineOptions(QStringView text, const std::optional<Label> &below, bool followsOthers)
{
    QList<qsizetype> starts;
    std::optional<Label> first;
    Label last;
    bool hasWideGaps = true;
    for (qsizetype at = 0; at < text.size() && starts.size() < limits::options; ++at) {
        if (text[at].isSpace() || (at > 0 && !text[at - 1].isSpace()))
            continue;
        const std::optional<Label> label = labelAt(text, at);
        if (!label || !label->symbol.isLetter() || label->punctuation == u' '
            || label->textStart == text.size())
            continue;
        const bool isTabbed = at > 0 && text[at - 1] == u'\t';
        const bool isWide = isTabbed || (at > 1 && text[at - 2].isSpace());
        if (first) {
            const int step = *label->index() - *last.index();
            const bool isSpaced =
                isWide || label->punctuation != u'.' || text[label->textStart - 1].isSpace();
            if (at <= last.textStart || !isSpaced || label->punctuation != last.punctuation
                || label->symbol.isUpper() != last.symbol.isUpper()
                || (step != 1 && (step != 2 || !isTabbed)))
                continue;
            hasWideGaps &= isWide;
        } else if (label->index() == 0 || isBlank(text.first(at))) {
            first = label;
        } else {
            continue;
        }
        last = *label;
        starts.append(at);
        at = label->textStart - 1;
    }
    if (starts.size() < 2)
        return {};
    // "A. Susan B. Anthony" is one option, as the B on the next line shows.
    const bool isInColumns = *last.index() - *first->index() >= starts.size();
    if (below && !isInColumns && (below->mayBe(*first->index() + 1)))
        return {};
    const QStringView before = text.first(starts[0]).trimmed();
    if (!before.isEmpty()) {
        const bool isPrompt = starts.size() > 2 || QStringView(u"?:？").contains(before.back());
        return isPrompt && !(below && below->mayBe(0)) ? starts : QList<qsizetype>();
    }
    return hasWideGaps || starts.size() > 2 || first->index() == 0 || followsOthers ? starts
                                                                                    : QList<qsizetype>();
}

void noteNumber(QuizLine &line)
{
    static const QRegularExpression worded = linePattern(
        uR"(^\s*+([\p{L}\p{M}]{1,12}(?: [\p{L}\p{M}]{1,8})??)(?:[ .#№-]{0,3}(?:N[o°º]\.? ?)?(\d{1,6})(?!\.(?:png|jpe?g|gif|svg)\b))"
        uR"((?:\s?[.:)）、：–—-]+|\s|$)|)"
        uR"(\s?[:：]|(?<=Q)[.)]))"_s);
    static const QRegularExpression plain = linePattern(
        uR"(^\s*+(?:[(\[（第]?(\d{1,6})(?:\s?(?:\.-|\.\)|[)\]）、．题題])[.:：、]?|\s?[.:](?!\d)|\t|\s?[-–]\s(?!\d))|[#№] ?(\d{1,6})\b[.:)]?))"_s);
    QRegularExpressionMatch match = worded.match(line.text);
    if (match.hasMatch()) {
        const Heading heading = headingOf(match.capturedView(1));
        line.saysQuestion = heading.isExact && heading.kind == Heading::Kind::Prompt;
    }
    if (!line.saysQuestion)
        match = plain.match(line.text);
    if (!match.hasMatch())
        return;
    line.startsQuestion = true;
    line.questionNumber = wholeNumber(match.capturedView(match.capturedLength(2) > 0 ? 2 : 1));
    line.textStart = match.capturedEnd();
}

Kind kindOfField(const Heading &heading, bool hasValue)
{
    switch (heading.isExact && !heading.letter && !heading.number ? heading.kind : Heading::Kind::Unknown) {
    case Heading::Kind::Answer:
    case Heading::Kind::Correct:
        return hasValue ? Kind::Answer : Kind::AnswersHeading;
    case Heading::Kind::Explanation:
        return Kind::Explanation;
    case Heading::Kind::Level:
        return hasValue ? Kind::Level : Kind::Text;
    case Heading::Kind::Category:
        return hasValue ? Kind::Category : Kind::Text;
    case Heading::Kind::Option:
        return hasValue ? Kind::Text : Kind::Decoration;
    default:
        return Kind::Text;
    }
}

void appendAiken(const QList<TextLine> &lines, qsizetype start, int options, QList<QuizLine> &result)
{
    for (int offset = 0; offset < options + 2; ++offset) {
        QuizLine line{lines[start + offset]};
        line.isVerbatim = true;
        if (offset == 0) {
            noteNumber(line);
        } else if (offset <= options) {
            line.kind = Kind::Option;
            line.option = offset - 1;
            line.label = {line.text[0], line.text[1]};
            line.textStart = 2;
        } else {
            line.kind = Kind::Answer;
            line.textStart = line.text.indexOf(u':') + 1;
        }
        result.append(line);
    }
}

} // namespace

void noteField(QuizLine &line)
{
    static const QRegularExpression field = linePattern(
        uR"(^[^\p{L}\p{N}\x{FFFC}]{0,24}+(\p{L}[\p{L}\p{M} .()_]{0,30}?)\s*(?:[:：=]-?|\s[-–]\s|$))"_s);
    static const QRegularExpression answerInWords = linePattern(
        uR"(^[^\p{L}\p{N}\x{FFFC}]{0,24}+(\p{L}[\p{L}\p{M} ]{1,30}?)[ .-]+(?=[(\[]?\p{L}(?:[)\].](?:\s|$)|\s*$)))"_s);
    static const QRegularExpression rule(
        uR"(^\s*+([-_=*~#]\s*+){3,}+$|^\s*+(```\w*|</?details>|(<details>)?<summary>.*)\s*$)"_s);
    if (const std::optional<Label> label = labelAt(line.text); label && label->punctuation != u' ')
        return;
    if (const QRegularExpressionMatch match = field.match(line.text); match.hasMatch()) {
        line.kind = kindOfField(headingOf(match.capturedView(1)),
                                !isBlank(QStringView(line.text).sliced(match.capturedEnd())));
        line.textStart = match.capturedEnd();
    }
    if (line.kind == Kind::Text || (line.kind == Kind::AnswersHeading && line.text.contains(u'('))) {
        const QRegularExpressionMatch match = answerInWords.match(line.text);
        const bool isAnswer = match.hasMatch() && isAnswerWord(match.capturedView(1));
        line.kind = isAnswer                           ? Kind::Answer
                    : rule.match(line.text).hasMatch() ? Kind::Decoration
                                                       : Kind::Text;
        line.textStart = isAnswer ? match.capturedEnd() : 0;
    }
}

QList<QuizLine> classifyLines(const QList<TextLine> &lines, BankBuilder &builder)
{
    QList<QuizLine> result;
    result.reserve(lines.size());
    bool followsOthers = false;
    for (qsizetype at = 0; at < lines.size() && builder.keepGoing(at, lines.size()); ++at) {
        if (const int options = aikenOptions(lines, at)) {
            appendAiken(lines, at, options, result);
            at += options + 1;
            continue;
        }
        const TextLine &line = lines[at];
        const bool isHuge = line.text.size() > limits::textLength;
        const qsizetype end = isHuge ? line.text.size() : trailingAnswer(line.text);
        std::optional<Label> below = at + 1 < lines.size() ? labelAt(lines[at + 1].text) : std::nullopt;
        if (below && (below->symbol.isDigit() || below->punctuation == u' '))
            below.reset();
        QList<qsizetype> cuts =
            inlineOptions(QStringView(line.text).first(isHuge ? 0 : end), below, followsOthers);
        followsOthers = !cuts.isEmpty();
        if (cuts.isEmpty() || !isBlank(QStringView(line.text).first(cuts[0])))
            cuts.prepend(0);
        cuts[0] = 0;
        cuts.append(end);
        if (end < line.text.size())
            cuts.append(line.text.size());
        for (qsizetype piece = 0; piece + 1 < cuts.size(); ++piece) {
            QuizLine part = slice(line, cuts[piece], cuts[piece + 1]);
            noteNumber(part);
            if (!part.startsQuestion)
                noteField(part);
            result.append(std::move(part));
        }
        if (result.size() > limits::proseLines)
            builder.fail(overLimit(Limit::ProseLines));
    }
    if (!builder.hasFailed())
        markOptions(result);
    return result;
}

} // namespace hotseat
