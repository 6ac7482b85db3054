#pragma once

#include "formats/markup/ziparchive.h"

namespace hotseat {

/// A link from one part of an Office file to another.
struct Relationship {
    QString type; ///< The last word of its URI, such as "worksheet".
    QString part;
};

/// The links of a part, by their ids. The part "" stands for the archive itself.
QHash<QString, Relationship> relationshipsOf(const ZipArchive &archive, const QString &part,
                                             BankBuilder &builder);
/// The part that a link of this type leads to; empty when there is none.
QString partOfType(const QHash<QString, Relationship> &relationships, QStringView type);

} // namespace hotseat
