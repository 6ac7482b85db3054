#pragma once

#include "controllers/phones/network.h"

namespace hotseat {

struct LocalAddress {
    QString address; ///< Such as "192.168.1.20".
    QString adapter;
    /// It leads to virtual machines or through a tunnel, so only the user may choose it.
    bool isVirtual = false;

    bool operator==(const LocalAddress &) const = default;
};

/// The likeliest to be reached by a phone first, and the virtual ones last.
QList<LocalAddress> rankAddresses(QList<AdapterAddress> adapters);

/// This computer's, ranked, without loopback.
QList<LocalAddress> localAddresses();

} // namespace hotseat
