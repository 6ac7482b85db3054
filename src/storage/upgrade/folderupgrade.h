#pragma once

#include "core/result.h"
#include "storage/datafolder.h"

namespace hotseat {

/// Brings what version 1 kept about classes into logs and class lists. It costs two looks at the folder when
/// there is nothing to do, and can be cut off and run again. The old files stay, under other names.
[[nodiscard]] MaybeError upgradeDataFolder(const DataFolder &folder);

/// Both hold pupils' names. Some of the paths may not exist.
QStringList filesToUpgrade(const DataFolder &folder);
QStringList copiesFromBeforeUpgrade(const DataFolder &folder);

} // namespace hotseat
