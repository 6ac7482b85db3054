#include "ui/stage/raceview.h"

#include "ui/look/avatarpainter.h"
#include "ui/look/fittedtext.h"
#include "ui/look/showpainter.h"
#include "ui/stage/climberchip.h"

#include <QPaintEvent>
#include <QPainterPath>
#include <QStyle>

namespace hotseat {

namespace {

constexpr int raceMargin = 14;
constexpr int prizeColumn = 152;
constexpr int longestShortName = 10;
/// Of a move. The eye goes to the right answer first, then to those who climb, and last to those who fall.
constexpr double climbBegins = 0.2;
constexpr double fallBegins = 0.5;
constexpr double stepLasts = 0.5;

size_t chipContent(const ClimberScene &climber)
{
    return qHashMulti(0, climber.name, climber.avatar.figure, climber.avatar.colour,
                      static_cast<int>(climber.state), climber.answer);
}

} // namespace

RaceView::RaceView(QWidget *parent)
    : QLabel(parent)
{
    m_move.confineTo([this] { return trackArea(); });
    m_turning.confineTo([this] { return chipsArea(); });
}

void RaceView::setRace(const RaceScene &race)
{
    if (race == m_race)
        return;
    QHash<int, double> from;
    bool hasMoved = false;
    for (const ClimberScene &climber : std::as_const(m_race.climbers)) {
        from.insert(climber.id, shownRung(climber));
        const auto now = std::ranges::find(race.climbers, climber.id, &ClimberScene::id);
        hasMoved = hasMoved || (now != race.climbers.end() && now->rung != climber.rung);
    }
    const RaceScene before = std::exchange(m_race, race);
    if (before.climbers.size() != race.climbers.size())
        updateGeometry();
    if (hasMoved) {
        m_setOutFrom = from;
        m_move.run(2200);
    }
    showChangeFrom(before);
    QStringList lines;
    for (const ClimberScene &climber : race.climbers)
        lines.append(describeClimber(climber, race.ladder));
    setAccessibleName(tr("The race up the ladder"));
    setAccessibleDescription(lines.join(u'\n'));
}

void RaceView::showChangeFrom(const RaceScene &before)
{
    const auto differIn = [&](auto parts) {
        return !std::ranges::equal(before.climbers, m_race.climbers, {}, parts, parts);
    };
    if (before.ladder.prizes != m_race.ladder.prizes || before.ladder.safeHavens != m_race.ladder.safeHavens
        || differIn([](const ClimberScene &one) { return std::tie(one.name, one.avatar); })) {
        m_turning.jumpTo(1);
        update();
        return;
    }
    if (differIn([](const ClimberScene &one) { return std::tie(one.rung, one.rungBefore, one.isLeading); }))
        update(trackArea());
    update(onScreen(labelBox(before.ladder.reached)));
    update(onScreen(labelBox(m_race.ladder.reached)));
    int turned = 0;
    for (int index = 0; index < m_race.climbers.size(); ++index) {
        if (chipContent(before.climbers[index]) != chipContent(m_race.climbers[index])) {
            update(onScreen(chipBox(index)));
            ++turned;
        }
    }
    if (turned > 2) {
        m_chipsBefore = before.climbers;
        m_turning.run(35 * lanes());
    }
}

const ClimberScene &RaceView::shownChip(int index) const
{
    const bool hasTurned = m_turning.value() * lanes() > index;
    return hasTurned ? m_race.climbers[index] : m_chipsBefore[index];
}

QRect RaceView::onScreen(const QRectF &box) const
{
    const int margin = Look::of(this).whole(1) + 2;
    return QStyle::visualRect(layoutDirection(), rect(),
                              box.toAlignedRect().adjusted(-margin, -margin, margin, margin));
}

QRect RaceView::trackArea() const
{
    // Avatars are a little wider than their lanes.
    const double overhang = avatarSide() / 8;
    return onScreen({track().left() - overhang, 0, track().width() + 2 * overhang, chipBox(0).top()});
}

QRect RaceView::chipsArea() const
{
    return onScreen({QPointF(0, chipBox(0).top()), QPointF(width(), height())});
}

QSize RaceView::sizeHint() const
{
    return {Look::of(this).whole(lanes() <= 3 ? 440 : lanes() <= 6 ? 500 : 620), 0};
}

int RaceView::chipColumns() const
{
    // Long names get wider plates, for a little of the ladder's height.
    const bool hasLongName = std::ranges::any_of(
        m_race.climbers, [](const ClimberScene &climber) { return climber.name.size() > longestShortName; });
    if (hasLongName)
        return lanes() <= 6 ? 1 : 2;
    return lanes() <= 3 ? 1 : lanes() <= 8 ? 2 : 3;
}

QRectF RaceView::chipBox(int index) const
{
    const Look &look = Look::of(this);
    const int columns = chipColumns();
    const int rows = (lanes() + columns - 1) / columns;
    const int row = index / columns;
    const QSizeF cell((width() - look.px(2 * raceMargin)) / columns, look.px(rows > 3 ? 46 : 54));
    const QPointF corner(look.px(raceMargin) + index % columns * cell.width(),
                         height() - look.px(raceMargin) - (rows - row) * cell.height());
    return QRectF(corner, cell).adjusted(look.px(2), look.px(2), -look.px(2), -look.px(2));
}

double RaceView::avatarSide() const
{
    const Look &look = Look::of(this);
    return std::min(look.px(76), (width() - look.px(prizeColumn + 2 * raceMargin)) / lanes() * 1.04);
}

QRectF RaceView::track() const
{
    const Look &look = Look::of(this);
    const double headroom = avatarSide() / 2 + look.px(12);
    return {QPointF(look.px(raceMargin + prizeColumn), headroom + look.px(16)),
            QPointF(width() - look.px(raceMargin), chipBox(0).top() - headroom)};
}

double RaceView::heightOf(double rung) const
{
    const QRectF box = track();
    return box.bottom() - box.height() * rung / std::max<qsizetype>(1, m_race.ladder.prizes.size());
}

double RaceView::shownRung(const ClimberScene &climber) const
{
    if (m_move.value() >= 1)
        return climber.rung;
    const double from = m_setOutFrom.value(climber.id, climber.rung);
    const bool falls = climber.rung < from;
    const double progress =
        std::clamp((m_move.value() - (falls ? fallBegins : climbBegins)) / stepLasts, 0.0, 1.0);
    const QEasingCurve curve(falls ? QEasingCurve::OutBounce : QEasingCurve::OutBack);
    return std::lerp(from, double(climber.rung), curve.valueForProgress(progress));
}

QRectF RaceView::labelBox(int rung) const
{
    const Look &look = Look::of(this);
    const double labelHeight = std::min((heightOf(0) - heightOf(1)) * 0.94, look.px(44));
    return {look.px(raceMargin - 6), heightOf(rung) - labelHeight / 2, look.px(prizeColumn + 2), labelHeight};
}

void RaceView::drawBar(ShowPainter &painter, int rung) const
{
    const Theme &theme = painter.theme();
    const bool isSafe = m_race.ladder.safeHavens.contains(rung);
    const bool isTop = rung == m_race.ladder.prizes.size();
    const double thickness = painter.look().px(isSafe || isTop || rung == 0 ? 5 : 2);
    const QRectF bar(track().left(), heightOf(rung) - thickness / 2, track().width(), thickness);
    painter.fillPath(rounded(painter.mirrored(bar), thickness / 2),
                     isTop    ? theme.accent
                     : isSafe ? theme.text
                              : withAlpha(theme.wire, rung == 0 ? 1 : 0.5));
}

void RaceView::drawLabel(ShowPainter &painter, int rung) const
{
    const Look &look = painter.look();
    const Theme &theme = look.theme;
    const LadderScene &ladder = m_race.ladder;
    const bool isSafe = ladder.safeHavens.contains(rung);
    const bool standsOut = isSafe || rung == ladder.prizes.size();
    const bool isLit = rung > 0 && rung == ladder.reached;
    const QRectF label = labelBox(rung);
    const double tagWidth = isSafe ? look.px(38) : 0;
    if (isLit)
        drawPlate(painter, lozenge(painter.mirrored(label), look.px(12)), theme.gold, look.px(1.5));
    drawFitted(painter, painter.mirrored(label.adjusted(look.px(8) + tagWidth, 0, -look.px(10), 0)),
               ladder.prizes.value(rung - 1), look.font(22, standsOut || isLit ? QFont::Bold : QFont::Medium),
               isLit       ? theme.gold.text
               : standsOut ? theme.text
                           : theme.accent,
               Qt::AlignRight | Qt::AlignVCenter);
    if (isSafe)
        drawFitted(painter,
                   painter.mirrored({label.left() + look.px(6), label.top(), tagWidth, label.height()}),
                   tr("SAFE"), look.font(14, QFont::Bold), isLit ? theme.gold.text : theme.muted);
}

void RaceView::drawClimber(ShowPainter &painter, int lane) const
{
    const Look &look = painter.look();
    const ClimberScene &climber = m_race.climbers[lane];
    const double side = avatarSide();
    const double across = track().left() + track().width() * (lane + 0.5) / lanes();
    const double up = heightOf(shownRung(climber));
    const auto drawTrail = [&](double from, double to, const QColor &colour) {
        painter.fillRect(painter.mirrored({across - side * 0.16, to, side * 0.32, from - to}).toRect(),
                         colour);
    };
    drawTrail(heightOf(0), std::min(up, heightOf(0)), withAlpha(avatarColour(climber.avatar), 0.7));
    // What a fall has cost stays on show, also where nothing moves.
    if (climber.rungBefore > climber.rung) {
        drawTrail(up, heightOf(climber.rungBefore), withAlpha(look.theme.wrongText, 0.35));
        drawMark(painter,
                 painter.mirrored({across - side * 0.22, heightOf(climber.rungBefore) - side * 0.22,
                                   side * 0.44, side * 0.44}),
                 Mark::Cross, look.theme.wrongText);
    }
    drawAvatar(painter, painter.mirrored({across - side / 2, up - side / 2, side, side}), climber.avatar);
    if (climber.isLeading && m_move.value() >= 1) {
        const double star = look.px(22);
        drawMark(painter, painter.mirrored({across - star / 2, up - side / 2 - star, star, star}), Mark::Star,
                 look.theme.accent);
    }
}

void RaceView::paintEvent(QPaintEvent *event)
{
    ShowPainter painter(this);
    drawSidePanel(painter, rect());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    const auto paintPart = [&](PaintCache &cache, const QRectF &box, size_t content,
                               const PaintCache::Draw &draw) {
        if (const QRect part = onScreen(box); part.intersects(event->rect()))
            cache.paintPart(painter, this, part, content, draw);
    };
    const LadderScene &ladder = m_race.ladder;
    const size_t rungs = qHashMulti(0, ladder.prizes, ladder.safeHavens, size(), lanes(), chipColumns());
    const double bar = painter.look().px(5);
    for (int rung = 0; rung <= ladder.prizes.size(); ++rung) {
        paintPart(m_bars[rung], {track().left(), heightOf(rung) - bar / 2, track().width(), bar}, rungs,
                  [&](ShowPainter &artist) { drawBar(artist, rung); });
        paintPart(m_labels[rung], labelBox(rung), qHashMulti(rungs, rung == ladder.reached),
                  [&](ShowPainter &artist) { drawLabel(artist, rung); });
    }
    for (int index = 0; index < m_race.climbers.size(); ++index) {
        paintPart(m_chips[index], chipBox(index), chipContent(shownChip(index)),
                  [&](ShowPainter &artist) { drawClimberChip(artist, chipBox(index), shownChip(index)); });
    }
    for (int lane = 0; lane < m_race.climbers.size(); ++lane)
        drawClimber(painter, lane);
}

} // namespace hotseat
