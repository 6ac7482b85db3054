#pragma once

#include "core/result.h"
#include "formats/atomicwrite.h"

#include <functional>

class QFile;

namespace hotseat {

enum class Durability {
    SurvivesKill,
    SurvivesPowerCut,
};

[[nodiscard]] MaybeError appendToFile(QFile &file, const QByteArray &bytes, Durability durability);

/// The two ways in which a log is written. Tests pass ones that fail.
struct Disk {
    std::function<MaybeError(QFile &, const QByteArray &, Durability)> append = appendToFile;
    std::function<MaybeError(const QString &, const QByteArray &)> replace = writeAtomically;
};

} // namespace hotseat
