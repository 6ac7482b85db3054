#include "ui/stage/clipbutton.h"

#include "ui/look/fittedtext.h"
#include "ui/look/showpainter.h"

#include <numbers>

namespace hotseat {

ClipButton::ClipButton(QWidget *parent)
    : QAbstractButton(parent)
{
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
}

void ClipButton::setClip(const std::optional<ClipScene> &clip)
{
    const ClipScene before = std::exchange(m_clip, clip.value_or(ClipScene()));
    if (!m_clip.isPlaying)
        m_time.jumpTo(1);
    else if (!before.isPlaying)
        m_time.run(1100, -1);
    setAccessibleName(tr("Play the sound again"));
    setAccessibleDescription(m_clip.description);
    setVisible(clip.has_value());
    update();
}

void ClipButton::paintEvent(QPaintEvent *)
{
    ShowPainter painter(this);
    const Look &look = painter.look();
    const Theme &theme = look.theme;
    const double words = look.px(84);
    const double side = std::min({look.px(190), height() - words - look.px(10), double(width())});
    const double top = (height() - side - words) / 2;
    const QRectF disc((width() - side) / 2, top, side, side);
    Plate plate = theme.plain;
    plate.outline = theme.accent;
    drawPlate(painter, rounded(disc, side / 2), plate, look.px(4));

    constexpr std::array atRest{0.16, 0.34, 0.56, 0.4, 0.52, 0.3, 0.16};
    painter.setPen(QPen(theme.accent, side * 0.055, Qt::SolidLine, Qt::RoundCap));
    for (int bar = 0; const double rest : atRest) {
        const double dance =
            m_clip.isPlaying
                ? 0.65 + 0.35 * std::sin((m_time.value() * (1 + bar % 2) + bar * 0.31) * 2 * std::numbers::pi)
                : 1;
        const QPointF middle = disc.center() + QPointF((bar++ - 3) * side * 0.1, 0);
        const QPointF half(0, side * rest * dance / 2);
        painter.drawLine(middle - half, middle + half);
    }
    drawFitted(painter, {0, disc.bottom() + look.px(6), double(width()), look.px(48)}, m_clip.headline,
               look.font(34, QFont::Bold), theme.text);
    drawFitted(painter, {0, disc.bottom() + look.px(52), double(width()), look.px(32)}, m_clip.action,
               look.font(21), theme.muted);
}

} // namespace hotseat
