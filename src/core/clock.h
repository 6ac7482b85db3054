#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <optional>

namespace hotseat {

using Duration = std::chrono::milliseconds;

/// Monotonic time since any fixed moment. Any thread may ask. Tests pass their own.
using Clock = std::function<Duration()>;

inline Duration steadyTime()
{
    return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now().time_since_epoch());
}

/// Time that runs out, and can stand still meanwhile.
class Countdown
{
public:
    /// Stands still at this much.
    void set(Duration left)
    {
        m_left = left;
        m_runningSince.reset();
    }

    void setRunning(bool runs, Duration now)
    {
        m_left = left(now);
        m_runningSince = runs ? std::optional(now) : std::nullopt;
    }

    bool isRunning() const { return m_runningSince.has_value(); }
    bool hasRunOut(Duration now) const { return isRunning() && left(now) == Duration::zero(); }

    Duration left(Duration now) const
    {
        return std::max(Duration::zero(), m_left - (now - m_runningSince.value_or(now)));
    }

private:
    Duration m_left{};
    std::optional<Duration> m_runningSince;
};

} // namespace hotseat
