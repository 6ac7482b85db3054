#include "editing/writequeue.h"

#include "storage/library/library.h"
#include "storage/library/merging.h"

#include <QElapsedTimer>

using namespace std::chrono_literals;

namespace hotseat {

namespace {

/// A change to more questions than this runs in the background.
constexpr qsizetype quickChange = 40;
/// So does one that brings more pictures and sounds than this.
constexpr qsizetype quickMediaFiles = 2;
constexpr auto betweenTries = 50ms;
/// After a write that takes longer than a frame, as on a network share, typing is gathered for a moment.
constexpr auto slowWrite = 16ms;
constexpr auto restAfterSlowWrite = 400ms;

Result<Change> store(const QString &path, WhenLocked whenLocked, const Change &change, qint64 epoch,
                     const Progress &progress = {})
{
    // Opened afresh, since the file may have been replaced or damaged.
    Result<Library> library = Library::open(path, whenLocked);
    const Result<LibraryStamp> stamp = library ? library->stamp() : library.error();
    if (!stamp)
        return stamp.error();
    return stamp->epoch == epoch ? library->apply(change, progress) : WriteQueue::libraryReplaced();
}

bool isQuick(const Change &change)
{
    if (change.size() > quickChange)
        return false;
    qsizetype files = 0;
    for (const QuestionRecord &record : change.inserted)
        files += record.question.attachments().size();
    return files <= quickMediaFiles;
}

bool mustWait(const Result<Change> &outcome)
{
    return !outcome && isLibraryInUse(outcome.error());
}

} // namespace

WriteQueue::WriteQueue(QString libraryPath)
    : m_libraryPath(std::move(libraryPath))
{
    m_nextTry.setSingleShot(true);
    m_nextTry.callOnTimeout(this, &WriteQueue::flush);
    connect(&m_job, &BackgroundJob::started, this, &WriteQueue::stateChanged);
    connect(&m_job, &BackgroundJob::stopped, this, [this] {
        m_nextTry.start(0ms);
        Q_EMIT stateChanged();
    });
}

Error WriteQueue::libraryReplaced()
{
    return {tr("Another copy of Hot Seat has restored a backup, so your banks are now as they were then. The "
               "library as it was just before, with your work, is kept: see File > Restore a backup.")};
}

void WriteQueue::add(const Write &write)
{
    if (write.typingRun != 0 && !m_writes.isEmpty() && m_writes.last().typingRun == write.typingRun) {
        Rewrite &waiting = m_writes.last().change.rewritten.first();
        const Rewrite &next = write.change.rewritten.first();
        waiting.after = withEdit(waiting.after, next.before, next.after);
    } else {
        m_writes.append(write);
    }
    if (write.typingRun == 0 || !m_nextTry.isActive())
        flush();
}

bool WriteQueue::flush()
{
    while (!m_writes.isEmpty() && !m_job.isRunning()) {
        const Write write = m_writes.takeFirst();
        if (!isQuick(write.change)) {
            writeInBackground(write);
            break;
        }
        QElapsedTimer taken;
        taken.start();
        const Result<Change> opposite = store(m_libraryPath, WhenLocked::Fail, write.change, write.epoch);
        if (mustWait(opposite)) {
            m_writes.prepend(write);
            m_nextTry.start(betweenTries);
            m_isWaitingForLock = true;
            Q_EMIT stateChanged();
            break;
        }
        if (taken.hasExpired(slowWrite.count()))
            m_nextTry.start(restAfterSlowWrite);
        if (std::exchange(m_isWaitingForLock, false) || write.typingRun == 0)
            Q_EMIT stateChanged();
        write.done(write.change, opposite);
    }
    return m_writes.isEmpty() && !m_job.isRunning();
}

void WriteQueue::writeInBackground(const Write &write)
{
    m_isWaitingForLock = false;
    m_job.start(
        [path = m_libraryPath, change = write.change, epoch = write.epoch](const Progress &progress) {
            Result<Change> opposite = store(path, WhenLocked::Wait, change, epoch, progress);
            while (mustWait(opposite) && !progress.isCancelled())
                opposite = store(path, WhenLocked::Wait, change, epoch, progress);
            return mustWait(opposite) ? cancellation() : opposite;
        },
        [write](const Result<Change> &opposite) { write.done(write.change, opposite); });
}

Question WriteQueue::withTyping(QuestionKey key, Question stored) const
{
    for (const Write &write : m_writes) {
        if (const Rewrite typed = write.change.rewritten.value(0); write.typingRun != 0 && typed.key == key)
            stored = withEdit(stored, typed.before, typed.after);
    }
    return stored;
}

bool WriteQueue::isBusy() const
{
    return m_job.isRunning()
           || std::ranges::any_of(m_writes, [](const Write &write) { return write.typingRun == 0; });
}

} // namespace hotseat
