#include "formats/ziplibrary.h"

#include <zip.h>

namespace hotseat {

namespace {

using Archive = std::unique_ptr<zip_t, void (*)(zip_t *)>;
using Source = std::unique_ptr<zip_source_t, void (*)(zip_source_t *)>;

Archive openPath(const QString &path, int flags)
{
    return {zip_open(path.toUtf8().constData(), flags, nullptr), zip_discard};
}

Source inMemory(const QByteArray &bytes)
{
    return {zip_source_buffer_create(bytes.constData(), static_cast<zip_uint64_t>(bytes.size()), 0, nullptr),
            zip_source_free};
}

Archive openSource(const Source &source, int flags)
{
    Archive archive(source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr, zip_discard);
    // The archive has taken one share of it.
    if (archive)
        zip_source_keep(source.get());
    return archive;
}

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

class Reader : public ZipReader
{
public:
    /// `bytes` are kept for an archive that lies in them.
    explicit Reader(Archive archive, QByteArray bytes = {})
        : m_bytes(std::move(bytes))
        , m_archive(std::move(archive))
    {
    }

    qint64 count() const override { return zip_get_num_entries(m_archive.get(), 0); }

    QString name(qint64 part) const override
    {
        return QString::fromUtf8(zip_get_name(m_archive.get(), static_cast<zip_uint64_t>(part), 0));
    }

    qint64 find(const QString &name, Qt::CaseSensitivity sensitivity) const override
    {
        return zip_name_locate(m_archive.get(), name.toUtf8().constData(),
                               sensitivity == Qt::CaseSensitive ? 0 : ZIP_FL_NOCASE);
    }

    quint64 declaredSize(qint64 part) const override
    {
        zip_stat_t status;
        return zip_stat_index(m_archive.get(), static_cast<zip_uint64_t>(part), 0, &status) == 0 ? status.size
                                                                                                 : 0;
    }

    std::unique_ptr<QIODevice> open(qint64 part, qint64 mostBytes) const override
    {
        zip_file_t *file =
            part < 0 ? nullptr : zip_fopen_index(m_archive.get(), static_cast<zip_uint64_t>(part), 0);
        return file ? std::make_unique<PartDevice>(file, mostBytes) : nullptr;
    }

private:
    QByteArray m_bytes;
    Archive m_archive;
};

bool add(zip_t *archive, const ZipPart &part)
{
    zip_source_t *source = part.file.isEmpty()
                               ? inMemory(part.bytes).release()
                               : zip_source_file(archive, part.file.toUtf8().constData(), 0, 0);
    const zip_int64_t index =
        source ? zip_file_add(archive, part.name.toUtf8().constData(), source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    return part.packing == ZipPart::Packing::Small
           || zip_set_file_compression(archive, static_cast<zip_uint64_t>(index),
                                       part.packing == ZipPart::Packing::None ? ZIP_CM_STORE : ZIP_CM_DEFLATE,
                                       1)
                  == 0;
}

bool fillAndClose(Archive archive, const QList<ZipPart> &parts)
{
    if (!archive || !std::ranges::all_of(parts, [&](const ZipPart &part) { return add(archive.get(), part); })
        || zip_close(archive.get()) != 0)
        return false;
    std::ignore = archive.release();
    return true;
}

class Libzip : public ZipLibrary
{
public:
    std::unique_ptr<ZipReader> read(const QByteArray &bytes) const override
    {
        Archive archive = openSource(inMemory(bytes), ZIP_RDONLY);
        return archive ? std::make_unique<Reader>(std::move(archive), bytes) : nullptr;
    }

    std::unique_ptr<ZipReader> readFile(const QString &path) const override
    {
        Archive archive = openPath(path, ZIP_RDONLY);
        return archive ? std::make_unique<Reader>(std::move(archive)) : nullptr;
    }

    QByteArray write(const QList<ZipPart> &parts) const override
    {
        const Source memory = inMemory({});
        zip_stat_t facts;
        if (!fillAndClose(openSource(memory, ZIP_TRUNCATE), parts)
            || zip_source_stat(memory.get(), &facts) != 0 || zip_source_open(memory.get()) != 0)
            return {};
        QByteArray bytes(static_cast<qsizetype>(facts.size), Qt::Uninitialized);
        const zip_int64_t count = zip_source_read(memory.get(), bytes.data(), facts.size);
        zip_source_close(memory.get());
        return count == bytes.size() ? bytes : QByteArray();
    }

    bool writeFile(const QString &path, const QList<ZipPart> &parts, Progress progress) const override
    {
        Archive archive = openPath(path, ZIP_CREATE | ZIP_EXCL);
        if (!archive)
            return false;
        zip_register_progress_callback_with_state(
            archive.get(), 0.01,
            [](zip_t *, double fraction, void *state) { static_cast<Progress *>(state)->report(fraction); },
            nullptr, &progress);
        zip_register_cancel_callback_with_state(
            archive.get(),
            [](zip_t *, void *state) { return int(static_cast<Progress *>(state)->isCancelled()); }, nullptr,
            &progress);
        return fillAndClose(std::move(archive), parts);
    }
};

} // namespace

const ZipLibrary *hotseatZip()
{
    static const Libzip libzip;
    return &libzip;
}

} // namespace hotseat
