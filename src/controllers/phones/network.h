#pragma once

#include <QList>

#include <optional>

namespace hotseat {

/// One IPv4 address of a network adapter that is up, as the system describes it.
struct AdapterAddress {
    enum class Link { WiFi, Cable, Tunnel };

    QString name;            ///< Such as "Wi-Fi" or "wlp3s0".
    Link link = Link::Cable; ///< Many virtual adapters call themselves a cable.
    QString hardwareAddress; ///< Such as "0A:00:27:00:00:0C".
    QString address;
};

struct NumericAddress {
    QString text; ///< In its usual spelling.
    bool isLoopback = false;
    bool isEveryAddress = false;
};

/// All that the phones' server asks of Qt Network.
class Network
{
public:
    virtual ~Network() = default;

    /// Without loopback.
    virtual QList<AdapterAddress> adapters() const = 0;
    virtual std::optional<NumericAddress> parse(const QString &address) const = 0;
};

/// Never null. It is the entry of a module, so it has a plain name.
extern "C" const Network *hotseatNetwork();

} // namespace hotseat
