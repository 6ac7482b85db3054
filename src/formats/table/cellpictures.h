#pragma once

#include "formats/markup/relationships.h"
#include "formats/markup/xmlreader.h"

namespace hotseat {

/// The parts that hold the pictures which Excel has placed in cells, by a cell's `vm` attribute less one.
/// A value of another sort, such as a share price, has an empty name.
QStringList partsOfCellPictures(const ZipArchive &archive, const QHash<QString, Relationship> &workbookLinks,
                                BankBuilder &builder);

} // namespace hotseat
