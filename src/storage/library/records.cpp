#include "storage/library/records.h"

#include "formats/bankfile.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace hotseat {

SourceFile SourceFile::of(const QString &path, const QByteArray &bytes, const QString &format,
                          const QString &encoding)
{
    SourceFile source{QFileInfo(path).canonicalFilePath(), format, encoding, hashOf(bytes)};
    if (isRewrittenInPlace(format))
        source.bytes = bytes;
    return source;
}

QByteArray SourceFile::hashOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_256);
}

} // namespace hotseat
