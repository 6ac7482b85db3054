#include "lookup/wikitext.h"

#include "core/entities.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat::lookup {

namespace {

// Real pages nest a few levels. The limit keeps the work linear on any input.
constexpr int deepestNesting = 12;

QString decoded(const QString &text)
{
    return withEntitiesDecoded(text).replace(QChar::Nbsp, u' ').replace(u'\u2009', u' ');
}

/// Drops comments, and the elements whose content is not prose. One that is never closed runs to the end.
QString withoutAsides(const QString &source)
{
    static const QRegularExpression opening(
        uR"(<!--|<(ref|gallery|math|timeline|imagemap|score|syntaxhighlight|script|style)\b[^<>]*>)"_s,
        QRegularExpression::CaseInsensitiveOption);
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : opening.globalMatch(source)) {
        if (match.capturedStart() < copied)
            continue;
        text += source.sliced(copied, match.capturedStart() - copied);
        copied = match.capturedEnd();
        if (match.captured(1) == "math"_L1)
            text += u'…';
        if (match.captured().endsWith("/>"_L1))
            continue;
        const QString closing = match.captured(1).isEmpty() ? u"-->"_s : u"</%1>"_s.arg(match.captured(1));
        const qsizetype end = source.indexOf(closing, copied, Qt::CaseInsensitive);
        copied = end < 0 ? source.size() : end + closing.size();
    }
    return text + source.sliced(copied);
}

QString linkText(const QString &link)
{
    // A prefix such as "File:" or "Category:" differs by language, but unlike a title's colon has no space.
    static const QRegularExpression prefixed(uR"(^[^|:]+:\S)"_s);
    return link.contains(prefixed) ? QString() : link.section(u'|', -1);
}

QString templateText(const QString &call, QStringView textBefore)
{
    const QStringList parts = call.split(u'|');
    const QString name = parts.first().trimmed().toLower();
    // Most measurements on the English Wikipedia are written {{convert|6650|km|mi}}.
    if ((name == "convert"_L1 || name == "cvt"_L1) && parts.size() > 2) {
        const bool isRange = parts.size() > 4 && !parts[3].isEmpty() && parts[3].front().isDigit();
        return parts.mid(1, isRange ? 4 : 2).join(u' ');
    }
    if ((name == "nowrap"_L1 || name == "lang"_L1) && parts.size() > 1 && !parts.last().contains(u'='))
        return parts.last();
    // After punctuation it is a footnote, and at the start of a line a box.
    const bool isInSentence = !textBefore.isEmpty() && !QStringView(u"\n.,;\"").contains(textBefore.back());
    return isInSentence ? u"…"_s : QString();
}

/// Replaces templates, links and tables, the innermost first.
QString withBracketsResolved(const QString &source)
{
    struct Bracket {
        QStringView closer;
        qsizetype start = 0; ///< Where its content begins in the text so far.
    };
    QList<Bracket> open;
    QString text;
    for (qsizetype position = 0; position < source.size();) {
        const QStringView pair = QStringView(source).mid(position, 2);
        const bool startsLine = position == 0 || source[position - 1] == u'\n';
        const bool opens = pair == u"{{" || pair == u"[[" || (pair == u"{|" && startsLine);
        if (opens && open.size() < deepestNesting) {
            open.append({pair == u"{{" ? u"}}" : pair == u"[[" ? u"]]" : u"|}", text.size()});
        } else if (!open.isEmpty() && pair == open.last().closer && (pair != u"|}" || startsLine)) {
            const QString content = text.sliced(open.takeLast().start);
            text.chop(content.size());
            if (pair != u"|}")
                text += pair == u"]]" ? linkText(content) : templateText(content, text);
        } else {
            text += source[position++];
            continue;
        }
        position += 2;
    }
    return text;
}

} // namespace

QString wikitextToPlain(const QString &source)
{
    static const QRegularExpression externalLink(uR"(\[(?:https?:)?//[^\s\[\]]*+ ?([^\[\]\n]*+)\])"_s);
    static const QRegularExpression lineBreak(uR"(<br ?/?>)"_s);
    static const QRegularExpression markup(uR"(</?[a-zA-Z][^<>\n]*+>|'{2,}|__[A-Z]++__|^[*#:;]+ *)"_s,
                                           QRegularExpression::MultilineOption);
    QString text = withBracketsResolved(withoutAsides(source));
    return decoded(text.replace(externalLink, u"\\1"_s).replace(lineBreak, u" "_s).remove(markup));
}

QString snippetToPlain(const QString &html)
{
    static const QRegularExpression tag(u"<[^<>]*>"_s);
    static const QRegularExpression markup(uR"(\[\[([^\[\]|]*\|)?|\]\]|'{2,}|(?m:^\.\.\.|\.\.\.$))"_s);
    // Tags go before entities are decoded, or an escaped "<" in the text would be taken for one.
    return decoded(QString(html).remove(tag)).remove(markup);
}

} // namespace hotseat::lookup
