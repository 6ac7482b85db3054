#pragma once

#include "core/backgroundjob.h"
#include "core/media.h"

#include <QImage>

class QPainter;

namespace hotseat {

/// A picture that is read and decoded off the GUI thread, and kept at the size at which it was last drawn.
class LoadedPicture
{
public:
    /// `ready` is called whenever a picture has arrived, or turned out to be lost.
    explicit LoadedPicture(std::function<void()> ready);

    void setFile(const MediaFile &file);
    bool isLost() const { return m_isLost; }
    /// Empty until it has arrived.
    QSize size() const { return m_image.size(); }
    /// Changes with what draw() would draw.
    qint64 key() const { return m_image.cacheKey(); }
    /// As large as fits, in the middle of the box.
    void draw(QPainter &painter, const QRectF &box) const;

private:
    std::function<void()> m_ready;
    MediaFile m_file;
    QImage m_image;
    mutable QImage m_scaled;
    bool m_isLost = false;
    BackgroundJob m_job;
};

} // namespace hotseat
