#pragma once

#include "core/result.h"
#include "formats/readresult.h"

namespace hotseat {

constexpr QByteArrayView utf8Mark = "\xEF\xBB\xBF";

/// A file's text, with what is needed to write it back in the same way.
struct DecodedText {
    QString text;
    QByteArray encoding;
    QByteArray byteOrderMark;
    std::optional<ReadFailure> failure;
};

/// Decodes as a byte-order mark, `encoding` or an XML declaration says, or else as UTF-8. It never guesses.
DecodedText decodeText(const QByteArray &bytes, const QString &encoding);

/// `text` in the encoding of `original`, with its byte-order mark.
Result<QByteArray> encodeLike(const DecodedText &original, const QString &text);

} // namespace hotseat
