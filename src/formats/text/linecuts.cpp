#include "formats/text/linecuts.h"

#include "formats/plaintext.h"
#include "formats/sizelimits.h"
#include "formats/text/inlineoptions.h"
#include "formats/text/linekinds.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Kind = QuizLine::Kind;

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

/// Where a closing "Answer: B" starts on a line that has other text before it; otherwise the line's end.
qsizetype trailingAnswer(const QString &text)
{
    static const QRegularExpression letter = unicodePattern(
        uR"(\s[(\[]?(?:(\w+) )?(\w+)\.? ?[:：]\s*\(?(?:\p{L}|[Tt]rue|[Ff]alse)[)\]]?\.?\s*$)"_s);
    static const QRegularExpression words = unicodePattern(
        uR"((?:(?<=[?？”\s])\s|[–—|\t]|\s-)\s*+[(\[]?(?:(\w+) )?(\w+)\.? ?[:：](?=[^?]*+$))"_s);
    if (!text.contains(u':') && !text.contains(u'：'))
        return text.size();
    QRegularExpressionMatch match = letter.match(text, std::max<qsizetype>(0, text.size() - 40));
    if (!match.hasMatch() && !letterAt(text)) {
        constexpr int mostFields = 4;
        match = words.match(text);
        for (int field = 1;
             field < mostFields && match.hasMatch() && !headingOf(match.capturedView(2)).announcesAnswer();
             ++field)
            match = words.match(text, match.capturedEnd());
    }
    if (!match.hasMatch() || !headingOf(match.capturedView(2)).announcesAnswer())
        return text.size();
    qsizetype start = match.capturedStart(headingOf(match.capturedView(1)).announcesAnswer() ? 1 : 2);
    start -= QStringView(u"([").contains(text[start - 1]) ? 1 : 0;
    QuizLine whole{{StyledText::of(text)}};
    noteField(whole);
    // "Your answer: A" is not the right one.
    static const QRegularExpression prompt =
        unicodePattern(uR"(\p{L}.*[\s?？。:.)]\S|\p{L}.*[?？。:.)]|=)"_s);
    return whole.kind == Kind::Text && start > 3 && text.first(start).trimmed().contains(prompt)
               ? start
               : text.size();
}

/// The same for a letter that stands well apart at the end of the last option.
qsizetype trailingLetter(const QString &text)
{
    static const QRegularExpression letter =
        unicodePattern(uR"((?<=\S)(?<!\b\p{L}[.):])(?=\t|\s{3})\s++[A-H]\s*$)"_s);
    const std::optional<Label> label = letterAt(text);
    const QRegularExpressionMatch match =
        label ? letter.match(text, label->textStart + 1) : QRegularExpressionMatch();
    return match.hasMatch() ? match.capturedStart() : text.size();
}

/// The same for "Question 8:", which a conversion from PDF leaves on the line of the option before it.
qsizetype trailingStart(const QString &text)
{
    static const QRegularExpression start(uR"((?<=\S)\s++(\p{Lu}\p{L}{2,11}+) \d{1,4}+ ?:(?!\S))"_s);
    const QRegularExpressionMatch match = text.contains(u':') ? start.match(text) : QRegularExpressionMatch();
    const std::optional<Label> label = match.hasMatch() ? letterAt(text) : std::nullopt;
    const bool endsOption = label && label->textStart < match.capturedStart();
    return endsOption && headingOf(match.capturedView(1)).is(Heading::Kind::Prompt) ? match.capturedStart()
                                                                                    : text.size();
}

/// Without what a word processor leaves unseen at the ends of a line.
QuizLine visiblePart(const TextLine &written)
{
    const auto isUnseen = [](QChar each) {
        return each == u'\u200B' || each == u'\uFEFF' || (each >= u'\uEC00' && each <= u'\uEC0F');
    };
    QuizLine line{written};
    while (line.text.size() > 1 && isUnseen(line.text.back()) && !isBlank(QStringView(line.text).chopped(1)))
        line.text.chop(1);
    line.marks.resize(std::min(line.marks.size(), line.text.size()));
    if (line.text.size() > 1 && isUnseen(line.text.front()) && !isBlank(QStringView(line.text).sliced(1)))
        line.remove(0, 1);
    return line;
}

/// Without the comma or dash that parts it from the next piece.
QuizLine withoutSeparator(const QuizLine &piece)
{
    const QStringView text = QStringView(piece.text).trimmed();
    const bool hasOne =
        text.size() > 4 && (QStringView(u",–—|").contains(text.back()) || text.endsWith(u" -"));
    const bool isOwnText =
        hasOne && labelAt(piece.text).value_or(Label()).textStart >= text.end() - piece.text.constData() - 1;
    return hasOne && !isOwnText ? piece.piece(0, text.end() - piece.text.constData() - 1) : piece;
}

} // namespace

QuizLines classifyLines(const QList<TextLine> &lines, BankBuilder &builder)
{
    QuizLines result;
    result.reserve(lines.size());
    bool followsOthers = false;
    const auto letterOf = [&](qsizetype at) {
        return at >= 0 && at < lines.size() ? letterAt(lines[at].text) : std::nullopt;
    };
    for (qsizetype at = 0; at < lines.size() && builder.keepGoing(at, lines.size()); ++at) {
        if (const int options = aikenOptions(lines, at)) {
            appendAiken(lines, at, options, result);
            at += options + 1;
            continue;
        }
        const QuizLine line = visiblePart(lines[at]);
        const bool isHuge = line.text.size() > limits::textLength;
        const bool mayEndOptions = !letterOf(at + 1) || letterOf(at + 1)->index() == 0;
        const qsizetype end = isHuge
                                  ? line.text.size()
                                  : std::min({trailingAnswer(line.text),
                                              mayEndOptions ? trailingStart(line.text) : line.text.size(),
                                              mayEndOptions ? trailingLetter(line.text) : line.text.size()});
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
            QuizLine part = line.piece(cuts[piece], cuts[piece + 1]);
            if (piece + 2 < cuts.size())
                part = withoutSeparator(part);
            noteKind(part);
            result.append(std::move(part));
        }
        if (result.size() > limits::proseLines)
            builder.fail(overLimit(Limit::ProseLines));
    }
    renumber(result);
    return result;
}

} // namespace hotseat
