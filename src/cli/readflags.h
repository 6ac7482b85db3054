#pragma once

#include "cli/command.h"
#include "formats/readresult.h"

namespace hotseat::cli {

/// Adds the flags that say how a file is to be read, such as --encoding.
void addReadFlags(QCommandLineParser &parser);

/// Reads a bank as those flags say and prints its problems. Empty when nothing could be read; the
/// cause, and the flag that would settle it, have then been printed.
std::optional<ReadResult> readAndReport(const QString &path, const QCommandLineParser &parser);

} // namespace hotseat::cli
