#include "ui/widgets/panel.h"

#include "ui/widgets/moodbadge.h"

#include <QPainterPath>

namespace hotseat {

void Panel::setFramed(bool isFramed)
{
    if (std::exchange(m_isFramed, isFramed) != isFramed)
        update();
}

void Panel::setMood(Mood mood)
{
    if (std::exchange(m_mood, mood) != mood)
        update();
}

void Panel::paintEvent(QPaintEvent *)
{
    if (m_isFramed)
        QPainter(this).drawPixmap(0, 0,
                                  m_frame.picture(this, qHashMulti(0, static_cast<int>(m_mood), m_isOpaque),
                                                  [this](ShowPainter &artist) { drawFrame(artist); }));
}

void Panel::drawFrame(ShowPainter &painter) const
{
    Plate plate = painter.theme().panel;
    if (m_isOpaque) {
        plate.top.setAlpha(255);
        plate.bottom.setAlpha(255);
    }
    if (m_mood != Mood::Neutral)
        plate.outline = plateFor(m_mood, painter.theme()).bottom;
    const double line = painter.look().px(1) + 0.5;
    drawPlate(painter, rounded(QRectF(rect()).adjusted(line, line, -line, -line), painter.look().px(20)),
              plate, painter.look().px(2));
}

} // namespace hotseat
