#include "storage/library/records.h"

#include "formats/bankfile.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>

namespace hotseat {

Result<SourceFile> SourceFile::of(const QString &path, const QString &format, const QString &encoding)
{
    const Result<QByteArray> kept = isRewrittenInPlace(format) ? readFileBytes(path) : QByteArray();
    if (!kept)
        return Error{QDir::toNativeSeparators(path) + u'\n' + kept.error().message};
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !hash.addData(&file))
        return Error{
            QCoreApplication::translate(
                "Files", "%1 could not be read (%2). Check that it is still there and that you may open it.")
                .arg(QDir::toNativeSeparators(path), file.errorString())};
    return SourceFile{QFileInfo(path).canonicalFilePath(), format, encoding, hash.result(), *kept};
}

} // namespace hotseat
