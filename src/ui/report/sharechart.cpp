#include "ui/report/sharechart.h"

#include "teaching/reports/reportcolours.h"
#include "typeset/tooltip.h"
#include "ui/desk/deskcolours.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

QPen referencePen()
{
    return {desk::muted, 1.5, Qt::DashLine};
}

QColor inkOfShare(double share)
{
    return barColour(ReportCell::ofShare(share).mark);
}

void drawCross(QPainter &painter, const QPointF &centre)
{
    constexpr double arm = 3.5;
    painter.setPen(QPen(desk::muted, 1.8, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
    painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
}

} // namespace

void ShareChart::setPoints(const QList<ChartPoint> &points, Shape shape, const QString &description)
{
    m_points = points;
    m_shape = shape;
    setAccessibleDescription(description);
    setCurrent(-1);
}

void ShareChart::setCurrent(int index)
{
    m_current = index;
    update();
}

QRectF ShareChart::plot() const
{
    const double unit = fontMetrics().height();
    // The crosses of absences have a strip of their own, so that none can be taken for a zero.
    const double below = std::ranges::any_of(m_points, &ChartPoint::isAbsent) ? 2.3 : 1.3;
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(u"100 %"_s) + unit / 2, 1.5 * unit,
                                   -unit / 4, -below * unit);
}

double ShareChart::slotWidth() const
{
    return plot().width() / double(std::max<qsizetype>(1, m_points.size()));
}

QPointF ShareChart::placeOf(int index, double share) const
{
    const QRectF area = plot();
    return {area.left() + (index + 0.5) * slotWidth(), area.bottom() - share * area.height()};
}

int ShareChart::indexAt(double x) const
{
    const int index = int(std::floor((x - plot().left()) / slotWidth()));
    return index >= 0 && index < m_points.size() ? index : -1;
}

QPolygonF ShareChart::lineThrough(std::optional<double> ChartPoint::*value) const
{
    QPolygonF corners;
    for (int index = 0; index < m_points.size(); ++index) {
        if (const std::optional<double> share = m_points[index].*value)
            corners.append(placeOf(index, *share));
    }
    return corners;
}

void ShareChart::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPointSizeF(0.9 * QFontInfo(small).pointSizeF());
    painter.setFont(small);
    if (m_current >= 0 && m_current < m_points.size()) {
        const double half = std::min(slotWidth(), 5.0 * fontMetrics().height()) / 2;
        const double top = plot().top() - 6;
        painter.setPen(Qt::NoPen);
        painter.setBrush(desk::blueTint);
        painter.drawRoundedRect(QRectF(placeOf(m_current, 0).x() - half, top, 2 * half, height() - top), 5,
                                5);
    }
    drawAxes(painter);
    if (m_shape == Shape::Columns)
        drawColumns(painter);
    else
        drawLines(painter);
    drawLegend(painter);
}

void ShareChart::drawAxes(QPainter &painter) const
{
    const QRectF area = plot();
    const double unit = fontMetrics().height();
    for (const double share : {0.0, missedBelow, 1.0}) {
        const double y = std::round(placeOf(0, share).y()) + 0.5;
        painter.setPen(share == 0 ? desk::edge : desk::line);
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        painter.setPen(desk::muted);
        painter.drawText(QRectF(0, y - unit / 2, area.left() - unit / 3, unit),
                         Qt::AlignRight | Qt::AlignVCenter, ReportCell{share}.text());
    }
    double free = 0;
    for (int index = 0; index < m_points.size(); ++index) {
        const double room = painter.fontMetrics().horizontalAdvance(m_points[index].label) + unit / 2;
        const QRectF box(placeOf(index, 0).x() - room / 2, height() - 1.2 * unit, room, 1.2 * unit);
        if (box.left() >= free && box.right() <= width() + unit / 4) {
            painter.drawText(box, Qt::AlignCenter, m_points[index].label);
            free = box.right();
        }
    }
}

