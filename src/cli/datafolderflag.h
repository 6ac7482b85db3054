#pragma once

#include "storage/datafolder.h"

#include <QCommandLineParser>

namespace hotseat::cli {

/// Adds --data-dir.
void addDataFolderFlag(QCommandLineParser &parser);
DataFolder dataFolderOf(const QCommandLineParser &parser);

} // namespace hotseat::cli
