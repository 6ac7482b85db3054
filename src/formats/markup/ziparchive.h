#pragma once

#include "formats/bankbuilder.h"
#include "formats/ziplibrary.h"

namespace hotseat {

/// The parts of an office file or a QTI package. Nothing is unpacked beyond the size that the archive
/// declares.
class ZipArchive
{
public:
    explicit ZipArchive(const QByteArray &bytes);

    /// Set when the archive is damaged or declares more than the limit.
    const std::optional<ReadFailure> &failure() const { return m_failure; }
    bool contains(const QString &part) const;
    QStringList parts() const;
    /// The first bytes of a part, to tell what it is.
    QByteArray opening(const QString &part, qint64 bytes) const;
    /// A part as a stream; null when it is missing, or when the parts opened so far are over the limit.
    std::unique_ptr<QIODevice> open(const QString &part, BankBuilder &builder) const;
    /// A picture, with no data when it is missing. Each is unpacked once, however often it is used.
    Media media(const QString &part, const QString &altText, BankBuilder &builder) const;

private:
    qint64 locate(const QString &part) const;
    qint64 declaredSize(qint64 index) const;

    std::unique_ptr<ZipReader> m_zip;
    std::optional<ReadFailure> m_failure;
    mutable qint64 m_unpacked = 0;
    mutable QHash<QString, MediaFile> m_pictures;
};

ReadFailure damagedArchive();

} // namespace hotseat
