#include "formats/text/inlineoptions.h"

#include "formats/markup/styledtext.h"
#include "formats/plaintext.h"
#include "formats/sizelimits.h"
#include "formats/text/keyentries.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// A label somewhere in a line.
struct InlineLabel {
    qsizetype at = 0;
    Label label;
    bool isTight = false;    ///< No space follows it.
    bool followsGap = false; ///< A tab, or several spaces.
};

bool isDot(QChar punctuation)
{
    return QStringView(u".．、").contains(punctuation);
}

/// A tick between two options goes with the one that it is closer to, or else with the first.
bool endsOptionBefore(QStringView text, qsizetype at)
{
    constexpr int tab = 8;
    const auto gap = [&](qsizetype step) {
        int width = 0;
        for (qsizetype each = at + step; each >= 0 && each < text.size() && text[each].isSpace();
             each += step)
            width += text[each] == u'\t' ? tab : 1;
        return width;
    };
    return QStringView(u"*+✓✔✅☑√").contains(text[at]) && gap(1) >= gap(-1) && !isBlank(text.first(at));
}

std::optional<InlineLabel> inlineLabelAt(QStringView text, qsizetype at)
{
    const QChar before = at > 0 ? text[at - 1] : QChar(u' ');
    // Chinese has no spaces, and a paste may lose its line breaks.
    const bool mayTouch = text[at] >= u'A' && text[at] <= u'H' && !before.isUpper() && at + 1 < text.size()
                          && (isDot(text[at + 1]) || text[at + 1] == u')') && before != u'('
                          && before != u'.';
    if (text[at].isSpace() || (!before.isSpace() && !mayTouch) || endsOptionBefore(text, at))
        return std::nullopt;
    const bool isSigned =
        QStringView(u"@#").contains(text[at]) && at + 1 < text.size() && text[at + 1].isLetter();
    const std::optional<Label> label = labelAt(text, at + (isSigned ? 1 : 0));
    // A line may be broken after a label, but "Vitamin C." ends many a sentence.
    if (!label || !label->isPunctuatedLetter()
        || (label->textStart == text.size() && (label->punctuation != u')' || text[at] == u'(')))
        return std::nullopt;
    return InlineLabel{at, *label, !text[label->textStart - 1].isSpace(),
                       before == u'\t' || before == u'\u3000'
                           || (before.isSpace() && at > 1 && text[at - 2].isSpace())};
}

bool continues(const InlineLabel &last, const InlineLabel &next)
{
    constexpr int longestColumn = 3;
    const int step =
        next.label.mayBe(*last.label.index() + 1) ? 1 : *next.label.index() - *last.label.index();
    const bool isAlike = (next.label.punctuation == last.label.punctuation
                          || (isDot(next.label.punctuation) && isDot(last.label.punctuation)))
                         && next.label.symbol.isUpper() == last.label.symbol.isUpper();
    if (next.at <= last.label.textStart)
        return false;
    if (next.followsGap)
        return step == 1 || (step > 1 && step <= longestColumn && isAlike);
    // "B.C." is a word, unless the labels before were as tight.
    const bool isWord = next.isTight && next.label.punctuation == u'.' && !last.isTight
                        && (!next.label.symbol.isUpper() || next.label.index() == 1);
    return step == 1 && isAlike && !isWord;
}

QList<qsizetype> trueAndFalse(QStringView text)
{
    constexpr qsizetype longest = 40;
    const QStringView words = text.trimmed();
    const auto isLetter = [](QChar each) { return each.isLetter(); };
    if (words.size() > longest)
        return {};
    const auto *firstEnd = std::ranges::find_if_not(words, isLetter);
    const auto *second = std::find_if(firstEnd, words.end(), isLetter);
    const bool isPair = firstEnd - words.begin() > 1 && second != words.end()
                        && isBlank(QStringView(firstEnd, second))
                        && truthOf(QStringView(words.begin(), firstEnd)) == true
                        && truthOf(QStringView(second, words.end())) == false;
    return isPair ? QList<qsizetype>{0, second - text.begin()} : QList<qsizetype>();
}

