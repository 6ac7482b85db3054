#pragma once

#include "core/span.h"

namespace hotseat {

/// Text that means the same as the spans: "(3/4) ÷ (1/2)", "H₂O".
QString plainReading(const QList<Span> &spans);

} // namespace hotseat
