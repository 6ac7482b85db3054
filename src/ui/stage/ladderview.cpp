#include "ui/stage/ladderview.h"

#include "core/rules.h"
#include "ui/look/fittedtext.h"
#include "ui/look/showpainter.h"

#include <QPaintEvent>
#include <QPainterPath>

namespace hotseat {

namespace {

/// Of a ladder that is too tall to be read as a whole.
constexpr int rungsInView = 15;

} // namespace

LadderView::LadderView(QWidget *parent)
    : QLabel(parent)
{
    m_light.confineTo([this] { return partOf(m_light.value()); });
}

void LadderView::setLadder(const LadderScene &ladder)
{
    if (ladder == m_ladder)
        return;
    const int belowView = rungsBelowView();
    const LadderScene before = std::exchange(m_ladder, ladder);
    if (before.prizes == ladder.prizes && before.safeHavens == ladder.safeHavens
        && belowView == rungsBelowView())
        update(partOf(before.reached).united(partOf(ladder.reached)).toAlignedRect());
    else
        update();
    m_light.glideTo(ladder.lit, 700);
    setAccessibleName(tr("Prize ladder: rung %L1 of %L2").arg(ladder.reached).arg(ladder.prizes.size()));
    setAccessibleDescription(ladder.prizes.value(ladder.lit - 1));
}

int LadderView::shownRungs() const
{
    const int count = static_cast<int>(m_ladder.prizes.size());
    return count > maxRungs ? rungsInView : count;
}

int LadderView::rungsBelowView() const
{
    const int light = std::max(m_ladder.lit, m_ladder.reached);
    return std::clamp(light - 1 - shownRungs() / 2, 0,
                      static_cast<int>(m_ladder.prizes.size()) - shownRungs());
}

QRectF LadderView::rungBox(double rung) const
{
    const Look &look = Look::of(this);
    const double count = std::max(1, shownRungs());
    const double pitch = std::min((height() - look.px(64)) / count, look.px(84));
    const double rungHeight = std::min(pitch * 0.9, look.px(56));
    const double middle = height() / 2.0 + pitch * ((count + 1) / 2 - (rung - rungsBelowView()));
    return {look.px(16), middle - rungHeight / 2, width() - look.px(32), rungHeight};
}

QRectF LadderView::partOf(double rung) const
{
    const double margin = Look::of(this).px(1) + 2;
    return rungBox(rung).adjusted(-margin, -margin, margin, margin);
}

void LadderView::drawRung(ShowPainter &painter, int rung, const std::optional<QColor> &colour) const
{
    const Look &look = painter.look();
    const QRectF box = rungBox(rung);
    const bool isSafe = m_ladder.safeHavens.contains(rung);
    const bool standsOut = isSafe || rung == m_ladder.prizes.size();
    const bool isReached = rung <= m_ladder.reached;
    const QColor ink = colour.value_or(standsOut   ? look.theme.text
                                       : isReached ? blend(look.theme.accent, look.theme.muted, 0.45)
                                                   : look.theme.accent);
    const QFont::Weight weight = standsOut || colour ? QFont::Bold : QFont::Medium;
    const auto column = [&](double from, double size) {
        return painter.mirrored({box.left() + look.px(from), box.top(), look.px(size), box.height()});
    };

    drawFitted(painter, column(18, 42), QLocale().toString(rung), look.font(22, weight), ink, Qt::AlignRight);
    if (isReached)
        drawMark(painter, column(75, 14), Mark::Diamond, ink);
    drawFitted(painter, column(104, isSafe ? 136 : 186), m_ladder.prizes[rung - 1], look.font(26, weight),
               ink, Qt::AlignLeft);
    if (isSafe)
        drawFitted(painter, column(240, 52), tr("SAFE"), look.font(14, QFont::Bold),
                   colour.value_or(look.theme.muted));
}

void LadderView::paintRung(QPainter &painter, int rung, const std::optional<QColor> &colour,
                           PaintCache &cache)
{
    const size_t content =
        qHashMulti(0, rung, m_ladder.prizes, m_ladder.safeHavens, rung <= m_ladder.reached);
    cache.paintPart(painter, this, rungBox(rung), content,
                    [&](ShowPainter &artist) { drawRung(artist, rung, colour); });
}

void LadderView::paintEvent(QPaintEvent *event)
{
    ShowPainter painter(this);
    drawSidePanel(painter, rect());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    const int lowest = rungsBelowView() + 1;
    const int highest = rungsBelowView() + shownRungs();
    for (int rung = lowest; rung <= highest; ++rung) {
        // The ends fade where the ladder goes on.
        const bool fades = (rung == lowest && rung > 1) || (rung == highest && rung < m_ladder.prizes.size());
        painter.setOpacity(fades ? 0.4 : 1);
        if (rungBox(rung).intersects(event->rect()))
            paintRung(painter, rung, std::nullopt, m_rungs[rung - lowest]);
    }
    paintLight(painter);
}

void LadderView::paintLight(QPainter &painter)
{
    const Look &look = Look::of(this);
    const int count = static_cast<int>(m_ladder.prizes.size());
    const double light = m_light.value();
    if (light <= 0 || count == 0)
        return;
    const QRectF lit = rungBox(light);
    painter.setOpacity(std::min(1.0, light));
    m_plate.paintPart(painter, this, partOf(light), qHashMulti(0, lit.top()), [&](ShowPainter &artist) {
        drawPlate(artist, lozenge(lit, look.px(26)), look.theme.gold, look.px(1.5));
    });
    painter.setClipRect(lit.toRect());
    for (int rung = std::max(1, int(light)); rung <= std::min(count, int(std::ceil(light))); ++rung)
        paintRung(painter, rung, look.theme.gold.text, m_litRungs.at(rung % 2));
}

} // namespace hotseat
