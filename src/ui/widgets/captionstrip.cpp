#include "ui/widgets/captionstrip.h"

#include "ui/look/fittedtext.h"
#include "ui/look/showart.h"
#include "ui/look/showpainter.h"

#include <QPainterPath>

namespace hotseat {

CaptionStrip::CaptionStrip(QWidget *parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    hide();
}

void CaptionStrip::setCaption(const CaptionScene &caption)
{
    if (std::exchange(m_caption, caption) == caption)
        return;
    setText(caption.text);
    setVisible(!caption.text.isEmpty());
    // The host speaks once the rest has been seen.
    m_entrance.runAfter(150, 500);
}

void CaptionStrip::setSlim(bool isSlim)
{
    if (std::exchange(m_isSlim, isSlim) != isSlim)
        updateGeometry();
}

QSize CaptionStrip::sizeHint() const
{
    return {0, Look::of(this).whole(m_isSlim ? 44 : 84)};
}

void CaptionStrip::paintEvent(QPaintEvent *)
{
    if (m_entrance.value() == 0)
        return;
    const double margin = Look::of(this).px(4);
    const QRectF box = QRectF(rect()).adjusted(margin, margin, -margin, -margin);
    QPainter painter(this);
    painter.setOpacity(m_entrance.value());
    painter.drawPixmap(0, qRound((1 - m_entrance.value()) * height() / 3),
                       m_picture.picture(this, qHash(m_caption.text),
                                         [&](ShowPainter &artist) { draw(artist, box, m_caption); }));
}

void CaptionStrip::draw(ShowPainter &painter, const QRectF &box, const CaptionScene &caption)
{
    if (caption.text.isEmpty())
        return;
    const Look &look = painter.look();
    const QFont font = look.font(26, QFont::DemiBold);
    const double face = box.height();
    const double tail = look.px(14);
    const double padding = look.px(22);
    const double natural = QFontMetricsF(font).horizontalAdvance(caption.text) + look.px(8);
    const double words = std::min(natural, box.width() - face - tail - 2 * padding);
    const double height = words < natural ? face : std::min(face, look.px(54));
    const double start = box.center().x() - (face + tail + words + 2 * padding) / 2;
    const QRectF bubble(start + face + tail, box.center().y() - height / 2, words + 2 * padding, height);

    const auto corner = [&](double across, double down) {
        return painter.mirrored({bubble.left() + across, bubble.center().y() + down, 0, 0}).topLeft();
    };
    QPainterPath point;
    point.addPolygon(QPolygonF({corner(tail, -tail), corner(-tail, tail / 3), corner(tail, tail)}));
    const QColor ink = look.theme.gold.text;
    drawPlate(painter, rounded(painter.mirrored(bubble), look.px(18)).united(point),
              {Qt::white, 0xe4e9ff, ink}, look.px(1.5));
    drawFitted(painter, painter.mirrored(bubble.adjusted(padding, 1, -padding, -1)), caption.text, font, ink);
    drawCompere(painter, painter.mirrored({start, box.top(), face, face}), caption.mood);
}

} // namespace hotseat
