#include "ui/widgets/sofaview.h"

#include "ui/look/avatarpainter.h"
#include "ui/look/fittedtext.h"
#include "ui/look/showpainter.h"

#include <QPainterPath>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr double sofaHeading = 38;
constexpr double sofaRow = 54;
constexpr double sofaMargin = 10;

} // namespace

void SofaView::setSeats(const QList<SofaSeatScene> &seats, Place place)
{
    setVisible(!seats.isEmpty());
    m_place = place;
    if (std::exchange(m_seats, seats) == seats)
        return;
    QStringList spoken;
    for (const SofaSeatScene &seat : seats) {
        const bool hasAnswered = seat.state == ClimberScene::State::Decided;
        spoken.append(
            (hasAnswered ? tr("%2: %L1, has answered") : tr("%2: %L1")).arg(seat.sideScore).arg(seat.name));
    }
    setAccessibleName(tr("Side scores"));
    setAccessibleDescription(spoken.join(u". "_s));
    ++m_revision;
    updateGeometry();
    update();
}

int SofaView::columns() const
{
    const auto count = static_cast<int>(m_seats.size());
    return m_place == Place::Across ? std::clamp(count, 1, 6) : count > 4 ? 2 : 1;
}

QSize SofaView::sizeHint() const
{
    const int rows = (static_cast<int>(m_seats.size()) + columns() - 1) / columns();
    return {0, Look::of(this).whole(sofaHeading + rows * sofaRow + sofaMargin)};
}

void SofaView::paintEvent(QPaintEvent *)
{
    QPainter(this).drawPixmap(
        0, 0, m_cache.picture(this, m_revision, [this](ShowPainter &artist) { draw(artist); }));
}

void SofaView::draw(ShowPainter &painter) const
{
    const Look &look = painter.look();
    const double line = std::max(1.0, look.px(1.5));
    if (m_place == Place::UnderLadder) {
        drawSidePanel(painter, rect());
        painter.fillRect(QRectF(0, 0, width(), line), look.theme.panel.outline);
    } else {
        drawPlate(painter, rounded(QRectF(rect()).adjusted(line, line, -line, -line), look.px(20)),
                  look.theme.panel, line);
    }
    const double margin = look.px(sofaMargin);
    drawFitted(painter, {margin, look.px(6), width() - 2 * margin, look.px(sofaHeading - 8)},
               m_place == Place::Across ? tr("Side scores") : tr("Playing along"), look.font(20, QFont::Bold),
               look.theme.accent);
    const double pitch = std::min((width() - 2 * margin) / columns(), look.px(324));
    const double left = (width() - pitch * columns()) / 2;
    for (int index = 0; index < m_seats.size(); ++index) {
        const int row = index / columns();
        const QRectF cell(left + pitch * (index % columns()), look.px(sofaHeading + row * sofaRow), pitch,
                          look.px(sofaRow));
        drawSeat(painter, cell.adjusted(look.px(3), look.px(3), -look.px(3), -look.px(3)), m_seats[index]);
    }
}

void SofaView::drawSeat(ShowPainter &painter, const QRectF &box, const SofaSeatScene &seat)
{
    using enum ClimberScene::State;
    const Look &look = painter.look();
    const Plate &plate = seat.state == Decided ? look.theme.gold
                         : seat.state == Right ? look.theme.right
                         : seat.state == Wrong ? look.theme.wrong
                                               : look.theme.plain;
    const double side = box.height();
    const auto part = [&](double from, double size) {
        return painter.mirrored({box.left() + from, box.top(), size, side});
    };
    drawPlate(painter, rounded(painter.mirrored(box), side / 2), plate, look.px(1.5));
    drawAvatar(painter, part(0, side), seat.avatar);

    const bool isNarrow = box.width() < look.px(200);
    const double gap = look.px(isNarrow ? 5 : 12);
    const double score = look.px(isNarrow ? 26 : 40);
    const double room = box.width() - side - score - 2.5 * gap;
    const QFont font = look.font(isNarrow ? 19 : 24, QFont::DemiBold);
    drawFitted(painter, part(side + gap, room),
               QFontMetricsF(font).elidedText(seat.name, Qt::ElideRight, room * 1.2), font, plate.text,
               Qt::AlignLeft | Qt::AlignVCenter);
    drawFitted(painter, part(box.width() - score - gap, score), QLocale().toString(seat.sideScore),
               look.font(isNarrow ? 22 : 28, QFont::Bold), plate.text);

    // So that colour is not the only sign.
    if (seat.state != Decided && seat.state != Right && seat.state != Wrong)
        return;
    const QRectF badge = part(side * 0.6, side * 0.46).adjusted(0, side * 0.54, 0, 0);
    drawPlate(painter, rounded(badge, badge.height() / 2), plate, look.px(1.5));
    const double inset = badge.height() * 0.2;
    drawMark(painter, badge.adjusted(inset, inset, -inset, -inset),
             seat.state == Decided ? Mark::Lock
             : seat.state == Right ? Mark::Tick
                                   : Mark::Cross,
             plate.text);
}

} // namespace hotseat
