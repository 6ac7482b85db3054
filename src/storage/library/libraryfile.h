#pragma once

#include "storage/library/database.h"

#include <memory>

namespace hotseat {

QString backupFolderOf(const QString &libraryPath);

/// Whether the file is empty, although what lies beside it shows that it held a library.
bool hasBeenEmptied(const QString &libraryPath);
/// Whether a library was ever stored at this path, and is still there in any state.
bool libraryExists(const QString &libraryPath);

/// Makes or migrates the file as needed.
Result<std::shared_ptr<Database>> openLibraryFile(const QString &path, WhenLocked whenLocked);

} // namespace hotseat
