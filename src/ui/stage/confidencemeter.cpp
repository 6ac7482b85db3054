#include "ui/stage/confidencemeter.h"

#include "play/wording.h"
#include "ui/look/fittedtext.h"
#include "ui/look/showpainter.h"

#include <QPainterPath>

namespace hotseat {

void ConfidenceMeter::setConfidence(std::optional<Confidence> confidence)
{
    m_confidence = confidence;
    setText(confidence ? Wording::name(*confidence) : QString());
}

void ConfidenceMeter::paintEvent(QPaintEvent *)
{
    if (!m_confidence)
        return;
    ShowPainter painter(this);
    const Look &look = painter.look();
    for (int pip = 0; pip < 3; ++pip) {
        const QRectF box(look.px(2 + pip * 32), height() / 2.0 - look.px(6), look.px(26), look.px(12));
        drawPlate(painter, rounded(painter.mirrored(box), look.px(6)),
                  pip <= static_cast<int>(*m_confidence) ? look.theme.gold : look.theme.dimmed, look.px(1.5));
    }
    drawFitted(painter, painter.mirrored(QRectF(rect()).adjusted(look.px(106), 0, 0, 0)), text(),
               look.font(19), look.theme.muted, Qt::AlignLeft);
}

} // namespace hotseat
