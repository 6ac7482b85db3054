#pragma once

#include "formats/format.h"

namespace hotseat {

/// A PDF that has text, and not only pictures of it.
Format pdfFormat();

} // namespace hotseat
