#pragma once

#include "formats/table/sheet.h"

namespace hotseat {

/// Some tables pack several things into a cell: a prompt with its options ("Why? A. x B. y"), or options with
/// their marks ("Wrong: x, Right: y" or "x (true)"). Gives such a sheet a column for each option, with a star
/// on the right one, and any other sheet back unchanged.
Sheet withCellsUnpacked(const Sheet &sheet);

/// Whether most rows have options such as "x (true)" and "y (false)".
bool hasMarkedCells(const Sheet &sheet);

} // namespace hotseat
