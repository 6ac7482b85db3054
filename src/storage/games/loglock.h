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
    /// The name of the computer that has it, unless that is this one.
    QString otherComputer() const;
    /// Fails where the file system knows that the holder still runs.
    bool breakOpen() { return m_lock.removeStaleLockFile(); }

private:
    QLockFile m_lock;
};

} // namespace hotseat
