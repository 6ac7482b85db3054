#pragma once

#include <QPointer>
#include <QThreadPool>

namespace hotseat {

/// Lets the global pool run one thread more, for as long as its owner may be waiting for a lock.
/// Qt scales and converts pictures on that pool, so a pool full of waiting threads freezes the window.
class SpareThread
{
public:
    SpareThread()
    {
        if (m_pool)
            m_pool->releaseThread();
    }
    ~SpareThread()
    {
        if (m_pool)
            m_pool->reserveThread();
    }
    Q_DISABLE_COPY_MOVE(SpareThread)

private:
    QPointer<QThreadPool> m_pool = QThreadPool::globalInstance();
};

} // namespace hotseat
