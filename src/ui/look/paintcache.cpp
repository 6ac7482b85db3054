#include "ui/look/paintcache.h"

#include "ui/look/showpainter.h"

#include <QPixmapCache>
#include <QWidget>

namespace hotseat {

const QPixmap &PaintCache::picture(QWidget *widget, size_t content, const Draw &draw)
{
    return pictureOf(widget, widget->rect(), content, draw);
}

void PaintCache::paintPart(QPainter &painter, QWidget *widget, const QRectF &part, size_t content,
                           const Draw &draw)
{
    const QRect box = part.toAlignedRect();
    painter.drawPixmap(box.topLeft(), pictureOf(widget, box, content, draw));
}

const QPixmap &PaintCache::pictureOf(QWidget *widget, const QRect &part, size_t content, const Draw &draw)
{
    const Look &look = Look::of(widget);
    const double ratio = widget->devicePixelRatioF();
    const size_t key = qHashMulti(content, part.x(), part.y(), part.size(), ratio, look.scale,
                                  look.theme.text.rgb(), widget->isLeftToRight());
    if (std::exchange(m_key, key) == key && !m_picture.isNull())
        return m_picture;
    const QString sharedKey = m_sharedAs ? QLatin1StringView(m_sharedAs) + QString::number(key) : QString();
    if (m_sharedAs && QPixmapCache::find(sharedKey, &m_picture))
        return m_picture;
    if (const QSize pixels = (QSizeF(part.size()) * ratio).toSize(); m_picture.size() != pixels)
        m_picture = QPixmap(pixels);
    if (m_picture.isNull())
        return m_picture;
    m_picture.fill(Qt::transparent);
    m_picture.setDevicePixelRatio(ratio);
    ShowPainter painter(widget, &m_picture);
    painter.translate(-part.topLeft());
    draw(painter);
    painter.end();
    if (m_sharedAs)
        QPixmapCache::insert(sharedKey, m_picture);
    return m_picture;
}

} // namespace hotseat
