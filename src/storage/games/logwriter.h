#pragma once

#include "storage/games/disk.h"
#include "storage/games/loglock.h"
#include "storage/media/mediastore.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonObject>

#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>

namespace hotseat {

/// Writes one log on a thread of its own; any thread may call it. Lines that come together share one sync.
/// It drops nothing: after a failed write it keeps trying to put the whole log back, until that works.
class LogWriter
{
    Q_DECLARE_TR_FUNCTIONS(LogWriter)

public:
    /// Called on the writer's thread, in order, once all that came before is on disk or has failed to get
    /// there.
    using Receipt = std::function<void(const MaybeError &)>;

    /// Whether the file holds exactly the log so far. If not, the first line or flush() replaces it.
    enum class File { Whole, Behind };

    /// What the log holds at the start.
    struct Contents {
        QByteArray bytes;
        QList<MediaFile> media; ///< Put into `store` before the file is first replaced.
        std::shared_ptr<const MediaStore> store;
    };

    LogWriter(const QString &path, File file, std::unique_ptr<LogLock> lock, Contents soFar, Disk disk);
    /// Makes a last attempt at what is left.
    ~LogWriter();
    Q_DISABLE_COPY_MOVE(LogWriter)

    void append(const QJsonObject &line, Receipt receipt = {});
    /// For a reading of the clock, which is not worth a sync.
    void appendLightly(const QJsonObject &line);
    void afterwards(Receipt receipt);
    /// The log goes on under this name.
    void moveTo(const QString &path);
    /// Deletes the log. Later lines go nowhere.
    void remove();
    /// Waits for one attempt at all of the above, but not for ever.
    [[nodiscard]] MaybeError flush();

    /// Why the disk is behind, if it is.
    MaybeError fault() const;
    /// `observer` is called on the writer's thread whenever fault() has changed.
    void watch(std::function<void()> observer);

private:
    struct Errand {
        QJsonObject line;
        Durability durability = Durability::SurvivesKill;
        Receipt receipt;
        std::optional<QString> destination; ///< Empty to delete.
    };

    void post(Errand errand);
    void run();
    MaybeError carryOut(const std::vector<Errand> &errands);
    MaybeError write(const QByteArray &added, Durability durability);
    bool replaceWhole();
    MaybeError relocate();

    // The writer's thread alone uses these.
    std::unique_ptr<LogLock> m_lock;
    Disk m_disk;
    QFile m_file;
    Contents m_contents;
    bool m_isFileWhole;
    std::optional<QString> m_destination;

    mutable std::mutex m_mutex;
    std::condition_variable m_wake;
    std::vector<Errand> m_errands;
    bool m_isClosing = false;
    MaybeError m_fault;
    std::function<void()> m_observer;
    std::thread m_thread;
};

} // namespace hotseat
