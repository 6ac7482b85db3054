#include "core/media.h"

#include <QCryptographicHash>

namespace hotseat {

namespace {

class InMemory : public MediaSource
{
public:
    explicit InMemory(QByteArray bytes)
        : m_bytes(std::move(bytes))
    {
    }

    QByteArray load(const QByteArray &) const override { return m_bytes; }

private:
    QByteArray m_bytes;
};

} // namespace

MediaFile::MediaFile(const QByteArray &bytes)
{
    if (bytes.isEmpty())
        return;
    m_hash = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
    m_source = std::make_shared<InMemory>(bytes);
}

MediaFile::MediaFile(QByteArray hash, std::shared_ptr<const MediaSource> source)
    : m_hash(std::move(hash))
    , m_source(std::move(source))
{
}

} // namespace hotseat
