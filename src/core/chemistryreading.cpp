#include "core/chemistryreading.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// Splits at the spaces that are outside braces, dollars and an arrow's brackets.
QList<QStringView> wordsOf(QStringView source)
{
    QList<QStringView> words;
    qsizetype start = 0;
    int depth = 0;
    bool isInMaths = false;
    for (qsizetype at = 0; at <= source.size(); ++at) {
        const QChar character = at < source.size() ? source[at] : QChar();
        depth += character == u'{' || character == u'[' ? 1 : character == u'}' || character == u']' ? -1 : 0;
        isInMaths ^= character == u'$';
        if (at == source.size() || (character.isSpace() && depth <= 0 && !isInMaths)) {
            if (at > start)
                words.append(source.sliced(start, at - start));
            start = at + 1;
        }
    }
    return words;
}

/// One substance, such as "2H2O", "SO4^2-", "Na+(aq)" or "CuSO4.5H2O".
QString latexOfSubstance(const QString &word)
{
    static const QRegularExpression part(
        uR"((?<maths>\$[^$]*+\$|[_^]\{[^{}]*+\}|\\[a-zA-Z]++))"
        uR"(|\^(?<raised>-?\d*+[+-]?)|_(?<lowered>-?\d++))"
        uR"(|(?<=[\p{L})\]])(?<count>\d++))"
        uR"(|(?<=[\p{L}\d)\]}])(?<charge>[+-])(?=$|\([a-z]|[,;)\]]))"
        uR"(|(?<dot>\*|(?<=[\p{L})\]]|[\p{L})\]]\d|[\p{L})\]]\d\d)\.(?=.))|(?<bond>[-=#]))"_s);
    QString latex;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : part.globalMatch(word)) {
        latex += QStringView(word).sliced(done, match.capturedStart() - done);
        done = match.capturedEnd();
        const QString text = match.captured(match.lastCapturedIndex());
        if (match.hasCaptured(u"maths"))
            latex += QString(text).remove(u'$') + u' ';
        else if (match.hasCaptured(u"raised") || match.hasCaptured(u"charge"))
            latex += u"^{%1}"_s.arg(text);
        else if (match.hasCaptured(u"lowered") || match.hasCaptured(u"count"))
            latex += u"_{%1}"_s.arg(text);
        else
            latex += u"\\text{%1}"_s.arg(match.hasCaptured(u"dot") ? u"·"_s : text == u"#" ? u"≡"_s : text);
    }
    return latex += QStringView(word).sliced(done);
}

QString latexOfWords(QStringView source)
{
    QStringList parts;
    for (const QStringView word : wordsOf(source)) {
        if (word == u"v" || word == u"(v)" || word == u"^" || word == u"(^)")
            parts.append(word.contains(u'v') ? u"↓"_s : u"↑"_s);
        else
            parts.append(word.size() == 1 ? word.toString() : latexOfSubstance(word.toString()));
    }
    return parts.join(u"\\ "_s);
}

} // namespace

QString latexOfChemistry(QStringView source)
{
    static const QRegularExpression arrow(
        uR"((<<=>|<=>>|<=>|<-->|<->|->|<-)(?:\[([^\[\]]*+)\])?(?:\[([^\[\]]*+)\])?)"_s);
    const QString subject = source.toString();
    QString latex;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : arrow.globalMatch(subject)) {
        const QStringView shape = match.capturedView(1);
        const QString sign = shape.contains(u'=') ? u"⇌"_s
                             : shape == u"<-->"   ? u"⇄"_s
                             : shape == u"<->"    ? u"↔"_s
                             : shape == u"->"     ? u"→"_s
                                                  : u"←"_s;
        latex += latexOfWords(source.sliced(done, match.capturedStart() - done))
                 + u"\\overset{%1}{\\underset{%2}{%3}}"_s.arg(latexOfWords(match.capturedView(2)),
                                                              latexOfWords(match.capturedView(3)), sign);
        done = match.capturedEnd();
    }
    return latex + latexOfWords(source.sliced(done));
}

QString latexOfQuantity(QStringView source)
{
    static const QRegularExpression powerOfTen(uR"((?<=\d)[eE]\+?(-?\d++))"_s);
    static const QRegularExpression power(uR"((?<=\p{L})\^?(-?\d++))"_s);
    static const QRegularExpression product(uR"((?<=[\p{L}}])[.*](?=\p{L}))"_s);
    return source.toString()
        .simplified()
        .replace(powerOfTen, uR"(×10^{\1})"_s)
        .replace(power, uR"(^{\1})"_s)
        .replace(product, uR"(\text{·})"_s)
        .replace(u"//"_s, u"/"_s)
        .replace(u' ', u"\\ "_s);
}

} // namespace hotseat
