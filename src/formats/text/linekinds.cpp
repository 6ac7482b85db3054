#include "formats/text/linekinds.h"

#include "formats/plaintext.h"
#include "formats/sizelimits.h"
#include "formats/text/inlineoptions.h"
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
        return {{line.mid(from, to - from), line.number, false, false, true}};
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

void noteNumber(QuizLine &line)
{
    static const QRegularExpression worded = linePattern(
        uR"(^\s*+([\p{L}\p{M}]{1,12}(?: [\p{L}\p{M}]{1,8})??)(?:[ .#№-]{0,3}(?:N[o°º]\.? ?)?(\d{1,6})(?!\.(?:png|jpe?g|gif|svg)\b))"
        uR"((?:\s?[.:)）、：–—-]+|\s|$)|)"
        uR"(\s?[:：]|(?<=Q)[.)]))"_s);
    static const QRegularExpression plain = linePattern(
        uR"(^\s*+(?:_++ ?[A-H]?_*+\s*+|[(（]\s*+[A-H]?\s*+[)）]\s*+)?)"
        uR"((?:[(\[（第]?(?:\d\d?\.(?=\d{1,3}(?:\.\s|\t)))?(\d{1,6}))"
        uR"((?:\s?(?:\.-|\.\)|[)\]）、．题題])[.:：、]?|\s?[.:](?!\d)|\t|\s?[-–]\s(?!\d)|/\s(?!\d))|[#№] ?(\d{1,6})\b[.:)]?))"_s);
    QRegularExpressionMatch match = worded.match(line.text);
    if (match.hasMatch()) {
        const Heading heading = headingOf(match.capturedView(1));
        line.saysQuestion = heading.isExact && heading.kind == Heading::Kind::Prompt;
    }
    if (!line.saysQuestion)
        match = plain.match(line.text);
    line.startsQuestion = match.hasMatch() || (line.isHeading && line.asks());
    if (!match.hasMatch())
        return;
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

void appendAiken(const QList<TextLine> &lines, qsizetype start, int options, QuizLines &result)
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
        uR"(^[^\p{L}\p{N}\x{FFFC}]{0,24}+(\p{L}[\p{L}\p{M} .()_]{0,30}?)\s*(?:[】\]]?[:：=]-?|[】\]]|\s[-–]\s|$))"_s);
    static const QRegularExpression answerInWords = linePattern(
        uR"(^[^\p{L}\p{N}\x{FFFC}]{0,24}+(\p{L}[\p{L}\p{M} ]{1,30}?)[ .-]+(?=[(\[]?\p{L}(?:[)\].](?:\s|$)|\s*$)))"_s);
    static const QRegularExpression rule(
        uR"(^\s*+([-_=*~#+—]\s*+){3,}+$|^\s*+(```\w*|</?details>|(<details>)?<summary>.*)\s*$)"_s);
    if (const std::optional<Label> label = labelAt(line.text); label && label->punctuation != u' ')
        return;
    // "- [x] Correct" and "+ True" are options.
    if (const std::optional<Label> sign = signAt(line.text);
        sign && sign->textStart < line.text.size() && line.text[sign->textStart].isLetter()
        && std::ranges::all_of(QStringView(line.text).sliced(sign->textStart).trimmed(),
                               [](QChar each) { return each.isLetter(); }))
        return;
    if (const QRegularExpressionMatch match = field.match(line.text); match.hasMatch()) {
        line.kind = kindOfField(headingOf(match.capturedView(1)),
                                !isBlank(QStringView(line.text).sliced(match.capturedEnd())));
        line.textStart = match.capturedEnd();
    }
    if (line.kind == Kind::AnswersHeading && truthOf(line.text))
        line.kind = Kind::Text;
    if (line.kind == Kind::Text || (line.kind == Kind::AnswersHeading && line.text.contains(u'('))) {
        const QRegularExpressionMatch match = answerInWords.match(line.text);
        const bool isAnswer = match.hasMatch() && isAnswerWord(match.capturedView(1));
        line.kind = isAnswer                           ? Kind::Answer
                    : rule.match(line.text).hasMatch() ? Kind::Decoration
                                                       : Kind::Text;
        line.textStart = isAnswer ? match.capturedEnd() : 0;
    }
}

QuizLines classifyLines(const QList<TextLine> &lines, BankBuilder &builder)
{
    QuizLines result;
    result.reserve(lines.size());
    bool followsOthers = false;
    const auto letterOf = [&](qsizetype at) {
        const std::optional<Label> label =
            at >= 0 && at < lines.size() ? labelAt(lines[at].text) : std::nullopt;
        return label && label->isPunctuatedLetter() ? label : std::nullopt;
    };
    for (qsizetype at = 0; at < lines.size() && builder.keepGoing(at, lines.size()); ++at) {
        if (const int options = aikenOptions(lines, at)) {
            appendAiken(lines, at, options, result);
            at += options + 1;
            continue;
        }
        const TextLine &line = lines[at];
        const bool isHuge = line.text.size() > limits::textLength;
        const qsizetype end = isHuge ? line.text.size() : trailingAnswer(line.text);
        QList<qsizetype> cuts = inlineOptions(QStringView(line.text).first(isHuge ? 0 : end),
                                              {letterOf(at - 1), letterOf(at + 1), followsOthers});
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
    for (qsizetype at = 0; at < result.size(); ++at)
        result[at].position = at;
    return result;
}

} // namespace hotseat
