#pragma once

#include "core/result.h"

#include <QByteArray>

class QImage;
class QSize;

namespace hotseat {

/// PNG or JPEG bytes within the picture limits: the same bytes when they already are, or else the picture
/// converted and scaled down. Its dimensions are checked before it is decoded.
Result<QByteArray> normalisedPicture(const QByteArray &imageFileBytes);

/// Scaled down to fit, and null when it is damaged. A JPEG is never held at its full size on the way.
QImage decodedToFit(const QByteArray &imageFileBytes, QSize largest);

} // namespace hotseat
