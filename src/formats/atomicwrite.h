#pragma once

#include "core/result.h"

#include <functional>

namespace hotseat {

/// Takes a file piece by piece. After an error there is no use in going on.
using ByteSink = std::function<MaybeError(const QByteArray &)>;

/// Replaces the file with these bytes, or leaves it as it was.
[[nodiscard]] MaybeError writeAtomically(const QString &path, const QByteArray &bytes);
/// The same with all that `write` gives to its sink.
[[nodiscard]] MaybeError streamAtomically(const QString &path,
                                          const std::function<MaybeError(const ByteSink &)> &write);

} // namespace hotseat
