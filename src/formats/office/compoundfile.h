#pragma once

#include <QByteArray>

namespace hotseat {

/// A stream of the container that Office used until 2007. Empty when it is missing or damaged.
QByteArray streamOfCompoundFile(QByteArrayView file, QStringView name);

} // namespace hotseat
