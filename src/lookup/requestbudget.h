#pragma once

#include <QDateTime>
#include <QList>
#include <QMutex>

namespace hotseat {

/// Keeps a program that names no contact within the requests that Wikimedia allows it in any minute.
/// Look-ups on different threads may share one.
class RequestBudget
{
public:
    static constexpr int perMinute = 10;

    int left(const QDateTime &now);
    /// False when nothing is left.
    bool spend(const QDateTime &now);

private:
    void forgetOld(const QDateTime &now);

    QMutex m_mutex;
    QList<QDateTime> m_spent;
};

} // namespace hotseat
