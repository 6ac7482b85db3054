#pragma once

#include "audio/clips/decoder.h"

#include <optional>

namespace hotseat {

/// A user's WAV, MP3 or Ogg Vorbis file, decoded and brought to the mixer's rate as it is played.
class Clip
{
public:
    /// A file that cannot be decoded has no frames.
    Clip(const QByteArray &file, int rate);

    /// None at the end.
    std::optional<Frame> next();

private:
    void decodeUpTo(qint64 frame);

    std::unique_ptr<Decoder> m_decoder; ///< Null once it has given all.
    double m_step = 1;                  ///< The file's frames for one of ours.
    double m_stretch = 1;               ///< The file's frames between two zeros of the filter.
    qint64 m_played = 0;
    std::vector<Frame> m_decoded;
    qint64 m_firstDecoded = 0;
};

} // namespace hotseat
