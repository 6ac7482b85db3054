#include "ui/desk/deskicon.h"

#include "typeset/svgpath.h"
#include "ui/desk/deskcolours.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>

namespace hotseat {

namespace {

constexpr double glyphGrid = 24;

/// SVG path data, to be stroked.
QStringView strokesOf(Glyph glyph)
{
    using enum Glyph;
    switch (glyph) {
    case Add:
        return u"M12 5V19M5 12H19";
    case Archive:
        return u"M3 4H21V9H3ZM5 9V20H19V9M10 13H14";
    case Back:
        return u"M20 12H5M11 6L5 12L11 18";
    case Camera:
        return u"M3 8H7L9 5H15L17 8H21V19H3ZM9 13A3 3 0 0 0 15 13A3 3 0 0 0 9 13";
    case Card:
        return u"M4 4H20V20H4ZM8 8H12V12H8ZM12 12H16V16H12Z";
    case Chart:
        return u"M4 4V20H20M9 16V12M13.5 16V7M18 16V10";
    case Check:
        return u"M5 13L10 18L19 7";
    case ClockFace:
        return u"M3 12A9 9 0 0 0 21 12A9 9 0 0 0 3 12M12 7V12L15 14";
    case Close:
        return u"M6 6L18 18M18 6L6 18";
    case Copy:
        return u"M9 9H20V20H9ZM5 15H4V4H15V5";
    case Cut:
        return u"M8 15L17 3M16 15L7 3M3 18A3 3 0 0 0 9 18A3 3 0 0 0 3 18M15 18A3 3 0 0 0 21 18A3 3 0 0 0 15 "
               u"18";
    case Down:
        return u"M12 5V19M6 13L12 19L18 13";
    case Edit:
        return u"M4 20L5 15L16 4L20 8L9 19ZM13.5 6.5L17.5 10.5";
    case Export:
        return u"M12 15V4M7.5 8L12 3.5L16.5 8M4 14V20H20V14";
    case Eye:
        return u"M2 12C7 3.5 17 3.5 22 12C17 20.5 7 20.5 2 12ZM9.5 12A2.5 2.5 0 0 0 14.5 12A2.5 2.5 0 0 0 "
               u"9.5 12";
    case Home:
        return u"M4 11L12 4L20 11V20H15V14H9V20H4Z";
    case Homework:
        return u"M5 21V11C5 4.5 19 4.5 19 11V21ZM9.5 6V3H14.5V6M9 21V15H15V21M9 11H15";
    case Import:
        return u"M12 4V15M7.5 11L12 15.5L16.5 11M4 14V20H20V14";
    case Merge:
        return u"M5 20C5 14 12 16 12 10V4M19 20C19 14 12 16 12 10M8 7.5L12 3.5L16 7.5";
    case Next:
        return u"M4 12H19M13 6L19 12L13 18";
    case Paste:
        return u"M8 5H5V21H19V5H16M8 3H16V7H8Z";
    case Pause:
        return u"M8.5 5V19M15.5 5V19";
    case People:
        return u"M5.5 8A3.5 3.5 0 0 0 12.5 8A3.5 3.5 0 0 0 5.5 8M2.5 20C2.5 13 15.5 13 15.5 20M16 4.6C19.5 "
               u"5.5 19.5 10.5 16 11.4M18.5 15C20.5 16 21.5 17.5 21.5 20";
    case Person:
        return u"M8 8A4 4 0 0 0 16 8A4 4 0 0 0 8 8M4.5 20.5C4.5 13.5 19.5 13.5 19.5 20.5";
    case Phone:
        return u"M7 3H17V21H7ZM11 17.5H13";
    case Landscape:
        return u"M3 5H21V19H3ZM3 17L9 10.5L14 16L16.5 13.5L21 18M16 9V9.1";
    case Play:
        return u"M7 4.5L19 12L7 19.5Z";
    case Print:
        return u"M7 9V3H17V9M7 17H3V9H21V17H17M7 14H17V21H7Z";
    case Questions:
        return u"M3 12A9 9 0 0 0 21 12A9 9 0 0 0 3 12M9.3 9.5C9.5 6.2 14.7 6.3 14.7 9.6C14.7 11.6 12 11.5 12 "
               u"13.6M12 16.8V17";
    case Quiz:
        return u"M3.5 6.5L5.5 8.5L9 4.5M13 6.5H21M3.5 16.5L5.5 18.5L9 14.5M13 16.5H21M13 11.5H18";
    case Redo:
        return u"M16 4L20 8L16 12M20 8H10A5.5 5.5 0 0 0 10 19H15";
    case Remove:
        return u"M4 7H20M9 7V4H15V7M6 7L7 20H17L18 7M10.3 11V16M13.7 11V16";
    case Search:
        return u"M4 10.5A6.5 6.5 0 0 0 17 10.5A6.5 6.5 0 0 0 4 10.5M15.5 15.5L20 20";
    case Shuffle:
        return u"M3 7C12 7 10 17 20 17M3 17C12 17 10 7 20 7M17.5 4L20.5 7L17.5 10M17.5 14L20.5 17L17.5 20";
    case Loudspeaker:
        return u"M3 9.5H7L12 5V19L7 14.5H3ZM15.5 9C17 10.5 17 13.5 15.5 15M18.5 6C22 9 22 15 18.5 18";
    case Stage:
        return u"M3 4H21V16H3ZM12 16V20M8 20H16";
    case Undo:
        return u"M8 4L4 8L8 12M4 8H14A5.5 5.5 0 0 1 14 19H9";
    case Up:
        return u"M12 19V5M6 11L12 5L18 11";
    case Warning:
        return u"M12 4L21.5 20H2.5ZM12 10V14M12 17V17.1";
    }
    return {};
}

bool pointsAlongText(Glyph glyph)
{
    return glyph == Glyph::Back || glyph == Glyph::Next || glyph == Glyph::Undo || glyph == Glyph::Redo;
}

class GlyphEngine : public QIconEngine
{
public:
    explicit GlyphEngine(Glyph glyph)
        : m_glyph(glyph)
    {
    }

    QIconEngine *clone() const override { return new GlyphEngine(m_glyph); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        drawGlyph(*painter, m_glyph, rect,
                  mode == QIcon::Disabled   ? desk::edge
                  : mode == QIcon::Selected ? desk::card
                                            : desk::ink);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Glyph m_glyph;
};

} // namespace

QIcon deskIcon(Glyph glyph)
{
    QIcon icon(new GlyphEngine(glyph));
    icon.setIsMask(true);
    return icon;
}

void drawGlyph(QPainter &painter, Glyph glyph, const QRectF &box, const QColor &colour)
{
    const double scale = std::min(box.width(), box.height()) / glyphGrid;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    painter.scale(pointsAlongText(glyph) && QGuiApplication::isRightToLeft() ? -scale : scale, scale);
    painter.translate(-glyphGrid / 2, -glyphGrid / 2);
    painter.strokePath(pathOfSvgData(strokesOf(glyph)),
                       QPen(colour, 1.9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

} // namespace hotseat
