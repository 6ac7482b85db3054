#pragma once

#include "play/stagescene.h"

namespace hotseat {

/// The stage as it will look with this question, which may be a draft, and with its right answer marked.
StageScene previewScene(const Question &question, const Rules &rules);

} // namespace hotseat
