#pragma once

#include "typeset/textblock.h"

#include <QFont>
#include <QRectF>

class QPainter;

namespace hotseat {

/// Text at the largest size, up to its font's own, at which all of it fits a box.
class FittedText
{
public:
    /// Alignment to the left or right means the start or end of a line in the given direction.
    FittedText(const TypesetText &text, const QFont &font, const QSizeF &box,
               Qt::Alignment alignment = Qt::AlignCenter, Qt::LayoutDirection direction = Qt::LeftToRight);

    int pixelSize() const { return m_font.pixelSize(); }
    /// The room that the text really takes.
    QSizeF size() const { return m_block.size(); }
    void draw(QPainter &painter, const QPointF &boxCorner, const QColor &colour) const;

private:
    void shrink();
    void balanceLines();
    void layOut(int pixelSize, double margin = 0);
    TextBlock block() const;
    bool fits() const;

    TypesetText m_text;
    QFont m_font;
    QSizeF m_box;
    Qt::Alignment m_alignment;
    int m_largest;
    double m_margin = 0;
    TextBlock m_block;
};

/// Fits and draws in one go, in the painter's layout direction.
void drawFitted(QPainter &painter, const QRectF &box, const TypesetText &text, const QFont &font,
                const QColor &colour, Qt::Alignment alignment = Qt::AlignCenter);

} // namespace hotseat
