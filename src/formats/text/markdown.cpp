#include "formats/text/markdown.h"

#include "formats/plaintext.h"
#include "formats/sizelimits.h"
#include "formats/text/markdownhtml.h"
#include "formats/text/quizline.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// Replaces each match by what `make` gives for its first group.
template <typename Make>
void replaceEach(StyledText &text, const QRegularExpression &pattern, Make make)
{
    QList<qsizetype> cuts;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text.text))
        cuts << match.capturedStart() << match.capturedStart(1) << match.capturedEnd(1)
             << match.capturedEnd();
    const QList<StyledText> pieces = text.cutAt(cuts);
    text = pieces[0];
    for (qsizetype at = 2; at < pieces.size(); at += 4) {
        text.append(make(pieces[at]));
        text.append(pieces[at + 2]);
    }
}

void applyStars(StyledText &line)
{
    static const QRegularExpression both(uR"((?<![\w*)])\*{3}(?=[^\s*])([^*]{1,2000}+)\*{3}(?![\w*]))"_s);
    static const QRegularExpression bold(uR"((?<![\w*)])\*\*(?=[^\s*])([^*]{1,2000}+)\*\*(?![\w*]))"_s);
    // One star may also be a product, a pointer or the mark of the answer, so it must hug words.
    static const QRegularExpression italic = unicodePattern(
        uR"((?<![\w*)\]\\/.])\*(?=[\w"“\x{FFFC}])([^*]{1,500}+)(?<=[\w.!?"”)\x{FFFC}])\*(?![\w*(/]))"_s);
    const auto marking = [](Standouts marks) {
        return [marks](StyledText inside) {
            inside.addMarks(marks);
            return inside;
        };
    };
    replaceEach(line, both, marking(standout::bold | standout::italic));
    replaceEach(line, italic, marking(standout::italic));
    replaceEach(line, bold, marking(standout::bold));
}

void applyMarkdown(TextLine &line)
{
    static const QRegularExpression heading(uR"(^#{1,6} +(?!\d+[^\d.):]))"_s);
    static const QRegularExpression code(uR"((?<![\w`\\])`([^`]{1,2000}+)(?<!\\)`(?![\w`]))"_s);
    static const QRegularExpression tick(uR"(:(white|heavy)_check_mark:)"_s);
    static const QRegularExpression picture(uR"(!\[[^\[\]]{0,200}+\]\(([^()\s]{1,500}+)\))"_s);
    if (const QRegularExpressionMatch match =
            line.text.startsWith(u'#') ? heading.match(line.text) : QRegularExpressionMatch();
        match.hasMatch()) {
        line.remove(0, match.capturedLength());
        line.isHeading = true;
    }
    if (line.text.contains(u'`'))
        replaceEach(line, code, [](const StyledText &inside) {
            return Inset{{inside.text, Emphasis::Code}};
        });
    line.setMathsApart();
    if (line.text.contains(u"![")) {
        replaceEach(line, picture,
                    [](const StyledText &name) { return Inset{.media = Media{name.plain()}}; });
        line.moveLeadingPicture();
    }
    if (line.text.contains(u"_check_mark:"))
        replaceEach(line, tick, [](const StyledText &) { return StyledText::of(u"✓"_s); });
    if (line.text.count(u'*') > 1)
        applyStars(line);
}

/// The line that ends a block of code or LaTeX which starts at `start`; `start` itself when none does.
qsizetype endOfBlock(const QList<QStringView> &lines, qsizetype start)
{
    constexpr qsizetype longestBlock = 100;
    const QStringView first = lines[start].trimmed();
    const bool isCode = first.startsWith(u"```") && !first.sliced(3).contains(u'`');
    if (!isCode && first != u"$$" && first != u"\\[")
        return start;
    const QStringView closing = isCode ? u"```" : first == u"$$" ? u"$$" : u"\\]";
    for (qsizetype at = start + 1; at < std::min(lines.size(), start + longestBlock); ++at) {
        const QStringView line = lines[at].trimmed();
        if (line == closing)
            return at;
        // Chatbots also put a whole quiz between such fences.
        const std::optional<Label> label = isCode ? labelAt(line) : std::nullopt;
        const bool isOption = label && label->symbol.isLetter()
                              && QStringView(u".)").contains(label->punctuation)
                              && line[label->textStart - 1].isSpace();
        if (line == first || line.startsWith(u"```") || isOption || line.startsWith(u"- ["))
            break;
    }
    return start;
}

Inset insetOfBlock(const QList<QStringView> &lines)
{
    const bool isCode = lines.last().contains(u'`');
    QStringList inside;
    for (const QStringView line : isCode ? lines.sliced(1, lines.size() - 2) : lines)
        inside.append(line.toString());
    return isCode ? Inset{{inside.join(u'\n'), Emphasis::Code}} : Inset{{inside.join(u' ').simplified()}};
}

enum class Dialect { Literal, Markdown };

QList<TextLine> linesOf(QStringView text, Dialect dialect)
{
    const QList<QStringView> written = splitLines(text);
    QList<TextLine> lines;
    bool isInQuizFence = false;
    for (qsizetype at = 0; at < written.size(); ++at) {
        if (isBlank(written[at]))
            continue;
        TextLine line{StyledText::of(written[at].toString()), static_cast<int>(at + 1),
                      !lines.isEmpty() && isBlank(written[at - 1])};
        const bool isFence = written[at].trimmed().startsWith(u"```");
        const bool closesQuiz = isFence && isInQuizFence && written[at].trimmed().size() == 3;
        const qsizetype end = dialect == Dialect::Markdown && !closesQuiz ? endOfBlock(written, at) : at;
        isInQuizFence ^= isFence && end == at;
        if (end > at) {
            line.remove(0, line.text.size());
            line.append(insetOfBlock(written.sliced(at, end - at + 1)));
            line.followsBlank = false;
            at = end;
        } else if (dialect == Dialect::Markdown && line.text.size() <= limits::textLength) {
            applyMarkdown(line);
        } else {
            line.setMathsApart();
        }
        lines.append(std::move(line));
    }
    return lines;
}

} // namespace

QList<TextLine> literalLines(QStringView text)
{
    return linesOf(text, Dialect::Literal);
}

QList<TextLine> markdownLines(QStringView text)
{
    QList<TextLine> lines = linesOf(text, Dialect::Markdown);
    if (text.contains(u'<'))
        applyHtml(lines);
    return lines;
}

} // namespace hotseat
