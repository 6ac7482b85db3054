#include "formats/moodle/giftsyntax.h"

#include "formats/plaintext.h"
#include "formats/sizelimits.h"
#include "formats/typedmaths.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat::gift {

namespace {

constexpr QStringView specials = u"\\:#={}~";

/// Dollar signs also stand in prices and in code, where the marks between two of them are GIFT's own.
bool isSurelyLatex(const TypedFormula &formula, QChar sign)
{
    static const QRegularExpression answers(uR"((?<!\\)\{\s*+[=~#](?!\}))"_s);
    static const QRegularExpression nextAnswer(uR"((?<!\\)(?:\s~|[=~]$))"_s);
    static const QRegularExpression command(uR"(\\[a-zA-Z]{2}|\^|_\{)"_s);
    const QString latex = formula.latex.toString();
    const bool isSingle = formula.end - formula.start == latex.size() + 2;
    return latex.count(u'{') == latex.count(u'}') && !latex.contains(answers)
           && (sign != u'$' || !latex.contains(nextAnswer)) && (!isSingle || latex.contains(command));
}

QString escapedLatex(QStringView latex)
{
    static const QRegularExpression notLineBreak(
        uR"(^\\n(?:abla|atural|e|earrow|eg|eq|ewline|exists|geq?|i|leq?|mid|ot|otin|parallel|u|subseteq)(?![a-zA-Z]))"_s);
    // With bare braces it is LaTeX as in any other file, where \{ and \\ mean themselves.
    const QStringView escapes = findUnescaped(latex, u"{") >= 0 ? QStringView(u"=~") : specials;
    QString result;
    for (qsizetype at = 0; at < latex.size(); ++at) {
        const QChar next = at + 1 < latex.size() ? latex[at + 1] : QChar();
        const bool isEscape =
            latex[at] == u'\\'
            && (escapes.contains(next)
                || (next == u'n' && !notLineBreak.match(startOf(latex.sliced(at), 12)).hasMatch()));
        if (isEscape)
            result += latex[at++];
        else if (specials.contains(latex[at]))
            result += u'\\';
        result += latex[at];
    }
    return result;
}

} // namespace

QStringView cutAt(QStringView &text, QStringView mark)
{
    const qsizetype at = findUnescaped(text, mark);
    if (at < 0)
        return {};
    const QStringView rest = text.sliced(at + mark.size());
    text.truncate(at);
    return rest;
}

QString startOf(QStringView text, qsizetype length)
{
    const QStringView start = text.left(length);
    return (!start.isEmpty() && start.back().isHighSurrogate() ? start.chopped(1) : start).toString();
}

QString unescaped(QStringView text)
{
    QString result;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar next = at + 1 < text.size() ? text[at + 1] : QChar();
        const bool isEscape = text[at] == u'\\' && (next == u'n' || specials.contains(next));
        result += !isEscape ? text[at] : next == u'n' ? QChar(u'\n') : next;
        at += isEscape ? 1 : 0;
    }
    return result;
}

QString escaped(const QString &text)
{
    QString result;
    for (const QStringView line : splitLines(text)) {
        for (const QChar character : line) {
            if (specials.contains(character))
                result += u'\\';
            result += character;
        }
        result += u"\\n";
    }
    return result.chopped(2);
}

QString withFormulasEscaped(QStringView line)
{
    QString result;
    qsizetype done = 0;
    for (const TypedFormula &formula : typedFormulasIn(line)) {
        if (!isSurelyLatex(formula, line[formula.start]))
            continue;
        const qsizetype start = formula.latex.begin() - line.begin();
        result.append(line.sliced(done, start - done)).append(escapedLatex(formula.latex));
        done = start + formula.latex.size();
    }
    return result.append(line.sliced(done));
}

std::optional<double> takeWeight(QStringView &text)
{
    static const QRegularExpression weight(uR"(^\s*%(-?\d{1,3}(?:[.,]\d+)?)%)"_s);
    const QRegularExpressionMatch match = weight.match(startOf(text, 30));
    text = text.sliced(match.capturedLength());
    return match.hasMatch() ? std::optional(match.captured(1).replace(u',', u'.').toDouble()) : std::nullopt;
}

QList<QStringView> splitAnswers(QStringView block)
{
    // Where each answer has its own line, people do not escape the "=" of "2 + 2 = 4", though Moodle would.
    QList<qsizetype> all;
    QList<qsizetype> leading;
    bool startsLine = true;
    for (qsizetype at = 0; at < block.size() && all.size() < limits::textLength; ++at) {
        const QChar character = block[at];
        const bool isMark =
            character == u'~'
            || (character == u'=' && (all.isEmpty() || all.last() != at - 1 || block[at - 1] != u'~'));
        if (isMark)
            all.append(at);
        if (isMark && startsLine)
            leading.append(at);
        startsLine = character == u'\n' || (startsLine && character.isSpace());
        at += character == u'\\' ? 1 : 0;
    }
    const auto count = [&](const QList<qsizetype> &marks, char16_t mark) {
        return std::ranges::count_if(marks, [&](qsizetype at) { return block[at] == mark; });
    };
    const bool isByLine = leading.size() > 1 && count(leading, u'~') == count(all, u'~')
                          && (count(leading, u'=') > 0 || block.sliced(leading[0]).startsWith(u"~%"));
    const QList<qsizetype> &starts = isByLine ? leading : all;
    QList<QStringView> answers;
    if (const QStringView unmarked = block.first(starts.value(0, block.size())); !isBlank(unmarked))
        answers.append(unmarked);
    for (qsizetype index = 0; index < starts.size(); ++index)
        answers.append(block.sliced(starts[index], starts.value(index + 1, block.size()) - starts[index]));
    return answers;
}

} // namespace hotseat::gift
