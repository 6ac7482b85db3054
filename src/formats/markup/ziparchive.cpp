#include "formats/markup/ziparchive.h"

#include "formats/sizelimits.h"

#include <zip.h>

namespace hotseat {

namespace {

class PartDevice : public QIODevice
{
public:
    PartDevice(zip_file_t *file, qint64 size)
        : m_file(file, zip_fclose)
        , m_left(size)
    {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return m_left; }

private:
    qint64 readData(char *data, qint64 wanted) override
    {
        const qint64 count =
            zip_fread(m_file.get(), data, static_cast<zip_uint64_t>(std::min(wanted, m_left)));
        m_left = count > 0 ? m_left - count : 0;
        return count;
    }
    qint64 writeData(const char *, qint64) override { return -1; }

    std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> m_file;
    qint64 m_left;
};

qint64 locate(zip_t *archive, const QString &part)
{
    // Only the exact name is looked up in a table.
    const QByteArray name = part.toUtf8();
    const qint64 exact = zip_name_locate(archive, name.constData(), 0);
    return exact >= 0 || name.isEmpty() ? exact : zip_name_locate(archive, name.constData(), ZIP_FL_NOCASE);
}

qint64 declaredSize(zip_t *archive, qint64 index)
{
    zip_stat_t status;
    if (zip_stat_index(archive, static_cast<zip_uint64_t>(index), 0, &status) != 0)
        return 0;
    return static_cast<qint64>(std::min<zip_uint64_t>(status.size, limits::unpackedBytes + 1));
}

} // namespace

ReadFailure damagedArchive()
{
    return {ReadFailure::Cause::Damaged, 0,
            QCoreApplication::translate("ZipArchive",
                                        "The file is damaged or incomplete. Open it in the program "
                                        "that made it, and save it again.")};
}

ZipArchive::ZipArchive(QByteArray bytes)
    : m_bytes(std::move(bytes))
    , m_zip(nullptr, zip_discard)
{
    zip_source_t *source =
        zip_source_buffer_create(m_bytes.constData(), static_cast<zip_uint64_t>(m_bytes.size()), 0, nullptr);
    if (source)
        m_zip.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!m_zip) {
        zip_source_free(source);
        m_failure = damagedArchive();
        return;
    }
    const qint64 count = zip_get_num_entries(m_zip.get(), 0);
    qint64 total = 0;
    for (qint64 index = 0; index < count; ++index)
        total += declaredSize(m_zip.get(), index);
    if (total > limits::unpackedBytes || count > limits::archiveParts)
        m_failure = overLimit(Limit::UnpackedSize);
}

bool ZipArchive::contains(const QString &part) const
{
    return locate(m_zip.get(), part) >= 0;
}

QStringList ZipArchive::parts() const
{
    QStringList names;
    for (qint64 index = 0; index < zip_get_num_entries(m_zip.get(), 0); ++index)
        names.append(QString::fromUtf8(zip_get_name(m_zip.get(), static_cast<zip_uint64_t>(index), 0)));
    return names;
}

QByteArray ZipArchive::opening(const QString &part, qint64 bytes) const
{
    const qint64 index = locate(m_zip.get(), part);
    zip_file_t *file =
        index < 0 ? nullptr : zip_fopen_index(m_zip.get(), static_cast<zip_uint64_t>(index), 0);
    return file ? PartDevice(file, bytes).read(bytes) : QByteArray();
}

std::unique_ptr<QIODevice> ZipArchive::open(const QString &part, BankBuilder &builder) const
{
    const qint64 index = locate(m_zip.get(), part);
    if (index < 0)
        return nullptr;
    const qint64 size = declaredSize(m_zip.get(), index);
    m_unpacked += size;
    if (m_unpacked > limits::unpackedBytes) {
        builder.fail(overLimit(Limit::UnpackedSize));
        return nullptr;
    }
    zip_file_t *file = zip_fopen_index(m_zip.get(), static_cast<zip_uint64_t>(index), 0);
    if (!file) {
        builder.fail(damagedArchive());
        return nullptr;
    }
    return std::make_unique<PartDevice>(file, size);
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
