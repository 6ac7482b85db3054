#pragma once

#include <QByteArray>

#include <memory>
#include <vector>

namespace hotseat {

/// One moment of sound, from -1 to 1.
struct Frame {
    float left = 0;
    float right = 0;
};

/// Reads one sound file from its start, a little at a time.
class Decoder
{
public:
    virtual ~Decoder() = default;

    /// Frames a second; 0 when the file is not of this decoder's format.
    virtual int rate() const = 0;
    /// The next stretch. Empty at the end, and where the file is damaged beyond repair.
    virtual std::vector<Frame> read() = 0;
};

std::unique_ptr<Decoder> makeWavDecoder(const QByteArray &file);
std::unique_ptr<Decoder> makeMp3Decoder(const QByteArray &file);
std::unique_ptr<Decoder> makeVorbisDecoder(const QByteArray &file);

} // namespace hotseat
