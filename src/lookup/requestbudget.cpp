#include "lookup/requestbudget.h"

namespace hotseat {

int RequestBudget::left(const QDateTime &now)
{
    const QMutexLocker lock(&m_mutex);
    forgetOld(now);
    return perMinute - int(m_spent.size());
}

bool RequestBudget::spend(const QDateTime &now)
{
    const QMutexLocker lock(&m_mutex);
    forgetOld(now);
    if (m_spent.size() == perMinute)
        return false;
    m_spent.append(now);
    return true;
}

void RequestBudget::forgetOld(const QDateTime &now)
{
    // The clock may also have been set back.
    m_spent.removeIf([&](const QDateTime &spent) { return qAbs(spent.secsTo(now)) >= 60; });
}

} // namespace hotseat
