#include "storage/games/loglock.h"

#include <QDir>
#include <QSysInfo>

using namespace Qt::StringLiterals;

namespace hotseat {

LogLock::LogLock(const QString &logPath)
    : m_lock(logPath + ".lock"_L1)
{
    m_lock.setStaleLockTime(0);
}

bool LogLock::take(std::chrono::milliseconds patience)
{
    if (m_lock.isLocked())
        return true;
    const QFileInfo file(m_lock.fileName());
    QDir().mkpath(file.path());
    // A kill or a power cut can leave a lock that does not say whose it is. Qt removes none that is in use.
    if (file.exists() && !m_lock.getLockInfo(nullptr, nullptr, nullptr))
        m_lock.removeStaleLockFile();
    return m_lock.tryLock(static_cast<int>(patience.count()));
}

QString LogLock::otherComputer() const
{
    QString computer;
    m_lock.getLockInfo(nullptr, &computer, nullptr);
    return computer.compare(QSysInfo::machineHostName(), Qt::CaseInsensitive) == 0 ? QString() : computer;
}

} // namespace hotseat
