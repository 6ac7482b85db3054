#pragma once

#include <QPixmap>

#include <functional>

class QWidget;

namespace hotseat {

class ShowPainter;

/// A picture of a widget, or of a part of it, kept until what it shows changes. Plates and text are slow to
/// draw, and a widget is repainted whenever the light behind it or the confetti above it moves.
class PaintCache
{
public:
    /// It draws in the widget's coordinates.
    using Draw = std::function<void(ShowPainter &)>;

    /// With a name, its earlier pictures are kept too, for every cache of that name. That is for what recurs.
    explicit PaintCache(const char *sharedAs = nullptr)
        : m_sharedAs(sharedAs)
    {
    }

    /// `content` must differ whenever `draw` would draw something else at the same size and look.
    const QPixmap &picture(QWidget *widget, size_t content, const Draw &draw);
    /// Paints the picture of a part in its place.
    void paintPart(QPainter &painter, QWidget *widget, const QRectF &part, size_t content, const Draw &draw);
    const QPixmap &last() const { return m_picture; }

private:
    const QPixmap &pictureOf(QWidget *widget, const QRect &part, size_t content, const Draw &draw);

    const char *m_sharedAs;
    QPixmap m_picture;
    size_t m_key = 0;
};

} // namespace hotseat
