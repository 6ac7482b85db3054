#include "controllers/phones/invitation.h"

#include <QCoreApplication>
#include <QNetworkInterface>
#include <QRegularExpression>

#include <zint.h>

#include <map>
#include <memory>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

enum class Prospect { WiFi, Cable, NoRouter, Virtual };

Prospect prospectOf(const QNetworkInterface &adapter, const QHostAddress &address)
{
    // These call themselves Ethernet, but lead to virtual machines or through a tunnel.
    static const QRegularExpression virtualName(u"^(docker|veth|virbr|br-|vmnet|vbox|tun|tap|utun|wg)"
                                                u"|vEthernet|Virtual|VMware|VPN"_s);
    if (adapter.type() == QNetworkInterface::Virtual
        || adapter.flags().testFlag(QNetworkInterface::IsPointToPoint)
        || adapter.humanReadableName().contains(virtualName))
        return Prospect::Virtual;
    if (address.isLinkLocal())
        return Prospect::NoRouter;
    return adapter.type() == QNetworkInterface::Wifi ? Prospect::WiFi : Prospect::Cable;
}

} // namespace

QList<LocalAddress> localAddresses()
{
    std::map<Prospect, QList<LocalAddress>> found;
    for (const QNetworkInterface &adapter : QNetworkInterface::allInterfaces()) {
        if (!adapter.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning))
            continue;
        for (const QNetworkAddressEntry &entry : adapter.addressEntries()) {
            const QHostAddress address = entry.ip();
            if (address.protocol() == QAbstractSocket::IPv4Protocol && !address.isLoopback())
                found[prospectOf(adapter, address)].append({address.toString(), adapter.humanReadableName()});
        }
    }
    QList<LocalAddress> addresses;
    for (const auto &[prospect, group] : found)
        addresses += group;
    return addresses;
}

Result<QrCode> qrCode(const QString &url)
{
    const QByteArray bytes = url.toUtf8();
    const std::unique_ptr<zint_symbol, decltype(&ZBarcode_Delete)> symbol(ZBarcode_Create(), ZBarcode_Delete);
    Q_CHECK_PTR(symbol);
    symbol->symbology = BARCODE_QRCODE;
    symbol->option_1 = 2; // Medium error correction, for a washed-out projector.
    symbol->scale = 0.5F; // One pixel for each module.
    symbol->output_options = OUT_BUFFER_INTERMEDIATE;
    const auto *data = reinterpret_cast<const unsigned char *>(bytes.constData());
    if (ZBarcode_Encode_and_Buffer(symbol.get(), data, int(bytes.size()), 0) >= ZINT_ERROR) {
        return Error{QCoreApplication::translate("Invitation", "No QR code could be made (%1). Let the class "
                                                               "type the address and the code.")
                         .arg(QString::fromLatin1(symbol->errtxt))};
    }
    QrCode code{symbol->bitmap_width, QBitArray(symbol->bitmap_width * symbol->bitmap_height)};
    for (int index = 0; index < code.modules.size(); ++index)
        code.modules.setBit(index, symbol->bitmap[index] == '1');
    return code;
}

} // namespace hotseat
