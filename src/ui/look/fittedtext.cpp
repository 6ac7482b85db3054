#include "ui/look/fittedtext.h"

#include <QPainter>
#include <QStyle>

namespace hotseat {

namespace {

constexpr int smallestPixelSize = 3;

} // namespace

// The text keeps its own direction, so that an Arabic bank reads right in an English show.
FittedText::FittedText(const TypesetText &text, const QFont &font, const QSizeF &box, Qt::Alignment alignment,
                       Qt::LayoutDirection direction)
    : m_text(text)
    , m_font(font)
    , m_box(box)
    , m_alignment(QStyle::visualAlignment(direction, alignment))
    , m_largest(font.pixelSize())
    , m_block(block())
{
    if (!fits())
        shrink();
    if (alignment & Qt::AlignHCenter)
        balanceLines();
}

void FittedText::shrink()
{
    int fitting = std::min(smallestPixelSize, m_largest);
    for (int tooLarge = m_largest; tooLarge - fitting > 1;) {
        const int middle = (fitting + tooLarge) / 2;
        layOut(middle);
        (fits() ? fitting : tooLarge) = middle;
    }
    layOut(fitting);
}

/// Two centred lines look best when they are about as long as each other.
void FittedText::balanceLines()
{
    if (m_block.lineCount() != 2 || m_text.plain().contains(u'\n'))
        return;
    const double even = (m_block.lineWidth(0) + m_block.lineWidth(1)) / 2;
    const double margin = (m_box.width() - even - 3 * pixelSize()) / 2;
    if (margin <= 0)
        return;
    layOut(pixelSize(), margin);
    if (!fits() || m_block.lineCount() != 2)
        layOut(pixelSize());
}

void FittedText::layOut(int pixelSize, double margin)
{
    m_font.setPixelSize(pixelSize);
    m_margin = margin;
    m_block = block();
}

TextBlock FittedText::block() const
{
    // Shrinking is better than breaking a word, down to half the size.
    return {m_text, m_font, m_box.width() - 2 * m_margin, m_alignment,
            2 * pixelSize() > m_largest ? QTextOption::WordWrap : QTextOption::WrapAtWordBoundaryOrAnywhere};
}

bool FittedText::fits() const
{
    return size().width() <= m_box.width() - 2 * m_margin && size().height() <= m_box.height();
}

void FittedText::draw(QPainter &painter, const QPointF &boxCorner, const QColor &colour) const
{
    const double spare = m_box.height() - size().height();
    const double down = m_alignment & Qt::AlignTop ? 0 : m_alignment & Qt::AlignBottom ? spare : spare / 2;
    m_block.paint(painter, boxCorner + QPointF(m_margin, down), colour);
}

void drawFitted(QPainter &painter, const QRectF &box, const TypesetText &text, const QFont &font,
                const QColor &colour, Qt::Alignment alignment)
{
    if (!text.isEmpty())
        FittedText(text, font, box.size(), alignment, painter.layoutDirection())
            .draw(painter, box.topLeft(), colour);
}

} // namespace hotseat
