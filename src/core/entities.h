#pragma once

#include <QString>

namespace hotseat {

/// Replaces "&quot;", "&#039;", "&pi;" and the like in one pass, and leaves all else as it is.
QString withEntitiesDecoded(QStringView text);

} // namespace hotseat
