#pragma once

#include "core/progress.h"

#include <QFutureWatcher>

#include <memory>
#include <optional>

namespace hotseat {

/// Runs one piece of work at a time off the GUI thread. Starting another, or dying, cancels it.
class BackgroundJob : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    ~BackgroundJob() override;

    /// `work(progress)` runs on another thread and must own what it uses. `done(result)` runs on this
    /// one, unless the job was cancelled.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        using Value = std::invoke_result_t<Work &, const Progress &>;
        auto result = std::make_shared<std::optional<Value>>();
        launch([work = std::move(work),
                result](const Progress &progress) mutable { result->emplace(work(progress)); },
               [done = std::move(done), result]() mutable {
                   if (*result)
                       done(std::move(**result));
               });
    }

    void cancel();
    /// Asks the work to stop, but still reports what it came to: it may have been too late.
    void interrupt();
    bool isRunning() const { return m_watcher; }

Q_SIGNALS:
    void started();
    void progressed(int percent);
    /// Finished or cancelled; comes before `done`.
    void stopped();

private:
    void launch(std::function<void(const Progress &)> work, std::function<void()> done);

    QFutureWatcher<void> *m_watcher = nullptr;
};

} // namespace hotseat
