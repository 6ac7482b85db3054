#include "controllers/phones/doorkeeper.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <array>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// Spaces and the script of the digits make no difference.
QString digitsOf(const QString &typed)
{
    QString digits;
    for (const QChar character : typed) {
        if (character.isDigit())
            digits += QString::number(character.digitValue());
        else if (character.isLetter())
            return {};
    }
    return digits;
}

} // namespace

QString newSecret()
{
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->fillRange(bits.data(), bits.size());
    return QString::fromLatin1(QByteArray(reinterpret_cast<const char *>(bits.data()), sizeof bits).toHex());
}

bool isSecret(const QString &text)
{
    static const QRegularExpression secret(uR"(\A[0-9a-f]{32}\z)"_s);
    return secret.match(text).hasMatch();
}

Admission Admission::fresh()
{
    return {QString::number(QRandomGenerator::system()->bounded(100'000, 1'000'000)), newSecret().left(16)};
}

bool Admission::isCode(const QString &text)
{
    return text.size() == 6 && digitsOf(text) == text;
}

QLatin1StringView Doorkeeper::refusalOf(const QJsonObject &join, const QString &peer, Duration now)
{
    // The QR code's key is too long to guess. It needs no limit, so a guesser cannot shut the class out.
    if (!join.contains("key"_L1)) {
        if (const QLatin1StringView refusal = checkCode(join["code"_L1].toString(), peer, now);
            !refusal.isEmpty())
            return refusal;
    } else if (join["key"_L1] != admission.linkKey) {
        return "oldLink"_L1;
    }
    return admission.isLocked ? "locked"_L1 : QLatin1StringView();
}

QLatin1StringView Doorkeeper::checkCode(const QString &typed, const QString &peer, Duration now)
{
    m_wrongCodesFrom.removeIf([now](const auto &entry) { return entry.value().isWhole(now); });
    if (m_wrongCodes.isSpent(roomlimits::wrongCodes, now)
        || m_wrongCodesFrom.value(peer).isSpent(roomlimits::wrongCodesPerAddress, now))
        return "tooManyTries"_L1;
    if (digitsOf(typed) == admission.code)
        return {};
    m_wrongCodes.spend(roomlimits::wrongCodes, now);
    m_wrongCodesFrom[peer].spend(roomlimits::wrongCodesPerAddress, now);
    return "wrongCode"_L1;
}

} // namespace hotseat
