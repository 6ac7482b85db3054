#pragma once

#include <QString>

#include <functional>
#include <memory>

namespace hotseat {

/// Plays sound files, several at once. A gain is linear, from 0 to 1.
class Speakers
{
public:
    enum class Repeat { Once, Forever };

    /// A user's file.
    struct ClipRequest {
        std::function<QByteArray()> load;
        /// Let go of, on any thread, as soon as the clip is over or turns out not to be playable.
        std::shared_ptr<void> ticket;
    };
    /// Stands for the clip where a file is named.
    static constexpr QLatin1StringView clipName{"clip"};

    virtual ~Speakers() = default;

    virtual void start(const QString &file, Repeat repeat, double gain) = 0;
    virtual void startClip(ClipRequest request, double gain) = 0;
    virtual void setGain(const QString &file, double gain) = 0;
    virtual void stop(const QString &file) = 0;
};

/// The system's default output, or speakers that stay silent in a build without Qt Multimedia.
std::unique_ptr<Speakers> makeSpeakers();

} // namespace hotseat
