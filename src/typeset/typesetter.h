#pragma once

#include "core/clock.h"
#include "typeset/typesettext.h"

#include <QCache>
#include <QObject>

#include <atomic>
#include <condition_variable>
#include <mutex>

class QThread;

namespace hotseat {

/// Sets formulas on a thread of its own, which starts with the first of them, and keeps the latest.
/// Any thread may call it.
class Typesetter : public QObject
{
    Q_OBJECT

public:
    /// The clock times each formula.
    explicit Typesetter(Clock clock = steadyTime, QObject *parent = nullptr);
    /// Stops in the middle of a formula, if need be.
    ~Typesetter() override;

    /// Queues the formulas of what will be shown later, in this order and before those of earlier calls.
    void prepare(const QList<Content> &contents);
    /// Never waits. Missing formulas jump the queue, and only the latest few keep their place there: whoever
    /// still shows incomplete text calls again on progressed().
    TypesetText set(const Content &content);
    /// Not for the GUI thread.
    TypesetText setAndWait(const Content &content);

Q_SIGNALS:
    /// More formulas are ready. It comes from the event loop of the typesetter's own QObject::thread().
    void progressed();

private:
    using Lock = std::unique_lock<std::mutex>;
    using SharedFormula = std::shared_ptr<const Formula>;

    void wakeWorker();
    void work();
    std::optional<QString> nextSource();
    void keep(const QString &latex, Formula formula);

    Clock m_clock;
    std::atomic_bool m_isQuitting = false;
    std::atomic_bool m_hasNews = false;

    std::mutex m_mutex; ///< Guards all that follows.
    std::condition_variable m_changed;
    QCache<QString, SharedFormula> m_ready;
    QStringList m_shown;   ///< From set(), and served first.
    QStringList m_awaited; ///< From setAndWait().
    QStringList m_ahead;   ///< From prepare(), and served last.
    std::unique_ptr<QThread> m_worker;
};

/// Typesetter::set() where there may be no typesetter. Formulas then stay as their plain reading.
TypesetText setWith(Typesetter *typesetter, const Content &content);

} // namespace hotseat
