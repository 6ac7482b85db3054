#include "core/contentmarkup.h"

#include "core/entities.h"

#include <QRegularExpression>

#include <array>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

struct Tag {
    QLatin1StringView name;
    Emphasis emphasis;
};

constexpr std::array tags{Tag{"b"_L1, Emphasis::Bold},      Tag{"i"_L1, Emphasis::Italic},
                          Tag{"u"_L1, Emphasis::Underline}, Tag{"code"_L1, Emphasis::Code},
                          Tag{"sub"_L1, Emphasis::Sub},     Tag{"sup"_L1, Emphasis::Sup}};

/// Where the formula that starts at `from` ends. In "\\)", the backslashes end a row.
qsizetype endOfFormula(QStringView markup, qsizetype from)
{
    for (qsizetype at = markup.indexOf(u'\\', from); at >= 0; at = markup.indexOf(u'\\', at + 2)) {
        if (markup.mid(at, 2) == u"\\)")
            return at;
    }
    return -1;
}

QString escaped(QString text)
{
    return text.replace(u'&', "&amp;"_L1).replace(u'<', "&lt;"_L1).replace(u'>', "&gt;"_L1);
}

QString formulaMarkup(const QString &latex)
{
    QString text = escaped(latex);
    if (endOfFormula(QString(text + u"\\)"_s), 0) != text.size())
        text.replace(u'\\', "&#92;"_L1);
    return "\\("_L1 + text + "\\)"_L1;
}

} // namespace

QList<Span> spansOf(QStringView markup)
{
    static const QRegularExpression next(uR"(\\\(|<(/?)(b|i|u|sub|sup|code|br) ?/?>)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const QString subject = markup.toString();
    QList<Span> spans;
    Emphases look;
    bool mayHaveFormula = true;
    qsizetype from = 0;
    for (const QRegularExpressionMatch &match : next.globalMatch(subject)) {
        if (match.capturedStart() < from)
            continue;
        const QStringView name = match.capturedView(2);
        const qsizetype end =
            name.isEmpty() && mayHaveFormula ? endOfFormula(markup, match.capturedEnd()) : -1;
        if (name.isEmpty() && end < 0) {
            mayHaveFormula = false;
            continue;
        }
        spans.append({withEntitiesDecoded(markup.mid(from, match.capturedStart() - from)), look});
        from = match.capturedEnd();
        const auto tag = std::ranges::find_if(
            tags, [name](const Tag &each) { return name.compare(each.name, Qt::CaseInsensitive) == 0; });
        if (name.isEmpty()) {
            spans.append({withEntitiesDecoded(markup.mid(from, end - from)), look, true});
            from = end + 2;
        } else if (tag == tags.end()) {
            spans.append({u"\n"_s, look});
        } else {
            look.setFlag(tag->emphasis, match.capturedView(1).isEmpty());
        }
    }
    spans.append({withEntitiesDecoded(markup.mid(from)), look});
    return spans;
}

QString markupOf(const QList<Span> &spans)
{
    QString markup;
    for (const Span &span : spans) {
        QString text = span.isFormula
                           ? formulaMarkup(span.text)
                           : escaped(span.text).replace("\\("_L1, "&#92;("_L1).replace(u'\n', "<br>"_L1);
        for (const Tag &tag : tags) {
            if (span.look.testFlag(tag.emphasis))
                text = u'<' + tag.name + u'>' + text + "</"_L1 + tag.name + u'>';
        }
        markup += text;
    }
    return markup;
}

} // namespace hotseat