bool areOptions(const QList<InlineLabel> &found, QStringView text, const Neighbours &around)
{
    const int first = *found.first().label.index();
    const QStringView before = text.first(found.first().at).trimmed();
    const auto isBelow = [&](int index) { return around.below && around.below->mayBe(index); };
    if (found.size() == 1) {
        // The first option stayed on the line of its prompt.
        const bool isPrompt = std::ranges::any_of(
            before, [](QChar each) { return each.isLetterOrNumber() || each == StyledText::insetSign; });
        return isPrompt && isBelow(1) && !(around.above && around.above->mayBe(0))
               && around.below->punctuation == found[0].label.punctuation
               && around.below->symbol.isUpper() == found[0].label.symbol.isUpper();
    }
    // "A. Susan B. Anthony" is one option, as the B on the next line shows.
    const bool isInColumns = *found.last().label.index() - first >= found.size();
    if (!isInColumns && isBelow(first + 1) && found.size() < 4)
        return false;
    if (!before.isEmpty()) {
        return (found.size() > 2 || QStringView(u"?:？）。").contains(before.back()) || isBelow(2))
               && !isBelow(0);
    }
    return found.size() > 2 || first == 0 || found[1].followsGap || around.isBelowSuchLine
           || isBelow(first + 2) || found[0].label.punctuation == u')';
}

/// "1) Rome  2) Paris  3) Oslo". Numbers are common, so they must start the line or follow a whole prompt.
QList<qsizetype> numberedOptions(const QString &text, const Neighbours &around)
{
    static const QRegularExpression label =
        unicodePattern(uR"((?<!\S)[*+]?(?:[(（]?(\d)[)）]|(\d)\.(?=\s))\s*+(?=\S))"_s);
    QList<qsizetype> starts;
    qsizetype gaps = 0;
    qsizetype letters = 0;
    int first = 0;
    for (const QRegularExpressionMatch &match : label.globalMatch(text)) {
        const qsizetype at = match.capturedStart();
        const int number = match.capturedView(match.lastCapturedIndex()).toInt();
        const QStringView before = QStringView(text).first(at).trimmed();
        const bool followsPrompt =
            number == 1 && !before.isEmpty() && QStringView(u"?？:").contains(before.back());
        if (before.isEmpty() || (followsPrompt && starts.size() < 2 && !around.below)) {
            starts.clear();
            first = number;
        } else if (starts.isEmpty() || number != first + starts.size()) {
            continue;
        }
        starts.append(at);
        gaps += at - before.size() > 1 || (at > 0 && text[at - 1] == u'\t') ? 1 : 0;
        letters += isKeyAnswer(text.sliced(match.capturedEnd()).section(u' ', 0, 0).remove(u',').remove(u';'))
                       ? 1
                       : 0;
    }
    const bool areMany = starts.size() > 2 || (starts.size() == 2 && gaps > 0);
    return areMany && 2 * letters < starts.size() && (first == 1 || around.isBelowSuchLine)
               ? starts
               : QList<qsizetype>();
}

} // namespace

QList<qsizetype> inlineOptions(QStringView text, const Neighbours &neighbours)
{
    QList<InlineLabel> found;
    for (qsizetype at = 0; at < text.size() && found.size() < limits::options; ++at) {
        const std::optional<InlineLabel> next = inlineLabelAt(text, at);
        if (!next)
            continue;
        const bool isFirst = next->label.index() == 0 || (found.isEmpty() && isBlank(text.first(at)));
        // Of "Vitamin A. Which is it? A. x B. y" the second A counts.
        const bool startsAgain = isFirst && found.size() == 1 && !isBlank(text.first(found[0].at));
        if (startsAgain)
            found.clear();
        if (found.isEmpty() ? isFirst : continues(found.last(), *next)) {
            found.append(*next);
            at = next->label.textStart - 1;
        }
    }
    if (found.isEmpty()) {
        const QList<qsizetype> truths = trueAndFalse(text);
        return truths.isEmpty() ? numberedOptions(text.toString(), neighbours) : truths;
    }
    QList<qsizetype> starts;
    if (areOptions(found, text, neighbours))
        std::ranges::transform(found, std::back_inserter(starts), &InlineLabel::at);
    return starts;
}

} // namespace hotseat
