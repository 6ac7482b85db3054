#pragma once

#include "formats/format.h"

namespace hotseat {

Format docxFormat();
/// An OpenDocument text or presentation.
Format odtFormat();
Format pptxFormat();

} // namespace hotseat
