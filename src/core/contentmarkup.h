#pragma once

#include "core/span.h"

namespace hotseat {

// The markup of the bank file's "rich" key, which docs/format-reference.md describes.

QList<Span> spansOf(QStringView markup);
QString markupOf(const QList<Span> &spans);

} // namespace hotseat
