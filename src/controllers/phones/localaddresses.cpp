#include "controllers/phones/localaddresses.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

enum class Prospect { OwnHotspot, WiFi, Cable, NoRouter, Virtual };

bool isVirtualAdapter(const AdapterAddress &adapter)
{
    static const QRegularExpression virtualName(
        u"^(docker|veth|virbr|vnet|br-[0-9a-f]{12}|lx[cd]br|incusbr|mpqemubr|podman|cni|flannel"
        u"|waydroid|vmnet|vbox|u?tun|tap|wg|zt|ham\\d)"
        u"|virtual|vmware|vpn|wireguard|tailscale|zerotier|hamachi|nordlynx|loopback|bluetooth"_s,
        QRegularExpression::CaseInsensitiveOption);
    // On Windows these may be named "Ethernet 2": VirtualBox, VMware, TAP, Cisco, GlobalProtect, Fortinet.
    static const QRegularExpression virtualHardware(
        u"^(0A:00:27|00:50:56:C0|00:FF|00:05:9A:3C|02:50:41|00:09:0F)"_s);
    // Hyper-V's external switch takes over a real card with its hardware address. The others get Hyper-V's.
    if (adapter.name.startsWith("vEthernet"_L1))
        return adapter.hardwareAddress.startsWith("00:15:5D"_L1);
    return adapter.link == AdapterAddress::Link::Tunnel || adapter.hardwareAddress.isEmpty()
           || adapter.name.contains(virtualName) || adapter.hardwareAddress.contains(virtualHardware);
}

Prospect prospectOf(const AdapterAddress &adapter)
{
    const bool isWiFi = adapter.link == AdapterAddress::Link::WiFi;
    // Windows and NetworkManager take these addresses while this computer is a hotspot.
    if (isWiFi && (adapter.address == "192.168.137.1"_L1 || adapter.address == "10.42.0.1"_L1))
        return Prospect::OwnHotspot;
    if (isVirtualAdapter(adapter))
        return Prospect::Virtual;
    if (adapter.address.startsWith("169.254."_L1))
        return Prospect::NoRouter;
    return isWiFi ? Prospect::WiFi : Prospect::Cable;
}

} // namespace

QList<LocalAddress> rankAddresses(QList<AdapterAddress> adapters)
{
    std::ranges::stable_sort(adapters, {}, prospectOf);
    QList<LocalAddress> ranked;
    for (const AdapterAddress &adapter : std::as_const(adapters))
        ranked.append({adapter.address, adapter.name, prospectOf(adapter) == Prospect::Virtual});
    return ranked;
}

QList<LocalAddress> localAddresses()
{
    return rankAddresses(hotseatNetwork()->adapters());
}

} // namespace hotseat
