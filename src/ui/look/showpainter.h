#pragma once

#include "ui/look/look.h"

#include <QPainter>

namespace hotseat {

enum class Mark { Tick, Cross, Lock, Star, Diamond, Pause, Dash };

/// A painter that knows the show's shapes, and its widget's look and direction.
class ShowPainter : public QPainter
{
public:
    /// Paints on the widget, or for it on `device`.
    explicit ShowPainter(QWidget *widget, QPaintDevice *device = nullptr);
    /// For a widget of this width, on any thread. The look must outlive it.
    ShowPainter(QPaintDevice *device, const Look &look, double width, Qt::LayoutDirection direction);

    const Look &look() const { return m_look; }
    const Theme &theme() const { return m_look.theme; }
    /// A box given from left to right, moved to where it belongs in a right-to-left layout.
    QRectF mirrored(QRectF box) const;

private:
    const Look &m_look;
    double m_width;
};

/// The show's pointed plate. `tip` is the length of each point.
QPainterPath lozenge(const QRectF &box, double tip);
QPainterPath rounded(const QRectF &box, double radius);
/// Draws a shape in a plate's colours.
void drawPlate(QPainter &painter, const QPainterPath &shape, const Plate &plate, double outlineWidth);
/// A soft halo around a shape, `width` wide.
void drawGlow(QPainter &painter, const QPainterPath &shape, const QColor &colour, double width);
/// The shaded column at the end of the stage, with a line towards the middle.
void drawSidePanel(ShowPainter &painter, const QRect &box);
/// Draws a small sign, as large as fits the box.
void drawMark(QPainter &painter, const QRectF &box, Mark mark, const QColor &colour);

} // namespace hotseat
