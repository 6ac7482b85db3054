#include "ui/look/showpainter.h"

#include <QPainterPath>
#include <QWidget>

#include <numbers>

namespace hotseat {

ShowPainter::ShowPainter(QWidget *widget, QPaintDevice *device)
    : ShowPainter(device ? device : widget, Look::of(widget), widget->width(), widget->layoutDirection())
{
}

ShowPainter::ShowPainter(QPaintDevice *device, const Look &look, double width, Qt::LayoutDirection direction)
    : QPainter(device)
    , m_look(look)
    , m_width(width)
{
    setRenderHints(Antialiasing | TextAntialiasing | SmoothPixmapTransform);
    setLayoutDirection(direction);
}

QRectF ShowPainter::mirrored(QRectF box) const
{
    if (layoutDirection() == Qt::RightToLeft)
        box.moveLeft(m_width - box.right());
    return box;
}

QPainterPath lozenge(const QRectF &box, double tip)
{
    const double left = box.left();
    const double right = box.right();
    const double middle = box.center().y();
    const double bend = tip * 0.48;
    QPainterPath path({left, middle});
    path.cubicTo(left + bend, middle, left + bend, box.top(), left + tip, box.top());
    path.lineTo(right - tip, box.top());
    path.cubicTo(right - bend, box.top(), right - bend, middle, right, middle);
    path.cubicTo(right - bend, middle, right - bend, box.bottom(), right - tip, box.bottom());
    path.lineTo(left + tip, box.bottom());
    path.cubicTo(left + bend, box.bottom(), left + bend, middle, left, middle);
    path.closeSubpath();
    return path;
}

QPainterPath rounded(const QRectF &box, double radius)
{
    QPainterPath path;
    path.addRoundedRect(box, radius, radius);
    return path;
}

void drawPlate(QPainter &painter, const QPainterPath &shape, const Plate &plate, double outlineWidth)
{
    const QRectF box = shape.controlPointRect();
    QLinearGradient fill(box.topLeft(), box.bottomLeft());
    fill.setStops({{0, plate.top}, {1, plate.bottom}});
    painter.setBrush(fill);
    painter.setPen(
        QPen(plate.outline, std::max(1.0, outlineWidth), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPath(shape);
}

void drawGlow(QPainter &painter, const QPainterPath &shape, const QColor &colour, double width)
{
    for (const double share : {2.0, 1.2}) {
        painter.strokePath(shape, QPen(withAlpha(colour, colour.alphaF() * 0.28), width * share,
                                       Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

void drawSidePanel(ShowPainter &painter, const QRect &box)
{
    painter.fillRect(box, painter.theme().shade);
    painter.fillRect(painter.mirrored({0, 0, std::max(1.0, painter.look().px(1.5)), double(box.height())}),
                     painter.theme().panel.outline);
}

void drawMark(QPainter &painter, const QRectF &box, Mark mark, const QColor &colour)
{
    painter.save();
    painter.translate(box.center());
    const double unit = std::min(box.width(), box.height()) / 2;
    painter.scale(unit, unit);
    const QPen stroke(colour, 0.34, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    painter.setPen(stroke);
    painter.setBrush(colour);
    switch (mark) {
    case Mark::Tick:
        painter.drawPolyline(QPolygonF({{-0.75, 0.05}, {-0.22, 0.58}, {0.78, -0.55}}));
        break;
    case Mark::Cross:
        painter.drawLines(QList<QLineF>{{-0.6, -0.6, 0.6, 0.6}, {-0.6, 0.6, 0.6, -0.6}});
        break;
    case Mark::Pause:
        painter.drawLines(QList<QLineF>{{-0.36, -0.65, -0.36, 0.65}, {0.36, -0.65, 0.36, 0.65}});
        break;
    case Mark::Dash:
        painter.drawLine(QLineF(-0.6, 0, 0.6, 0));
        break;
    case Mark::Lock:
        painter.fillPath(rounded({-0.72, -0.15, 1.44, 1.1}, 0.2), colour);
        painter.strokePath(rounded({-0.4, -0.85, 0.8, 1.3}, 0.4), QPen(colour, 0.22));
        break;
    case Mark::Diamond:
        painter.setPen(Qt::NoPen);
        painter.drawPolygon(QPolygonF({{0, -1}, {1, 0}, {0, 1}, {-1, 0}}));
        break;
    case Mark::Star: {
        QPolygonF star;
        for (int corner = 0; corner < 10; ++corner) {
            const double angle = corner * std::numbers::pi / 5;
            star.append(QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 == 0 ? 1 : 0.45));
        }
        painter.setPen(Qt::NoPen);
        painter.drawPolygon(star);
        break;
    }
    }
    painter.restore();
}

} // namespace hotseat
