#pragma once

#include "core/content.h"

namespace hotseat {

/// Whether `plain` is a fair reading of `rich`. The words must be the same. A formula or an index may be
/// written in any usual way (x², x^2, "x squared", its LaTeX), but with the same numbers, letters and signs.
bool readsAs(const Content &rich, const QString &plain);

} // namespace hotseat
