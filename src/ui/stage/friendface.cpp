#include "ui/stage/friendface.h"

#include "play/friends.h"
#include "ui/look/showpainter.h"

namespace hotseat {

namespace {

// Portraits are drawn in a box from -100 to 100, and keep their colours in every theme.
struct Colours {
    QRgb backdrop;
    QRgb skin;
    QRgb hair;
    QRgb clothes;
};

constexpr Colours palettes[] = {{0x8a5cc9, 0xf3c9a5, 0xeeeef5, 0x5b3a24},
                                {0x1f9fb5, 0x8d5a3b, 0x21160f, 0xf4f6ff},
                                {0x3f9e58, 0xdda572, 0x9a4a1c, 0xc9a45c},
                                {0xe8833a, 0xc68a5e, 0x1c1a26, 0xcc2f45}};
constexpr QRgb faceInk = 0x1b1530;

void oval(QPainter &painter, const QColor &colour, QPointF centre, double across, double down)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, across, down);
}

void outline(QPainter &painter, const QColor &colour, double width)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
}

void drawHead(QPainter &painter, const Colours &colours)
{
    oval(painter, colours.clothes, {0, 108}, 76, 56);
    oval(painter, QColor(colours.skin).darker(115), {0, 50}, 17, 20);
    oval(painter, colours.skin, {0, -2}, 45, 51);
    for (const double side : {-1.0, 1.0}) {
        oval(painter, colours.skin, {45 * side, 2}, 8, 11);
        oval(painter, faceInk, {17 * side, -4}, 4.5, 5.5);
        oval(painter, QColor(255, 90, 90, 50), {28 * side, 16}, 9, 6);
    }
    outline(painter, faceInk, 4);
    painter.drawArc(QRectF(-17, 8, 34, 25), 200 * 16, 140 * 16);
}

void drawAttributes(QPainter &painter, int character, const Colours &colours)
{
    if (character == 0) {
        for (const double side : {-1.0, 1.0}) {
            oval(painter, colours.hair, {43 * side, -24}, 15, 19);
            oval(painter, colours.hair, {11 * side, 17}, 14, 6);
            oval(painter, 0xffc247, {12 * side, 70}, 13, 9);
            outline(painter, faceInk, 3);
            painter.drawEllipse(QPointF(18 * side, -4), 14, 14);
        }
    } else if (character == 1) {
        oval(painter, colours.hair, {0, -44}, 44, 19);
        painter.fillPath(rounded({-44, -44, 88, 9}, 4), QColor(0xffc247));
        oval(painter, 0xbdf0ff, {-16, -40}, 14, 11);
        oval(painter, 0xbdf0ff, {16, -40}, 14, 11);
    } else if (character == 2) {
        painter.fillPath(rounded({-40, -76, 80, 52}, 26), QColor(colours.clothes));
        painter.fillRect(QRectF(-40, -48, 80, 10), QColor(0x4a3418));
        oval(painter, QColor(colours.clothes).lighter(112), {0, -32}, 70, 10);
    } else {
        painter.fillPath(rounded({-45, -66, 90, 44}, 22), QColor(colours.clothes));
        oval(painter, QColor(colours.clothes).darker(130), {22, -26}, 48, 8);
        outline(painter, Qt::white, 3);
        painter.drawPolyline(QPolygonF({{-20, 60}, {0, 84}, {20, 60}}));
        oval(painter, 0xffc247, {0, 86}, 9, 7);
    }
}

void drawTelephone(QPainter &painter)
{
    painter.fillRect(QRectF(-100, -100, 200, 200), QColor(0x3d5be0));
    painter.fillPath(rounded({-32, -58, 64, 116}, 12), Qt::white);
    painter.fillPath(rounded({-25, -46, 50, 82}, 4), QColor(faceInk));
    oval(painter, faceInk, {0, 47}, 5, 5);
    outline(painter, 0xffc247, 6);
    for (const int start : {-28, 152}) {
        for (const double radius : {54.0, 74.0})
            painter.drawArc(QRectF(-radius, -radius, 2 * radius, 2 * radius), start * 16, 56 * 16);
    }
}

} // namespace

void drawFriend(QPainter &painter, const QRectF &box, int character)
{
    const double size = std::min(box.width(), box.height());
    // A clip has hard edges, so the portrait is drawn apart and then used as a brush.
    QImage portrait(QSize(1, 1) * qRound(size * painter.device()->devicePixelRatioF() + 1),
                    QImage::Format_ARGB32_Premultiplied);
    QPainter artist(&portrait);
    artist.setRenderHint(QPainter::Antialiasing);
    artist.setWindow(-100, -100, 200, 200);
    if (character >= 0 && character < Friends::characters) {
        const Colours &colours = palettes[character];
        artist.fillRect(QRectF(-101, -101, 202, 202), QColor(colours.backdrop));
        if (character == 1)
            oval(artist, colours.hair, {0, -22}, 64, 60);
        if (character == 2)
            oval(artist, colours.hair, {0, 8}, 56, 54);
        drawHead(artist, colours);
        drawAttributes(artist, character, colours);
    } else {
        drawTelephone(artist);
    }
    artist.end();
    painter.save();
    painter.translate(box.center() - QPointF(size, size) / 2);
    painter.scale(size / portrait.width(), size / portrait.height());
    painter.setBrush(portrait);
    painter.setPen(Qt::NoPen);
    painter.drawEllipse(portrait.rect());
    painter.restore();
}

void FriendFace::setCharacter(int character)
{
    m_character = character;
    setAccessibleName(Friends::name(character));
    update();
}

void FriendFace::paintEvent(QPaintEvent *)
{
    ShowPainter painter(this);
    drawFriend(painter, rect(), m_character);
}

} // namespace hotseat
