#pragma once

#include "play/stagescene.h"
#include "ui/look/look.h"

#include <QImage>

namespace hotseat {

class ShowPainter;

/// All that a title card shows. It is far too slow to draw for a frame, so it can be drawn on any thread.
struct TitleCard {
    struct Pictures {
        QImage card; ///< With its gold plate empty.
        QList<QImage> prizes;
        QPoint prizeCorner;
    };

    SpectacleScene scene;
    CaptionScene caption;
    Look look;
    QSize size;
    double pixelRatio = 1;
    Qt::LayoutDirection direction = Qt::LeftToRight;

    Pictures draw() const;

private:
    QImage canvas(QSize of, QImage::Format format) const;
    /// A box of the design's size, centred across the stage.
    QRectF band(double top, double height, double width = 1400) const;
    void drawSet(ShowPainter &painter) const;
    void drawWords(ShowPainter &painter) const;
    void drawCast(ShowPainter &painter) const;
};

} // namespace hotseat
