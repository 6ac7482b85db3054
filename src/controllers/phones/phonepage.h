#pragma once

#include "controllers/phones/webserver.h"

#include <QHash>

namespace hotseat {

/// The files of the phones' page by path, in the language that is installed now.
QHash<QByteArray, WebFile> phonePage();

} // namespace hotseat
