#pragma once

#include "core/progress.h"
#include "formats/atomicwrite.h"
#include "formats/readresult.h"

namespace hotseat {

/// Reads any format that we know, recognised by content. A bank with no title gets the file's name.
ReadResult readBankFile(const QString &path, const ReadOptions &options = {}, const Progress &progress = {});

/// The same for bytes, such as pasted text. Here media count towards the size limit.
ReadResult readBank(const QByteArray &bytes, const ReadOptions &options = {}, const Progress &progress = {});

/// A file's bytes, unless it cannot be read or is over the size limit.
Result<QByteArray> readFileBytes(const QString &path);

/// A format that we write.
struct WritableFormat {
    QString id; ///< As in `hotseat-cli convert --to`.
    QString name;
    QString extension;
};

QList<WritableFormat> writableFormats();
/// Our own format's other ending, which opens the game on a double click.
constexpr QLatin1StringView ownBankEnding("hotseat");
/// The id of the format that a file of this name is written in; empty when its ending does not say.
QString formatIdByEnding(const QString &path);

/// What this format cannot hold of this bank, a sentence each: "3 pictures are left out."
QStringList lossesOnWriting(const Bank &bank, const QString &formatId);

/// The file that a bank was read from.
struct OriginalFile {
    QString formatId;
    QString encoding; ///< As in ReadOptions.
    QByteArray bytes; ///< Needed only where isRewrittenInPlace().
};

/// Whether a file of this format is written by changing its bytes as little as possible.
bool isRewrittenInPlace(const QString &formatId);

/// From data.txt to data.txt, all that was not edited stays as it was, the copyright notice included.
/// Holds one question's media at a time, and fails rather than write a picture or sound that it cannot load.
[[nodiscard]] MaybeError streamBank(const Bank &bank, const QString &formatId, const OriginalFile &original,
                                    const ByteSink &sink);
/// The same, gathered in memory.
Result<QByteArray> writeBank(const Bank &bank, const QString &formatId, const OriginalFile &original = {});

} // namespace hotseat
