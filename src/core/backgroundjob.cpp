#include "core/backgroundjob.h"

#include <QPromise>
#include <QThreadPool>

namespace hotseat {

BackgroundJob::~BackgroundJob()
{
    if (m_watcher)
        m_watcher->cancel();
}

void BackgroundJob::cancel()
{
    if (!m_watcher)
        return;
    m_watcher->disconnect(this);
    m_watcher->cancel();
    std::exchange(m_watcher, nullptr)->deleteLater();
    Q_EMIT stopped();
}

void BackgroundJob::interrupt()
{
    if (m_watcher)
        m_watcher->cancel();
}

void BackgroundJob::launch(std::function<void(const Progress &)> work, std::function<void()> done)
{
    cancel();
    m_watcher = new QFutureWatcher<void>(this);
    connect(m_watcher, &QFutureWatcherBase::progressValueChanged, this, &BackgroundJob::progressed);
    connect(m_watcher, &QFutureWatcherBase::finished, this, [this, done = std::move(done)] {
        std::exchange(m_watcher, nullptr)->deleteLater();
        Q_EMIT stopped();
        done();
    });
    const auto promise = std::make_shared<QPromise<void>>();
    promise->start();
    m_watcher->setFuture(promise->future());
    QThreadPool::globalInstance()->start([promise, work = std::move(work)] {
        promise->setProgressRange(0, 100);
        if (!promise->isCanceled())
            work({[&promise](double fraction) { promise->setProgressValue(qRound(fraction * 100)); },
                  [&promise] { return promise->isCanceled(); }});
        promise->finish();
    });
    Q_EMIT started();
}

} // namespace hotseat
