#include "controllers/phones/network.h"

#include <QNetworkInterface>

namespace hotseat {

namespace {

AdapterAddress::Link linkOf(const QNetworkInterface &adapter)
{
    using enum AdapterAddress::Link;
    if (adapter.type() == QNetworkInterface::Virtual
        || adapter.flags().testFlag(QNetworkInterface::IsPointToPoint))
        return Tunnel;
    return adapter.type() == QNetworkInterface::Wifi ? WiFi : Cable;
}

class QtNetwork : public Network
{
public:
    QList<AdapterAddress> adapters() const override
    {
        QList<AdapterAddress> found;
        for (const QNetworkInterface &adapter : QNetworkInterface::allInterfaces()) {
            if (!adapter.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning))
                continue;
            for (const QNetworkAddressEntry &entry : adapter.addressEntries()) {
                if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol && !entry.ip().isLoopback())
                    found.append({adapter.humanReadableName(), linkOf(adapter), adapter.hardwareAddress(),
                                  entry.ip().toString()});
            }
        }
        return found;
    }

    std::optional<NumericAddress> parse(const QString &address) const override
    {
        const QHostAddress numeric(address);
        if (numeric.isNull())
            return std::nullopt;
        return NumericAddress{numeric.toString(), numeric.isLoopback(),
                              numeric == QHostAddress::AnyIPv4 || numeric == QHostAddress::AnyIPv6};
    }
};

} // namespace

const Network *hotseatNetwork()
{
    static const QtNetwork network;
    return &network;
}

} // namespace hotseat
