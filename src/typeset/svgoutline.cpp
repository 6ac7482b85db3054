#include "typeset/svgoutline.h"

#include "typeset/lettering.h"
#include "typeset/svgpath.h"

#include <QTransform>
#include <QXmlStreamReader>

namespace hotseat {

namespace {

constexpr qreal unitsPerEm = 1000;
/// MathJax's style sheet gives it to the lines and frames of tables.
constexpr qreal ruleThickness = 70;

class Attributes
{
public:
    explicit Attributes(const QXmlStreamReader &reader)
        : m_all(reader.attributes())
    {
    }

    QStringView text(const char *name) const { return m_all.value(QLatin1StringView(name)); }
    bool has(const char *name) const { return !text(name).isEmpty(); }
    qreal number(const char *name) const { return svgNumbers(text(name)).value(0); }
    QPointF point(const char *x, const char *y) const { return {number(x), number(y)}; }
    QRectF box() const { return {point("x", "y"), QSizeF(number("width"), number("height"))}; }

    QRectF viewBox() const
    {
        const QList<qreal> numbers = svgNumbers(text("viewBox"));
        return {numbers.value(0), numbers.value(1), numbers.value(2), numbers.value(3)};
    }

private:
    QXmlStreamAttributes m_all;
};

QTransform transformOf(QStringView steps)
{
    QTransform transform;
    for (const QStringView step : steps.tokenize(u')', Qt::SkipEmptyParts)) {
        const qsizetype bracket = step.indexOf(u'(');
        const QStringView name = step.left(bracket).trimmed();
        const QList<qreal> n = svgNumbers(step.mid(bracket + 1));
        if (name == u"translate")
            transform.translate(n.value(0), n.value(1));
        else if (name == u"scale")
            transform.scale(n.value(0), n.value(1, n.value(0)));
        else if (name == u"rotate")
            transform.translate(n.value(1), n.value(2))
                .rotate(n.value(0))
                .translate(-n.value(1), -n.value(2));
        else if (name == u"matrix" && n.size() == 6)
            transform = QTransform(n[0], n[1], n[2], n[3], n[4], n[5]) * transform;
    }
    return transform;
}

QPainterPath stroked(const QPainterPath &path, const Attributes &attributes)
{
    const QStringView style = attributes.text("style");
    const qsizetype inStyle = style.indexOf(u"stroke-width");
    QPainterPathStroker stroker;
    stroker.setWidth(attributes.has("stroke-width") ? attributes.number("stroke-width")
                     : inStyle >= 0                 ? svgNumbers(style.mid(inStyle)).value(0)
                                                    : ruleThickness);
    stroker.setCapStyle(Qt::FlatCap);
    stroker.setJoinStyle(Qt::MiterJoin);
    const QRectF reach = path.controlPointRect();
    const bool isBroken = attributes.text("class").contains(u"mjx-d") || attributes.has("stroke-dasharray");
    // A formula with longer lines is refused anyway, and their dashes could fill the memory first.
    if (isBroken && reach.width() + reach.height() < 1000 * unitsPerEm)
        stroker.setDashPattern({2, 2});
    return stroker.createStroke(path);
}

QPainterPath shapeOf(QStringView element, const Attributes &attributes)
{
    QPainterPath path;
    if (element == u"path") {
        path = pathOfSvgData(attributes.text("d"));
    } else if (element == u"polygon") {
        path = pathOfSvgData(QString(u'M' + attributes.text("points").toString() + u'Z'));
    } else if (element == u"rect") {
        path.addRoundedRect(attributes.box(), attributes.number("rx"), attributes.number("rx"));
    } else if (element == u"ellipse") {
        path.addEllipse(attributes.point("cx", "cy"), attributes.number("rx"), attributes.number("ry"));
    } else if (element == u"line") {
        path.moveTo(attributes.point("x1", "y1"));
        path.lineTo(attributes.point("x2", "y2"));
    }
    const bool isLine =
        element == u"line" || attributes.text("fill") == u"none" || attributes.has("data-frame");
    return isLine ? stroked(path, attributes) : path;
}

/// Shapes that run opposite ways would cut holes in each other where they overlap.
QPainterPath clockwise(const QPainterPath &shape)
{
    qreal area = 0;
    QPointF start;
    for (int at = 0; at < shape.elementCount(); ++at) {
        const QPainterPath::Element element = shape.elementAt(at);
        if (element.isMoveTo()) {
            start = element;
            continue;
        }
        const QPointF from = QPointF(shape.elementAt(at - 1)) - start;
        const QPointF to = QPointF(element) - start;
        area += from.x() * to.y() - to.x() * from.y();
    }
    return area < 0 ? shape.toReversed() : shape;
}

/// Where an element's children go, in the units of the whole picture.
struct Frame {
    QTransform transform;
    std::optional<QRectF> clip;
    bool isSpace = false;
};

Frame frameInside(const Frame &outer, QStringView element, const Attributes &attributes)
{
    Frame frame{transformOf(attributes.text("transform")) * outer.transform, outer.clip,
                attributes.text("data-mml-node") == u"mspace"};
    const QRectF view = attributes.viewBox();
    if (element != u"svg" || view.isEmpty())
        return frame;
    // This is how the middle of a tall bracket or a long arrow is cut to length.
    const QRectF box = attributes.box();
    const QRectF clip = frame.transform.mapRect(box);
    frame.clip = clip & outer.clip.value_or(clip);
    frame.transform.translate(box.x(), box.y())
        .scale(box.width() / view.width(), box.height() / view.height())
        .translate(-view.x(), -view.y());
    return frame;
}

QPainterPath placed(const QPainterPath &shape, const Frame &frame)
{
    const QPainterPath mapped = frame.transform.map(shape);
    if (!frame.clip)
        return clockwise(mapped);
    QPainterPath window;
    window.addRect(*frame.clip);
    return clockwise(mapped.intersected(window));
}

/// TeX lets ink stand outside its box, where it would be cut off or run into the text.
Formula boxed(const QPainterPath &ink, const QRectF &view)
{
    const QRectF reach = ink.boundingRect();
    const qreal left = std::min(0.0, reach.left());
    Formula formula{QTransform::fromScale(1 / unitsPerEm, 1 / unitsPerEm).translate(-left, 0).map(ink),
                    (std::max(view.right(), reach.right()) - left) / unitsPerEm,
                    std::max({0.0, -view.top(), -reach.top()}) / unitsPerEm,
                    std::max({0.0, view.bottom(), reach.bottom()}) / unitsPerEm};
    formula.outline.setFillRule(Qt::WindingFill);
    return formula;
}

} // namespace

std::optional<Formula> formulaOfSvg(const QString &svg)
{
    QXmlStreamReader reader(svg);
    // An infinite length is written as a word.
    if (!reader.readNextStartElement() || svgNumbers(Attributes(reader).text("viewBox")).size() != 4)
        return {};
    const QRectF view = Attributes(reader).viewBox();

    QPainterPath ink;
    QList<Frame> frames(1);
    while (!reader.atEnd() && !frames.isEmpty()) {
        reader.readNext();
        if (reader.isEndElement())
            frames.removeLast();
        if (!reader.isStartElement())
            continue;
        const Attributes attributes(reader);
        Frame frame = frameInside(frames.last(), reader.name(), attributes);
        if (reader.name() == u"text") {
            frame.transform.scale(unitsPerEm, -unitsPerEm);
            ink.addPath(
                placed(lettering(reader.readElementText(), attributes.text("data-variant")).outline, frame));
        } else {
            // A \rule is a space with a background.
            if (!attributes.has("data-bgcolor") || frames.last().isSpace)
                ink.addPath(placed(shapeOf(reader.name(), attributes), frame));
            frames.append(frame);
        }
    }
    if (reader.hasError())
        return {};
    return boxed(ink, view);
}

} // namespace hotseat
