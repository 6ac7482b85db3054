#include "formats/text/label.h"

#include "formats/markup/styledtext.h"

namespace hotseat {

namespace {

constexpr QStringView rightSigns = u"*+=✓✔✅☑☒√●◉";

/// The length of "[x]" or "( )" at the start of a text.
qsizetype boxLength(QStringView text)
{
    constexpr qsizetype longest = 8;
    const qsizetype kind = text.isEmpty() ? -1 : QStringView(u"[(（").indexOf(text[0]);
    const qsizetype end = kind < 0 ? -1 : text.left(longest).indexOf(QStringView(u"])）")[kind]);
    if (end < 0 || (end == 1 && kind > 0))
        return 0;
    const QStringView inside = text.sliced(1, end - 1).trimmed();
    const bool isBox = inside.isEmpty()
                       || (inside.size() == 1
                           && (rightSigns.contains(inside[0]) || QStringView(u"xX-_•").contains(inside[0])));
    return isBox ? end + 1 : 0;
}

bool isSignCharacter(QChar character)
{
    return !character.isLetterOrNumber() && !character.isSpace() && character != StyledText::insetSign
           && !QStringView(u"([{（【《<\"'`“‘«„¿¡_\\/$€£±−").contains(character);
}

/// Signs that touch the text are mostly its own, as in "=-3", so then only the first one counts.
qsizetype signLength(QStringView text)
{
    constexpr qsizetype longest = 4;
    if (text.startsWith(u"o\t") || text.startsWith(u"o  "))
        return 1;
    const QStringView start = text.left(longest + 1);
    const qsizetype run = std::ranges::find_if_not(start, isSignCharacter) - start.begin();
    if (run == 0 || run > longest || run == text.size())
        return 0;
    if (text[run].isSpace())
        return run;
    return run > 1 && (text[1] == u':' || text[1].isLowSurrogate() || text[1].isMark()) ? 2 : 1;
}

/// Of "<variant>" or "<question>". Other tags are what a quiz on HTML asks about.
std::optional<Label> tagAt(QStringView text, qsizetype at)
{
    const qsizetype end = text.sliced(at).left(20).indexOf(u'>');
    const Heading heading = end > 6 ? headingOf(text.sliced(at + 1, end - 1)) : Heading();
    const bool isRight = heading.kind == Heading::Kind::Correct;
    if (!heading.isExact
        || (heading.kind != Heading::Kind::Prompt && heading.kind != Heading::Kind::Option && !isRight))
        return std::nullopt;
    return Label{{}, u' ', at + end + 1, isRight, at + end + 1};
}

qsizetype afterSpaces(QStringView text, qsizetype at)
{
    while (at < text.size() && text[at].isSpace())
        ++at;
    return at;
}

} // namespace

std::optional<int> Label::index(Cyrillic cyrillic) const
{
    return symbol.isDigit() ? std::optional(symbol.digitValue() - 1) : labelIndex(symbol, cyrillic);
}

bool Label::mayBe(int wanted) const
{
    // Those who think in Cyrillic may type A, B, S, D or A, B, V, G.
    const QChar letter = symbol.toLower();
    return index() == wanted || index(Cyrillic::ForLatin) == wanted
           || (wanted == 2 && (letter == u's' || letter == u'v')) || (wanted == 3 && letter == u'g');
}

std::optional<Label> signAt(QStringView text)
{
    const qsizetype start = afterSpaces(text, 0);
    if (start < text.size() && text[start] == u'<')
        return tagAt(text, start);
    // Markdown numbers a list by itself, so each of its boxes may have a "1." before it.
    const QStringView rest = text.sliced(start);
    const bool isNumberedBox = rest.size() > 6 && rest[0].isDigit() && rest.sliced(1).startsWith(u". [")
                               && boxLength(rest.sliced(3)) > 0;
    qsizetype end = start + (isNumberedBox ? 2 : signLength(rest));
    QStringView mark = text.sliced(start, end - start);
    const qsizetype next = afterSpaces(text, end);
    const qsizetype box = boxLength(text.sliced(next));
    if (box > 0) {
        mark = text.sliced(next, box);
        end = next + box;
    }
    if (end == start)
        return std::nullopt;
    const bool isStarred = std::ranges::any_of(
        mark, [](QChar each) { return rightSigns.contains(each) || each.toLower() == u'x'; });
    return Label{{}, u' ', afterSpaces(text, end), isStarred, end};
}

std::optional<Label> labelAt(QStringView text, qsizetype at)
{
    const auto peek = [&](qsizetype ahead = 0) {
        return at + ahead < text.size() ? text[at + ahead] : QChar();
    };
    const auto skipSpaces = [&] { at = afterSpaces(text, at); };
    const auto take = [&](QStringView characters) {
        const bool isThere = !peek().isNull() && characters.contains(peek());
        at += isThere ? 1 : 0;
        return isThere;
    };
    Label label;
    if (const std::optional<Label> sign = at == 0 ? signAt(text) : std::nullopt) {
        label = *sign;
        at = sign->textStart;
    }
    skipSpaces();
    if (take(u"*+✓✔✅☑√")) {
        label.isStarred = true;
        label.signEnd = at;
    }
    skipSpaces();
    take(u"([（");
    label.symbol = peek();
    // Persian spells out its first letter.
    at += text.sliced(at).startsWith(u"الف") ? 3 : 1;
    if (label.symbol.isNull() || label.index().value_or(-1) < 0)
        return std::nullopt;
    if (peek() == u' ' && QStringView(u".):-–").contains(peek(1)) && (peek(2).isSpace() || peek(1) == u')'))
        ++at;
    // An automatic label may have been typed as well.
    if (peek() != label.symbol && peek().toLower() == label.symbol.toLower() && peek(1) == u'\t')
        ++at;
    if (peek() == u'*' && QStringView(u".)").contains(peek(1)) && peek(2).isSpace())
        label.isStarred = take(u"*");
    label.punctuation = peek();
    if (take(u".)]:/-–、．）：")) {
        // "3.14" and "1/x" are numbers, and "A-list" is a word.
        if (label.symbol.isDigit()
                ? (peek().isDigit() && label.punctuation != u')')
                      || (label.punctuation == u'/' && !peek().isSpace())
                : label.punctuation == u'-' && label.symbol.unicode() < 0x80 && peek().isLower())
            return std::nullopt;
        if (label.punctuation == u'.' && peek(1).isSpace())
            take(u")-");
        else if (label.punctuation == u')' && peek(1).isSpace())
            take(u".");
    } else if (peek() == u'\t' || label.symbol.category() == QChar::Number_Other) {
        label.punctuation = u'\t';
    } else if (peek().isSpace()) {
        label.punctuation = u' ';
    } else {
        return std::nullopt;
    }
    skipSpaces();
    label.textStart = at;
    return label;
}

std::optional<Label> letterAt(QStringView text)
{
    const std::optional<Label> label = labelAt(text);
    return label && label->isPunctuatedLetter() ? label : std::nullopt;
}

} // namespace hotseat
