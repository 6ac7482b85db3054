#include "ui/stage/pictureview.h"

#include <QPainter>

namespace hotseat {

void PictureView::setPicture(const Picture &picture)
{
    setAccessibleName(picture.altText.isEmpty() ? tr("The question’s picture") : picture.altText);
    if (picture.file.load() == m_data)
        return;
    m_data = picture.file.load();
    m_image = QImage::fromData(m_data);
    m_scaled = {};
    update();
}

void PictureView::paintEvent(QPaintEvent *)
{
    const double ratio = devicePixelRatioF();
    const QSize wanted = m_image.size().scaled(size() * ratio, Qt::KeepAspectRatio);
    if (m_image.isNull() || wanted.isEmpty())
        return;
    if (m_scaled.size() != wanted) {
        m_scaled = m_image.scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        m_scaled.setDevicePixelRatio(ratio);
    }
    QRect box({}, wanted / ratio);
    box.moveCenter(rect().center());
    QPainter painter(this);
    // Diagrams are often black lines on nothing.
    painter.fillRect(box, Qt::white);
    painter.drawImage(box.topLeft(), m_scaled);
}

} // namespace hotseat
