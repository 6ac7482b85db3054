#include "formats/atomicwrite.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

namespace hotseat {

MaybeError writeAtomically(const QString &path, const QByteArray &bytes)
{
    return streamAtomically(path, [&bytes](const ByteSink &sink) { return sink(bytes); });
}

MaybeError streamAtomically(const QString &path, const std::function<MaybeError(const ByteSink &)> &write)
{
    QSaveFile file(path);
    const auto failure = [&] {
        return Error{QCoreApplication::translate(
                         "Files", "%1 could not be saved (%2) and was left as it was. Check that "
                                  "the disk has room and that the folder is not read-only.")
                         .arg(QDir::toNativeSeparators(path), file.errorString())};
    };
    if (!file.open(QIODevice::WriteOnly))
        return failure();
    const auto sink = [&](const QByteArray &bytes) {
        return file.write(bytes) == bytes.size() ? MaybeError() : failure();
    };
    if (const MaybeError error = write(sink))
        return error;
    // Qt 6.4's commit() overlooks a full disk when it flushes the last buffer, so flush first.
    return file.flush() && file.commit() ? MaybeError() : failure();
}

} // namespace hotseat
