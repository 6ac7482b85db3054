#include "ui/stage/clockdial.h"

#include "ui/look/fittedtext.h"
#include "ui/look/showpainter.h"

namespace hotseat {

namespace {
constexpr int urgentSeconds = 5;
/// In the units of the sizes on it.
constexpr int dialWidth = 184;
} // namespace

void ClockDial::setDial(const Dial &dial)
{
    m_dial = dial;
    setAccessibleName(isCountingIn() ? tr("Get ready") : tr("%n second(s) left", nullptr, seconds()));
    update();
}

int ClockDial::seconds() const
{
    return static_cast<int>(
        std::chrono::ceil<std::chrono::seconds>(isCountingIn() ? m_dial.countIn : m_dial.left).count());
}

bool ClockDial::isUrgent() const
{
    return seconds() <= urgentSeconds && !isCountingIn();
}

QRectF ClockDial::ring() const
{
    const double size = std::min({double(width()), double(height()), Look::of(this).px(200)}) * 0.92;
    QRectF ring(0, 0, size, size);
    ring.moveCenter(QRectF(rect()).center());
    return ring;
}

void ClockDial::paintEvent(QPaintEvent *)
{
    const Theme &theme = Look::of(this).theme;
    const double unit = ring().width() / dialWidth;
    const QRectF part = ring().adjusted(-7 * unit, -7 * unit, 7 * unit, 7 * unit);
    const QColor colour = isUrgent() ? theme.wrongText : m_dial.isRunning ? theme.accent : theme.muted;
    constexpr int fullCircle = 360 * 16;
    const auto sweep = static_cast<int>(fullCircle * m_dial.left.count() / m_dial.limit.count());

    QPainter painter(this);
    m_disc.paintPart(painter, this, part, 0, [&](ShowPainter &artist) {
        artist.setBrush(theme.panel.bottom);
        artist.setPen(QPen(theme.dimmed.outline, 12 * unit));
        artist.drawEllipse(ring());
    });
    m_arc.paintPart(painter, this, part, qHashMulti(0, sweep, colour.rgb()), [&](ShowPainter &artist) {
        artist.setPen(QPen(colour, 12 * unit, Qt::SolidLine, Qt::RoundCap));
        artist.drawArc(ring(), fullCircle / 4, -sweep);
    });
    m_words.paintPart(painter, this, part, qHashMulti(0, seconds(), isCountingIn()),
                      [this](ShowPainter &artist) { drawWords(artist); });
}

void ClockDial::drawWords(ShowPainter &painter) const
{
    const Look &look = painter.look();
    const Theme &theme = look.theme;
    const double unit = ring().width() / dialWidth;
    drawFitted(painter, ring().adjusted(24 * unit, 30 * unit, -24 * unit, -62 * unit),
               QLocale().toString(seconds()), look.font(68, QFont::Bold),
               isUrgent()       ? theme.wrongText
               : isCountingIn() ? theme.accent
                                : theme.text,
               Qt::AlignHCenter | Qt::AlignBottom);
    drawFitted(painter, ring().adjusted(40 * unit, 118 * unit, -40 * unit, -38 * unit),
               isCountingIn() ? tr("Get ready") : tr("second(s)", nullptr, seconds()), look.font(17),
               isCountingIn() ? theme.accent : theme.muted);
}

} // namespace hotseat
