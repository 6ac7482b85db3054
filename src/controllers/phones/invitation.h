#pragma once

#include "core/result.h"

#include <QBitArray>
#include <QList>

namespace hotseat {

/// The port to offer, so that a school's firewall needs to be opened only once.
constexpr quint16 usualClassroomPort = 8642;

struct LocalAddress {
    QString address; ///< Such as "192.168.1.20".
    QString adapter; ///< Such as "Wi-Fi".
};

/// This computer's IPv4 addresses that a phone might reach, the likeliest first. Empty with no network.
QList<LocalAddress> localAddresses();

/// A square of modules. Paint it dark on white, with a white margin of four modules.
struct QrCode {
    int side = 0;
    QBitArray modules;

    bool isDark(int column, int row) const { return modules.testBit(row * side + column); }
};

Result<QrCode> qrCode(const QString &url);

} // namespace hotseat
