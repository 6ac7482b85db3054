#include "ui/stage/pictureview.h"

#include "ui/look/fittedtext.h"
#include "ui/look/showpainter.h"

namespace hotseat {

PictureView::PictureView(QWidget *parent)
    : QLabel(parent)
    , m_picture([this] {
        updateGeometry();
        update();
    })
{
}

void PictureView::setPicture(const Picture &picture)
{
    setAccessibleName(picture.altText.isEmpty() ? tr("The question’s picture") : picture.altText);
    const qint64 before = m_picture.key();
    m_picture.setFile(picture.file);
    if (before != m_picture.key())
        update();
}

QSize PictureView::sizeHint() const
{
    const QSize shape = m_picture.size().isEmpty() ? QSize(4, 3) : m_picture.size();
    return {shape.scaled(Look::of(this).whole(700), height(), Qt::KeepAspectRatio).width(), 0};
}

void PictureView::resizeEvent(QResizeEvent *)
{
    updateGeometry();
}

void PictureView::paintEvent(QPaintEvent *)
{
    ShowPainter painter(this);
    m_picture.draw(painter, rect());
    if (m_picture.isLost())
        drawFitted(painter, rect(), tr("This picture is missing: %1").arg(accessibleName()),
                   painter.look().font(25), painter.theme().muted);
}

} // namespace hotseat
