#pragma once

#include "formats/atomicwrite.h"
#include "formats/bankbuilder.h"
#include "formats/losses.h"

namespace hotseat {

class ZipArchive;

/// How the files start that are no text.
constexpr QByteArrayView zipSign = "PK\x03\x04";
constexpr QByteArrayView pdfSign = "%PDF-";
constexpr QByteArrayView oldOfficeSign = "\xD0\xCF\x11\xE0";

/// A file on its way to a reader: text, a zip archive, or other bytes.
struct Source {
    QString text;
    QByteArrayView utf8; ///< The same text, when the file is in UTF-8.
    const ZipArchive *archive = nullptr;
    QByteArrayView binary;
    ReadOptions options;

    /// Enough of the text to tell its format by.
    QStringView opening() const { return QStringView(text).left(200'000).trimmed(); }
};

using WholeWriter = Result<QByteArray> (*)(const Bank &);
/// For a format that carries media, and so may not fit in memory. It gives the sink a question at a time.
using StreamWriter = MaybeError (*)(const Bank &, const ByteSink &);

/// One file format: how to tell it, read it and, for some, write it.
struct Format {
    QString id;
    bool (*recognises)(const Source &) = nullptr;
    void (*read)(const Source &, BankBuilder &) = nullptr;

    std::optional<std::variant<WholeWriter, StreamWriter>> write;
    QString name;
    QString extension;
    Features lacks;
};

/// Every format, in the order in which they are tried on a file.
QList<Format> allFormats();

} // namespace hotseat
