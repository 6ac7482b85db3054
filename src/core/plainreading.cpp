#include "core/plainreading.h"

namespace hotseat {

QString plainReading(const QList<Span> &spans)
{
    QString text;
    for (const Span &span : spans)
        text += span.text;
    return text;
}

} // namespace hotseat
