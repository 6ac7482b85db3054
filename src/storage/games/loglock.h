#pragma once

#include <QLockFile>

#include <chrono>

namespace hotseat {

/// Whoever holds this may write the log of that name. It is free again when its program is gone.
class LogLock
{
public:
    explicit LogLock(const QString &logPath);

    /// True also when it is held already.
    bool take(std::chrono::milliseconds patience = {});
    /// After take() has failed: whether somebody has it, as opposed to a folder that cannot be written.
    bool isHeldElsewhere() const { return m_lock.error() == QLockFile::LockFailedError; }

private:
    QLockFile m_lock;
};

} // namespace hotseat
