#include "formats/text/linekinds.h"

#include "formats/plaintext.h"
#include "formats/text/keyentries.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Kind = QuizLine::Kind;

/// "7. Question: …" says it twice.
void skipSecondOpening(QuizLine &line)
{
    static const QRegularExpression word = unicodePattern(uR"(\G\s*+(\p{L}{4,12}+)\s?[:：])"_s);
    const QRegularExpressionMatch match = word.match(line.text, line.textStart);
    if (match.hasMatch() && headingOf(match.capturedView(1)).is(Heading::Kind::Prompt))
        line.textStart = match.capturedEnd();
}

/// Chatbots count with the emoji of keys.
void noteKeycaps(QuizLine &line)
{
    static const QRegularExpression keycaps(uR"(^\s*+((?:\d\x{FE0F}?\x{20E3}){1,3}+|\x{1F51F})\.?)"_s);
    const QRegularExpressionMatch match = keycaps.match(line.text);
    if (!match.hasMatch())
        return;
    line.startsQuestion = true;
    line.questionNumber =
        wholeNumber(match.captured(1).removeIf([](QChar each) { return !each.isDigit(); })).value_or(10);
    line.textStart = match.capturedEnd();
}

/// "( B ) 7. …" or "True  7. …"
void noteAnswerBeforeNumber(QuizLine &line)
{
    static const QRegularExpression first = unicodePattern(
        uR"(^\s*+(?|[_(（\[]++\s*+(\p{L}{1,10}+|[√×✓✗])\s*+[_)）\]]++\s*+|(\p{L}{4,10}+|[TF])\s++)(\d{1,4}+)[.)、．](?!\d))"_s);
    static const QRegularExpression second =
        unicodePattern(uR"(\G\s*+[_(（]++\s*+(\p{L}{1,10}+|[√×✓✗])\s*+[_)）]++(?=\s*+\S))"_s);
    const bool isNumbered = line.startsQuestion;
    const QRegularExpressionMatch match =
        isNumbered ? second.match(line.text, line.textStart) : first.match(line.text);
    const QStringView answer = match.capturedView(1);
    if (!writesTruth(answer) && (isNumbered || answer.size() != 1 || !isKeyAnswer(answer)))
        return;
    line.startsQuestion = true;
    line.questionNumber = isNumbered ? line.questionNumber : wholeNumber(match.capturedView(2));
    line.textStart = match.capturedEnd();
    line.answers = {{std::nullopt, StyledText::of(answer.toString())}};
}

Kind kindOfField(const Heading &heading, QStringView value)
{
    const bool hasValue = !isBlank(value);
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

/// "Answer: ……" is room for one, and "(Answer: B)" has its bracket to lose.
void tidyAnswer(QuizLine &line)
{
    static const QRegularExpression room = unicodePattern(uR"(^\s*+[\s._…,＿-]{3,}+$)"_s);
    const QStringView text = QStringView(line.text).trimmed();
    if (line.text.sliced(line.textStart).contains(room))
        line.kind = Kind::Decoration;
    else if ((text.startsWith(u'(') && text.endsWith(u')')) || (text.startsWith(u'[') && text.endsWith(u']')))
        line.answerLength = line.text.size() - (text.end() - line.text.constData()) + 1;
}

} // namespace

void noteNumber(QuizLine &line)
{
    static const QRegularExpression worded = unicodePattern(
        uR"(^\s*+([\p{L}\p{M}]{1,12}(?: [\p{L}\p{M}]{1,8})??)(?:[ \x{A0}.#№=-]{0,3}(?:N[o°º]\.? ?)?(\d{1,6})(?!\.(?:png|jpe?g|gif|svg)\b))"
        uR"((?:\s?[.:)）、：–—-]+|\s|$)|)"
        uR"(\s?[:：]|(?<=Q)[.)]))"_s);
    static const QRegularExpression plain = unicodePattern(
        uR"(^\s*+(?:_++\s*+|[(（]\s*+[)）]\s*+)?)"
        uR"((?:[(\[（第]?(?:\d\d?\.(?=\d{1,3}(?:\.\s|\t)))?(\d{1,6}))"
        uR"((?:\s?(?:\.-|\.\)|[°º]\s?[).-]|[)\]）、．题題])[.:：、]?|\s?[.:](?!\d)|\t|\s?[-–]\s(?!\d)|/\s(?!\d))|[#№] ?(\d{1,6})\b[.:)]?))"_s);
    QRegularExpressionMatch match = worded.match(line.text);
    if (match.hasMatch()) {
        const Heading heading = headingOf(match.capturedView(1));
        const bool isListItem = line.listLevel && line.text.indexOf(u'\t') == 2 && labelAt(line.text);
        line.saysQuestion = heading.is(Heading::Kind::Prompt) && !isListItem;
    }
    if (!line.saysQuestion)
        match = plain.match(line.text);
    line.startsQuestion = match.hasMatch() || (line.isHeading && line.asks());
    if (!match.hasMatch())
        return;
    line.questionNumber = wholeNumber(match.capturedView(match.capturedLength(2) > 0 ? 2 : 1));
    line.textStart = match.capturedEnd();
    skipSecondOpening(line);
}

void noteKind(QuizLine &line)
{
    noteNumber(line);
    noteKeycaps(line);
    noteAnswerBeforeNumber(line);
    if (!line.startsQuestion)
        noteField(line);
}

void noteField(QuizLine &line)
{
    static const QRegularExpression field = unicodePattern(
        uR"(^[^\p{L}\p{N}\x{FFFC}]{0,24}+(\p{L}[\p{L}\p{M} \x{A0}.()_]{0,30}?)\s*(?:[】\]]?[:：=;]-?|[】\]]|\s[-–]\s|$))"_s);
    static const QRegularExpression answerInWords = unicodePattern(
        uR"(^[^\p{L}\p{N}\x{FFFC}]{0,24}+(\p{L}[\p{L}\p{M} ]{1,30}?)[ .-]+(?=[(\[]?\p{L}(?:[)\].](?:\s|$)|\s*$)))"_s);
    static const QRegularExpression answerInSentence = unicodePattern(
        uR"(^\s*+((?i:(?:the )?(?:(?:correct|right) )?answers? (?:is|are)(?= )|ans\.))\s*+(?=[^?]*+$)(?!.*(?::|__|\.\.\.|…)))"_s);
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
        line.kind =
            kindOfField(headingOf(match.capturedView(1)), QStringView(line.text).sliced(match.capturedEnd()));
        line.textStart = match.capturedEnd();
    }
    if (line.kind == Kind::Explanation && line.textStart == line.text.size() && !line.text.contains(u':')
        && signAt(line.text))
        line.kind = Kind::Text;
    if (line.kind == Kind::Answer)
        tidyAnswer(line);
    if (line.kind == Kind::AnswersHeading && truthOf(line.text))
        line.kind = Kind::Text;
    if (line.kind == Kind::Text
        || (line.kind == Kind::AnswersHeading && line.text.contains(u'(')
            && answerInWords.match(line.text).hasMatch())) {
        QRegularExpressionMatch match = answerInWords.match(line.text);
        if (!match.hasMatch() || !headingOf(match.capturedView(1)).announcesAnswer())
            match = answerInSentence.match(line.text);
        const bool isAnswer = match.hasMatch() && headingOf(match.capturedView(1)).announcesAnswer();
        line.kind = isAnswer                           ? Kind::Answer
                    : rule.match(line.text).hasMatch() ? Kind::Decoration
                                                       : Kind::Text;
        line.textStart = isAnswer ? match.capturedEnd() : 0;
    }
}

} // namespace hotseat
