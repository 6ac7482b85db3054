#pragma once

#include "core/result.h"

namespace hotseat {

/// What work gives when it was cancelled.
Error cancellation();
/// What reading or changing a bank or question gives when it does not exist.
Error noLongerInLibrary();

/// Whether the library was locked, so that trying again may work.
bool isLibraryInUse(const Error &error);

} // namespace hotseat
