#pragma once

#include "core/progress.h"

#include <QIODevice>

#include <memory>

namespace hotseat {

/// A zip that is open for reading. Its parts go by their index.
class ZipReader
{
public:
    virtual ~ZipReader() = default;

    virtual qint64 count() const = 0;
    virtual QString name(qint64 part) const = 0;
    /// -1 when there is none.
    virtual qint64 find(const QString &name, Qt::CaseSensitivity sensitivity) const = 0;
    virtual quint64 declaredSize(qint64 part) const = 0;
    /// Null when it cannot be read. Only reading past its end compares its checksum.
    virtual std::unique_ptr<QIODevice> open(qint64 part, qint64 mostBytes) const = 0;
};

/// A part to be written: its bytes, or else the file that has them.
struct ZipPart {
    enum class Packing { Small, Quick, None };

    QString name;
    QByteArray bytes;
    QString file;
    Packing packing = Packing::Small;
};

/// All that we ask of libzip.
class ZipLibrary
{
public:
    virtual ~ZipLibrary() = default;

    /// These two give null for what is not a whole zip.
    virtual std::unique_ptr<ZipReader> read(const QByteArray &bytes) const = 0;
    virtual std::unique_ptr<ZipReader> readFile(const QString &path) const = 0;
    /// Empty when it fails.
    virtual QByteArray write(const QList<ZipPart> &parts) const = 0;
    /// Makes a file that does not exist yet.
    virtual bool writeFile(const QString &path, const QList<ZipPart> &parts, Progress progress) const = 0;
};

/// Never null. It is the entry of a module, so it has a plain name.
extern "C" const ZipLibrary *hotseatZip();

} // namespace hotseat
