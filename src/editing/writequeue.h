#pragma once

#include "core/backgroundjob.h"
#include "core/result.h"
#include "storage/library/records.h"

#include <QTimer>

namespace hotseat {

/// Takes changes to the library in order, and never waits for a lock: a small change is written at once
/// or tried again, and a large one in the background.
class WriteQueue : public QObject
{
    Q_OBJECT

public:
    struct Write {
        Change change;
        qint64 epoch = 0;  ///< Of the library that the change was made for.
        int typingRun = 0; ///< Not 0 for typing, of which a run that has to wait is written as one.
        std::function<void(const Change &change, const Result<Change> &opposite)> done;
    };

    explicit WriteQueue(QString libraryPath);

    void add(const Write &write);
    /// Writes what it can now. True when nothing is left.
    bool flush();

    /// The question with the typing that is still to be written.
    Question withTyping(QuestionKey key, Question stored) const;
    /// Whether something other than typing is still to be written.
    bool isBusy() const;
    bool isWaitingForLock() const { return m_isWaitingForLock; }
    BackgroundJob &job() { return m_job; }

    /// What a write gives when a backup has been restored since its change was made.
    static Error libraryReplaced();

Q_SIGNALS:
    /// isBusy() or isWaitingForLock() may have changed. It comes before a write's `done`.
    void stateChanged();

private:
    void writeInBackground(const Write &write);

    QString m_libraryPath;
    QList<Write> m_writes;
    bool m_isWaitingForLock = false;
    QTimer m_nextTry;
    BackgroundJob m_job;
};

} // namespace hotseat
