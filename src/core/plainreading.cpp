#include "core/plainreading.h"

#include "core/latexreading.h"
#include "core/unicodescripts.h"

namespace hotseat {

namespace {

Script scriptOf(const Span &span)
{
    return span.look.testFlag(Emphasis::Sup)   ? Script::Super
           : span.look.testFlag(Emphasis::Sub) ? Script::Sub
                                               : Script::Normal;
}

/// Joins the spans that differ only in what a plain reading cannot show.
QList<Span> stretchesOf(const QList<Span> &spans)
{
    QList<Span> stretches;
    for (const Span &span : spans) {
        if (stretches.isEmpty() || stretches.last().isFormula != span.isFormula
            || scriptOf(stretches.last()) != scriptOf(span))
            stretches.append(span);
        else
            stretches.last().text += span.isFormula ? u' ' + span.text : span.text;
    }
    return stretches;
}

} // namespace

QString plainReading(const QList<Span> &spans)
{
    constexpr qsizetype reach = 4;
    const QList<Span> stretches = stretchesOf(spans);
    QString text;
    for (qsizetype at = 0; at < stretches.size(); ++at) {
        const Span &span = stretches[at];
        const Span next = stretches.value(at + 1);
        const QStringView after =
            scriptOf(next) == Script::Normal ? QStringView(next.text).left(reach) : u"^";
        text += inScript(span.isFormula ? latexReading(span.text, text.right(reach), after) : span.text,
                         scriptOf(span));
    }
    return text;
}

} // namespace hotseat
