#pragma once

#include "formats/text/label.h"

namespace hotseat {

/// What stands around a line that may hold several options.
struct Neighbours {
    std::optional<Label> above;
    std::optional<Label> below;
    bool isBelowSuchLine = false;
};

/// Where the options of "A. Rome   B. Paris   C. Oslo" or "True   False" start. None when the line is not
/// such.
QList<qsizetype> inlineOptions(QStringView text, const Neighbours &neighbours);

} // namespace hotseat
