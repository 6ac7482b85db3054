#pragma once

#include "core/result.h"

#include <QByteArray>

namespace hotseat {

enum class SoundFormat { Wav, Mp3, Ogg };

/// By its content. None for a sound that we cannot play.
std::optional<SoundFormat> soundFormatOf(const QByteArray &fileBytes);
/// The same bytes, if they are a sound that we can play and within the limit. It is not decoded.
Result<QByteArray> checkedSound(const QByteArray &fileBytes);

} // namespace hotseat
