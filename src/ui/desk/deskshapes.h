#pragma once

#include <QStyleOption>

/// What DeskStyle draws.
namespace hotseat::desk {

enum class Role { None, Primary, Danger, Tab, Title, Heading, Muted, Warning, Card, Band };

Role roleOf(const QWidget *widget);
/// Of a button's text and icon.
QColor inkOf(const QStyleOption &button, Role role);
/// A line drawing takes the colour; any other icon stays as it is.
QIcon tinted(const QIcon &icon, const QSize &size, const QColor &colour);

void drawBox(QPainter &painter, const QRectF &box, const QBrush &fill, const QPen &outline,
             double radius = 7);
void drawButton(QPainter &painter, const QStyleOption &option, Role role);
void drawToolButton(QPainter &painter, const QStyleOption &option);
void drawField(QPainter &painter, const QStyleOption &option, const QBrush &fill);
void drawCheckBox(QPainter &painter, const QStyleOption &option);
void drawRadioButton(QPainter &painter, const QStyleOption &option);
void drawHeaderSection(QPainter &painter, const QStyleOption &option);
void drawTab(QPainter &painter, const QStyleOption &option);
void drawChevron(QPainter &painter, const QPointF &centre, Qt::ArrowType direction, const QColor &colour);

} // namespace hotseat::desk
