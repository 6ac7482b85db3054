#pragma once

#include "core/result.h"
#include "storage/datafolder.h"

namespace hotseat {

// Both also reach the data that a restore has replaced. Call them off the GUI thread.

[[nodiscard]] MaybeError eraseLesson(const DataFolder &folder, const QString &id);
/// Every log that a class had a part in, and the class lists.
[[nodiscard]] MaybeError erasePupilsData(const DataFolder &folder);

} // namespace hotseat
