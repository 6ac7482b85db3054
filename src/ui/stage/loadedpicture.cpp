#include "ui/stage/loadedpicture.h"

#include "formats/pictures.h"

#include <QPainter>

namespace hotseat {

namespace {

/// More than the stage gives a picture on a 4K screen.
constexpr QSize largest(2000, 1000);

} // namespace

LoadedPicture::LoadedPicture(std::function<void()> ready)
    : m_ready(std::move(ready))
{
}

void LoadedPicture::setFile(const MediaFile &file)
{
    if (std::exchange(m_file, file) == file)
        return;
    m_image = m_scaled = {};
    m_isLost = false;
    m_job.cancel();
    if (file.isEmpty())
        return;
    m_job.start([file](const Progress &) { return decodedToFit(file.load(), largest); },
                [this](const QImage &image) {
                    m_image = image;
                    m_isLost = image.isNull();
                    m_ready();
                });
}

void LoadedPicture::draw(QPainter &painter, const QRectF &box) const
{
    const double ratio = painter.device()->devicePixelRatioF();
    const QSize wanted =
        m_image.size().scaled(((box.size() - QSizeF(4, 4)) * ratio).toSize(), Qt::KeepAspectRatio);
    if (m_image.isNull() || wanted.isEmpty())
        return;
    if (m_scaled.size() != wanted) {
        m_scaled = m_image.scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        m_scaled.setDevicePixelRatio(ratio);
    }
    QRect frame({}, wanted / ratio);
    frame.moveCenter(box.toRect().center());
    // The rim keeps a red picture apart from a red plate.
    painter.fillRect(frame.adjusted(-2, -2, 2, 2), QColor(10, 14, 48));
    // Diagrams are often black lines on nothing.
    painter.fillRect(frame, Qt::white);
    painter.drawImage(frame.topLeft(), m_scaled);
}

} // namespace hotseat
