#include "ui/stage/titlecard.h"

#include "ui/look/avatarpainter.h"
#include "ui/look/fittedtext.h"
#include "ui/look/showart.h"
#include "ui/look/showpainter.h"
#include "ui/widgets/captionstrip.h"

#include <QPainterPath>

namespace hotseat {

namespace {

constexpr qsizetype mostPrizesCounted = 15;

void drawRays(QPainter &painter, const QPointF &centre, double reach, const QColor &colour, int rays)
{
    const QRectF circle(centre - QPointF(reach, reach), QSizeF(reach, reach) * 2);
    constexpr int wholeTurn = 360 * 16;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (int ray = 0; ray < rays; ++ray)
        painter.drawPie(circle, wholeTurn / 4 + (4 * ray - 1) * wholeTurn / (4 * rays),
                        wholeTurn / (2 * rays));
}

} // namespace

TitleCard::Pictures TitleCard::draw() const
{
    const QRect box = band(608, 138, 820).toRect();
    Pictures pictures{canvas(size, QImage::Format_RGB32), {}, box.topLeft()};
    ShowPainter painter(&pictures.card, look, size.width(), direction);
    drawSet(painter);
    drawWords(painter);
    drawCast(painter);
    painter.end();
    for (const QString &prize : scene.prizes.last(std::min(scene.prizes.size(), mostPrizesCounted))) {
        QImage &picture =
            pictures.prizes.emplace_back(canvas(box.size(), QImage::Format_ARGB32_Premultiplied));
        ShowPainter artist(&picture, look, box.width(), direction);
        drawFitted(artist, QRect({}, box.size()), prize, look.font(104, QFont::Black), look.theme.gold.text);
    }
    return pictures;
}

QImage TitleCard::canvas(QSize of, QImage::Format format) const
{
    QImage image(of * pixelRatio, format);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    return image;
}

QRectF TitleCard::band(double top, double height, double width) const
{
    const QPointF centre = QRectF({}, QSizeF(size)).center();
    return {centre + QPointF(-width / 2, top - designSize.height() / 2.0) * look.scale,
            QSizeF(width, height) * look.scale};
}

void TitleCard::drawSet(ShowPainter &painter) const
{
    const int toGo = scene.questionsToGo;
    const Lighting &light = painter.theme().lighting.at(toGo == 0   ? light::finale
                                                        : toGo == 1 ? light::lastQuestion
                                                                    : light::homeStretch);
    const QPointF centre = band(250, 220).center();
    painter.fillRect(QRect({}, size), light.middle);
    drawRays(painter, centre, size.width() + size.height(),
             withAlpha(light.beam, light.beam.alphaF() * (toGo == 0 ? 2.6 : 1)), toGo == 0 ? 20 : 12);
    QRadialGradient dusk(centre, size.width() * 0.62);
    dusk.setStops({{0, light.centre}, {0.3, withAlpha(light.centre, 0.5)}, {1, withAlpha(light.edge, 0.92)}});
    painter.fillRect(QRect({}, size), dusk);
}

void TitleCard::drawWords(ShowPainter &painter) const
{
    const Theme &theme = look.theme;
    drawFitted(painter, band(36, 130), scene.title, look.font(96, QFont::Black), theme.text);
    // One lamp for each of the last three questions; those still to come are lit.
    for (int lamp = 0; lamp < 3 && !scene.isFinale(); ++lamp) {
        const QRectF box = band(176, 36, 36).translated(look.px(56) * (lamp - 1), 0);
        drawMark(painter, painter.mirrored(box), Mark::Diamond,
                 3 - lamp <= scene.questionsToGo ? theme.accent : theme.dimmed.outline);
    }
    drawFitted(painter, band(478, 64), scene.names, look.font(48, QFont::Bold), theme.text);
    drawFitted(painter, band(548, 42), scene.lead, look.font(28), theme.muted);
    const QPainterPath plate = lozenge(band(602, 150, 1000), look.px(90));
    drawGlow(painter, plate, theme.gold.bottom, look.px(12));
    drawPlate(painter, plate, theme.gold, look.px(3));
    CaptionStrip::draw(painter, band(784, 88), caption);
}

void TitleCard::drawCast(ShowPainter &painter) const
{
    const auto count = static_cast<int>(scene.avatars.size());
    const double pitch = std::min(240.0, 1440.0 / std::max(1, count));
    const double side = pitch * 0.92;
    for (int place = 0; place < count; ++place) {
        const QRectF box = painter.mirrored(
            band(470 - side, side, side).translated(look.px(pitch) * (place - (count - 1) / 2.0), 0));
        drawGlow(painter, rounded(box, box.width() / 2), painter.theme().gold.top, look.px(10));
        drawAvatar(painter, box, scene.avatars[place]);
        if (const double crown = box.width() / 2; scene.isFinale())
            drawCrown(painter, {box.center().x() - crown / 2, box.top() - crown * 0.72, crown, crown});
    }
}

} // namespace hotseat
