#include "core/content.h"

#include "core/contentmarkup.h"
#include "core/plainreading.h"

#include <QHashFunctions>

namespace hotseat {

namespace {

/// Neighbours of one look become one span, so that equal content has equal markup.
QList<Span> tidied(const QList<Span> &spans)
{
    QList<Span> tidy;
    for (Span span : spans) {
        if (span.isFormula)
            span.text = span.text.trimmed();
        if (span.text.isEmpty())
            continue;
        if (!tidy.isEmpty() && !tidy.last().isFormula && !span.isFormula && tidy.last().look == span.look)
            tidy.last().text += span.text;
        else
            tidy.append(span);
    }
    return tidy;
}

} // namespace

Content::Content(QString plain, QString markup)
    : m_plain(std::move(plain))
    , m_markup(std::move(markup))
{
}

Content Content::fromSpans(const QList<Span> &spans)
{
    const QList<Span> tidy = tidied(spans);
    const bool isRich =
        std::ranges::any_of(tidy, [](const Span &span) { return span.isFormula || span.look; });
    return {plainReading(tidy), isRich ? markupOf(tidy) : QString()};
}

Content Content::fromMarkup(QStringView markup)
{
    return fromSpans(spansOf(markup));
}

QList<Span> Content::spans() const
{
    return tidied(isRich() ? spansOf(m_markup) : QList<Span>{{m_plain}});
}

QStringList Content::formulas() const
{
    QStringList formulas;
    for (const Span &span : spans()) {
        if (span.isFormula)
            formulas.append(span.text);
    }
    return formulas;
}

Content Content::filledIn(const QString &pattern, QStringView placeholder, const Content &content)
{
    const qsizetype at = pattern.indexOf(placeholder);
    return at < 0 ? pattern : joined({pattern.left(at), content, pattern.mid(at + placeholder.size())}, {});
}

Content Content::joined(const QList<Content> &parts, const QString &separator)
{
    QStringList plain;
    QList<Span> spans;
    for (const Content &part : parts) {
        if (part.isEmpty())
            continue;
        if (!plain.isEmpty())
            spans.append({separator});
        plain.append(part.plain());
        spans += part.spans();
    }
    return {plain.join(separator),
            std::ranges::any_of(parts, &Content::isRich) ? markupOf(tidied(spans)) : QString()};
}

size_t qHash(const Content &content, size_t seed)
{
    return qHashMulti(seed, content.plain(), content.markup());
}

} // namespace hotseat