void ShareChart::drawColumns(QPainter &painter) const
{
    const double half = std::min(0.66 * slotWidth(), 3.5 * fontMetrics().height()) / 2;
    const double floor = plot().bottom();
    painter.setPen(Qt::NoPen);
    for (int index = 0; index < m_points.size(); ++index) {
        const std::optional<double> share = m_points[index].share;
        if (!share)
            continue;
        const QPointF top = placeOf(index, *share);
        painter.setBrush(inkOfShare(*share));
        // A sliver tells "nobody was right" from "nobody answered".
        painter.drawRoundedRect(
            QRectF(QPointF(top.x() - half, std::min(top.y(), floor - 3)), QPointF(top.x() + half, floor)), 3,
            3);
    }
}

void ShareChart::drawLines(QPainter &painter) const
{
    const QRectF area = plot();
    const QPolygonF own = lineThrough(&ChartPoint::share);
    if (own.size() > 1) {
        QLinearGradient wash(area.topLeft(), area.bottomLeft());
        QColor tint = desk::blue;
        tint.setAlpha(45);
        wash.setColorAt(0, tint);
        tint.setAlpha(0);
        wash.setColorAt(1, tint);
        painter.setPen(Qt::NoPen);
        painter.setBrush(wash);
        painter.drawPolygon(QPolygonF(own) << QPointF(own.last().x(), area.bottom())
                                           << QPointF(own.first().x(), area.bottom()));
    }
    QPolygonF reference = lineThrough(&ChartPoint::reference);
    if (reference.size() == 1)
        reference = QList{reference.first() - QPointF(16, 0), reference.first() + QPointF(16, 0)};
    painter.setPen(referencePen());
    painter.drawPolyline(reference);
    painter.setPen(QPen(desk::blue, 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(own);

    const double radius = std::clamp(slotWidth() / 3, 2.5, 5.0);
    for (int index = 0; index < m_points.size(); ++index) {
        const ChartPoint &point = m_points[index];
        if (point.isAbsent)
            drawCross(painter, placeOf(index, 0) + QPointF(0, 0.7 * fontMetrics().height()));
        if (point.share) {
            painter.setPen(QPen(desk::card, 1.5));
            painter.setBrush(inkOfShare(*point.share));
            painter.drawEllipse(placeOf(index, *point.share), radius, radius);
        }
    }
}

void ShareChart::drawLegend(QPainter &painter) const
{
    const double unit = fontMetrics().height();
    double end = plot().right();
    // Writes one entry, from the right, and gives the centre of its sample.
    const auto entry = [&](const QString &text) {
        const double length = painter.fontMetrics().horizontalAdvance(text);
        painter.setPen(desk::muted);
        painter.drawText(QRectF(end - length, 0, length + 1, unit), Qt::AlignVCenter, text);
        end -= length + 2 * unit;
        return QPointF(end + 1.3 * unit, unit / 2);
    };
    if (std::ranges::any_of(m_points, &ChartPoint::isAbsent))
        drawCross(painter, entry(Report::absent()));
    if (!lineThrough(&ChartPoint::reference).isEmpty()) {
        const QPointF centre = entry(tr("class average"));
        painter.setPen(referencePen());
        painter.drawLine(centre - QPointF(0.8 * unit, 0), centre + QPointF(0.4 * unit, 0));
    }
    const QPointF centre = entry(tr("below %1").arg(ReportCell{missedBelow}.text()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(inkOfShare(0));
    painter.drawEllipse(centre, 4.5, 4.5);
    painter.setPen(desk::ink);
    if (const QString caption = tr("Share right"); painter.fontMetrics().horizontalAdvance(caption) < end)
        painter.drawText(QRectF(0, 0, end, unit), Qt::AlignVCenter, caption);
}

bool ShareChart::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), asToolTip(m_points.value(indexAt(help->x())).wording), this);
    return true;
}

void ShareChart::mousePressEvent(QMouseEvent *event)
{
    if (const int index = indexAt(event->position().x()); index >= 0)
        Q_EMIT picked(index);
}

} // namespace hotseat
