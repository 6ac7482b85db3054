#include "formats/markup/ziparchive.h"

#include "formats/sizelimits.h"

namespace hotseat {

ReadFailure damagedArchive()
{
    return {ReadFailure::Cause::Damaged, 0,
            QCoreApplication::translate("ZipArchive",
                                        "The file is damaged or incomplete. Open it in the program "
                                        "that made it, and save it again.")};
}

ZipArchive::ZipArchive(const QByteArray &bytes)
    : m_zip(hotseatZip()->read(bytes))
{
    if (!m_zip) {
        m_failure = damagedArchive();
        return;
    }
    qint64 total = 0;
    for (qint64 index = 0; index < m_zip->count(); ++index)
        total += declaredSize(index);
    if (total > limits::unpackedBytes || m_zip->count() > limits::archiveParts)
        m_failure = overLimit(Limit::UnpackedSize);
}

qint64 ZipArchive::locate(const QString &part) const
{
    if (!m_zip || part.isEmpty())
        return -1;
    // Only the exact name is looked up in a table.
    const qint64 exact = m_zip->find(part, Qt::CaseSensitive);
    return exact >= 0 ? exact : m_zip->find(part, Qt::CaseInsensitive);
}

qint64 ZipArchive::declaredSize(qint64 index) const
{
    return static_cast<qint64>(std::min<quint64>(m_zip->declaredSize(index), limits::unpackedBytes + 1));
}

bool ZipArchive::contains(const QString &part) const
{
    return locate(part) >= 0;
}

QStringList ZipArchive::parts() const
{
    QStringList names;
    for (qint64 index = 0; m_zip && index < m_zip->count(); ++index)
        names.append(m_zip->name(index));
    return names;
}

QByteArray ZipArchive::opening(const QString &part, qint64 bytes) const
{
    const std::unique_ptr<QIODevice> device = m_zip ? m_zip->open(locate(part), bytes) : nullptr;
    return device ? device->read(bytes) : QByteArray();
}

std::unique_ptr<QIODevice> ZipArchive::open(const QString &part, BankBuilder &builder) const
{
    const qint64 index = locate(part);
    if (index < 0)
        return nullptr;
    const qint64 size = declaredSize(index);
    m_unpacked += size;
    if (m_unpacked > limits::unpackedBytes) {
        builder.fail(overLimit(Limit::UnpackedSize));
        return nullptr;
    }
    std::unique_ptr<QIODevice> device = m_zip->open(index, size);
    if (!device)
        builder.fail(damagedArchive());
    return device;
}

Media ZipArchive::media(const QString &part, const QString &altText, BankBuilder &builder) const
{
    if (!m_pictures.contains(part)) {
        // One byte over the limit is enough for the picture to be refused for its size.
        const std::unique_ptr<QIODevice> device = open(part, builder);
        m_pictures[part] =
            MediaFile(device ? device->read(std::min(device->bytesAvailable(), limits::pictureFileBytes + 1))
                             : QByteArray());
    }
    return {part.section(u'/', -1), {m_pictures[part], altText}};
}

} // namespace hotseat
