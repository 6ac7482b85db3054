#pragma once

#include "controllers/responsesource.h"
#include "storage/games/gamestore.h"

#include <QTimer>

#include <atomic>
#include <mutex>

namespace hotseat {

/// A log that is being written, and the quiz that it has made so far: the one owner of who answered what.
/// An event enters both as one step, from any thread.
class LiveLog : public QObject, public ResponseSink
{
    Q_OBJECT

public:
    explicit LiveLog(const GameStore::Held &held);
    ~LiveLog() override;

    const QString &id() const { return m_id; }
    const GameSetup &setup() const { return m_setup; }
    LogWriter &writer() const { return *m_writer; }
    const std::shared_ptr<LogWriter> &sharedWriter() const { return m_writer; }

    std::optional<QuizRefusal> play(const QuizEvent &event, Receipt receipt) override;
    std::optional<QuizRefusal> play(const QuizEvent &event) { return play(event, {}); }
    Quiz quiz() const override;
    /// Calls `work` on the writer's thread with the quiz as it stands now, once that is on disk or has failed
    /// to get there. It comes between the receipts of earlier and later events.
    void afterStoring(std::function<void(const Quiz &, const MaybeError &)> work);

Q_SIGNALS:
    /// By anything but a controller's response or the clock, or the disk has fallen behind or caught up.
    /// Comes from the event loop, once for a run of changes.
    void changed();
    /// At most twice a second, however fast responses come.
    void responded();

private:
    void postChange();

    QString m_id;
    GameSetup m_setup;
    mutable std::mutex m_mutex;
    Quiz m_quiz;
    std::atomic<bool> m_isChangePosted = false;
    std::atomic<bool> m_isResponsePosted = false;
    QTimer m_responseNews;
    std::shared_ptr<LogWriter> m_writer;
};

} // namespace hotseat
