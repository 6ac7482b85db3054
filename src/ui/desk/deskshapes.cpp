#include "ui/desk/deskshapes.h"

#include "ui/desk/deskcolours.h"
#include "ui/desk/deskicon.h"
#include "ui/look/theme.h"

#include <QAbstractButton>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace hotseat::desk {

namespace {

bool isOnBand(const QStyleOption &option)
{
    return option.palette.color(QPalette::Window) == navy;
}

bool isHovered(const QStyleOption &option)
{
    return option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
}

QPen outlineOf(const QStyleOption &option, const QColor &usual)
{
    if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange))
        return {isOnBand(option) ? onNavy : blue, 2};
    return {usual, 1};
}

/// The box of a check box or a radio button, filled while it is on. Gives its square.
QRectF drawIndicator(QPainter &painter, const QStyleOption &option, double roundness)
{
    const int side = std::min(option.rect.width(), option.rect.height());
    const QRect box = QStyle::alignedRect(option.direction, Qt::AlignCenter, {side, side}, option.rect);
    const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
    if (option.state.testFlag(QStyle::State_On))
        drawBox(painter, box, isEnabled ? blue : edge, Qt::NoPen, side * roundness);
    else
        drawBox(painter, box, isEnabled ? card : page,
                !isEnabled          ? edge
                : isHovered(option) ? blue
                                    : muted,
                side * roundness);
    return box;
}

} // namespace

Role roleOf(const QWidget *widget)
{
    using enum Role;
    static const QHash<QString, Role> roles{
        {u"primary"_s, Primary}, {u"danger"_s, Danger},   {u"tab"_s, Tab},
        {u"title"_s, Title},     {u"heading"_s, Heading}, {u"muted"_s, Muted},
        {u"card"_s, Card},       {u"band"_s, Band},       {u"warning"_s, Warning}};
    if (!widget)
        return None;
    const auto *box = qobject_cast<const QDialogButtonBox *>(widget->parent());
    // A message box asks before something is lost, so none of its answers is put forward.
    const bool completesForm =
        box && !box->window()->inherits("QMessageBox")
        && std::ranges::any_of(box->buttons(), [&](QAbstractButton *button) {
               return button == widget && box->buttonRole(button) == QDialogButtonBox::AcceptRole;
           });
    return roles.value(widget->property("role").toString(), completesForm ? Primary : None);
}

QColor inkOf(const QStyleOption &button, Role role)
{
    if (!button.state.testFlag(QStyle::State_Enabled))
        return button.palette.color(QPalette::Disabled, QPalette::ButtonText);
    if (role == Role::Primary || (role == Role::Tab && button.state.testFlag(QStyle::State_On)))
        return ink;
    return role == Role::Danger && !isOnBand(button) ? wrong : button.palette.color(QPalette::ButtonText);
}

QIcon tinted(const QIcon &icon, const QSize &size, const QColor &colour)
{
    if (!icon.isMask())
        return icon;
    QPixmap picture = icon.pixmap(size, qGuiApp->devicePixelRatio());
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(picture.rect(), colour);
    painter.end();
    QIcon coloured(picture);
    coloured.addPixmap(picture, QIcon::Disabled);
    return coloured;
}

void drawBox(QPainter &painter, const QRectF &box, const QBrush &fill, const QPen &outline, double radius)
{
    const double inset = outline.widthF() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    painter.setPen(outline);
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void drawButton(QPainter &painter, const QStyleOption &option, Role role)
{
    const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
    const bool isOn = option.state.testFlag(QStyle::State_On);
    const bool isDown = option.state.testFlag(QStyle::State_Sunken);
    if (isEnabled && (role == Role::Primary || (role == Role::Tab && isOn))) {
        const Plate plate = Theme::studio().gold;
        QLinearGradient shine(option.rect.topLeft(), option.rect.bottomLeft());
        shine.setStops(
            {{0, isDown ? plate.bottom : plate.top}, {1, isHovered(option) ? gold : plate.bottom}});
        drawBox(painter, option.rect, shine, outlineOf(option, plate.bottom.darker(110)));
        return;
    }
    const double pressure = isDown || isOn ? 0.18 : isHovered(option) ? 0.09 : 0;
    if (isOnBand(option))
        drawBox(painter, option.rect, withAlpha(onNavy, pressure),
                outlineOf(option, withAlpha(onNavy, role == Role::Tab ? 0 : 0.35)));
    else
        drawBox(painter, option.rect, isEnabled ? blend(card, blue, pressure) : page,
                outlineOf(option, isEnabled ? edge : line));
}

void drawToolButton(QPainter &painter, const QStyleOption &option)
{
    const bool isDown = option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On);
    drawBox(painter, option.rect, withAlpha(isOnBand(option) ? onNavy : blue, isDown ? 0.2 : 0.11),
            Qt::NoPen);
}

void drawField(QPainter &painter, const QStyleOption &option, const QBrush &fill)
{
    const QPen resting(option.state.testFlag(QStyle::State_Enabled) ? edge : line, 1);
    drawBox(painter, option.rect, fill,
            option.state.testFlag(QStyle::State_HasFocus) ? QPen(blue, 2) : resting, 6);
}

void drawCheckBox(QPainter &painter, const QStyleOption &option)
{
    const QRectF box = drawIndicator(painter, option, 0.25);
    if (option.state.testFlag(QStyle::State_On))
        drawGlyph(painter, Glyph::Check, box, card);
}

void drawRadioButton(QPainter &painter, const QStyleOption &option)
{
    const QRectF box = drawIndicator(painter, option, 0.5);
    const double ring = box.width() * 0.3;
    if (option.state.testFlag(QStyle::State_On))
        drawBox(painter, box.adjusted(ring, ring, -ring, -ring), card, Qt::NoPen, ring);
}

void drawHeaderSection(QPainter &painter, const QStyleOption &option)
{
    const QRect &box = option.rect;
    painter.fillRect(box, blend(card, page, 0.7));
    painter.fillRect(box.left(), box.bottom(), box.width(), 1, line);
    painter.fillRect(
        QStyle::visualRect(option.direction, box, {box.right(), box.top() + 6, 1, box.height() - 12}), line);
}

void drawTab(QPainter &painter, const QStyleOption &option)
{
    const QRect &box = option.rect;
    if (isHovered(option))
        drawBox(painter, box.adjusted(2, 2, -2, -4), withAlpha(blue, 0.09), Qt::NoPen);
    if (option.state.testFlag(QStyle::State_Selected))
        drawBox(painter, QRect(box.left() + 6, box.bottom() - 3, box.width() - 12, 3), blue, Qt::NoPen, 1);
}

void drawChevron(QPainter &painter, const QPointF &centre, Qt::ArrowType direction, const QColor &colour)
{
    const double drop = direction == Qt::UpArrow ? -1.8 : 1.8;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QPolygonF({QPointF(-3.6, -drop), QPointF(0, drop), QPointF(3.6, -drop)}).translated(centre));
    painter.restore();
}

} // namespace hotseat::desk
