#pragma once

#include "core/progress.h"
#include "formats/readresult.h"

#include <QCoreApplication>
#include <QFile>

#include <variant>

namespace hotseat {

class MediaSpool;

/// Reads a file within the size limits. Given a spool, it moves the base64 pictures and sounds of JSON and
/// XML there as they come, and leaves stand-ins on the same lines, so that only the text counts and is held.
class FileLoader
{
    Q_DECLARE_TR_FUNCTIONS(FileLoader)

public:
    explicit FileLoader(const QString &path, MediaSpool *spool = nullptr, Progress progress = {});

    std::variant<QByteArray, ReadFailure> load();
    bool hasLiftedMedia() const { return m_hasLiftedMedia; }

private:
    /// How one language embeds a file.
    struct Embedding {
        QByteArrayView sign;
        /// Where the base64 starts, given a sign at that place; -1 if it is none.
        qsizetype (*start)(const QByteArray &text, qsizetype sign);
        char end;
    };

    bool readMore();
    void liftAll(const Embedding &embedding);
    qsizetype lift(qsizetype start, qsizetype end);
    ReadFailure unreadable() const;

    QFile m_file;
    MediaSpool *m_spool;
    Progress m_progress;
    QByteArray m_text;
    qint64 m_bytesRead = 0;
    bool m_hasLiftedMedia = false;
    std::optional<ReadFailure> m_failure;
};

} // namespace hotseat
