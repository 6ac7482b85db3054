#pragma once

#include "formats/format.h"

namespace hotseat {

/// QTI 1.2 or 2.1: the zip that Canvas, Blackboard and others export, or one XML file from it.
Format qtiFormat();

} // namespace hotseat
