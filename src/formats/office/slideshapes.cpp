#include "formats/office/slideshapes.h"

#include "formats/equations/omml.h"
#include "formats/markup/document.h"
#include "formats/office/slidecues.h"
#include "formats/plaintext.h"
#include "formats/sizelimits.h"

#include <QTransform>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr int slideListLevels = 9;

void applyFill(const MarkupNode &fill, Standouts mark, TextStyle &style)
{
    style.setColour(mark, fill[u"srgbclr"].attribute(u"val").toUInt(nullptr, 16));
    if (fill[u"schemeclr"].attribute(u"val").startsWith(u"accent"))
        style.set(mark, true);
}

TextStyle styleOfRun(const MarkupNode &properties)
{
    const auto isOn = [&](QStringView name) {
        const QString value = properties.attribute(name);
        return !value.isEmpty() && !meansOff(value);
    };
    const int height = properties.attribute(u"baseline").remove(u'%').toInt();
    TextStyle style{.script = height > 0 ? Script::Super : height < 0 ? Script::Sub : Script::Normal};
    style.set(standout::bold, isOn(u"b"));
    style.set(standout::italic, isOn(u"i"));
    style.set(standout::underline, isOn(u"u"));
    style.set(standout::code, isCodeFont(properties[u"latin"].attribute(u"typeface")));
    applyFill(properties[u"solidfill"], standout::colour, style);
    applyFill(properties[u"highlight"], standout::highlight, style);
    return style;
}

void appendRuns(const MarkupNode &parent, StyledText &text)
{
    for (const MarkupNode &child : parent.children) {
        if (child.name == u"r" || child.name == u"fld")
            text.append(child[u"t"].allText(), styleOfRun(child[u"rpr"]));
        else if (child.name == u"br")
            text.append(u"\n");
        else if (child.name == u"omath")
            text.append(Inset{{equationOfOmml(child).latex, {}, true}});
        else if (child.name != u"fallback")
            appendRuns(child, text);
    }
}

/// From a scheme such as "alphaLcParenR" or "arabicPeriod".
QString automaticLabel(const QString &scheme, int number)
{
    const QChar letter = scheme.startsWith(u"alpha") ? u'a' : scheme.startsWith(u"roman") ? u'i' : u'1';
    const QString label = listLabel(number, scheme.contains(u"Uc") ? letter.toUpper() : letter);
    if (scheme.endsWith(u"ParenBoth"))
        return u'(' + label + u')';
    return label + (scheme.endsWith(u"ParenR") ? u')' : u'.');
}

const MarkupNode *bulletIn(const MarkupNode &properties)
{
    for (const QStringView name : {u"bunone", u"buautonum", u"buchar", u"bublip"}) {
        if (properties[name].exists())
            return &properties[name];
    }
    return nullptr;
}

/// `listStyles` say what a paragraph's bullet is when it does not, the nearest first.
QList<SlideParagraph> paragraphsOf(const MarkupNode &body, const QList<const MarkupNode *> &listStyles,
                                   const std::function<Standouts(int)> &marksOf)
{
    int index = -1;
    QList<SlideParagraph> paragraphs;
    QList<std::pair<QString, int>> counts; // By level, with the numbering that is being counted.
    for (const MarkupNode &node : body.children) {
        SlideParagraph paragraph{
            .level = std::clamp(node[u"ppr"].attribute(u"lvl").toInt(), 0, slideListLevels - 1)};
        if (node.name != u"p")
            continue;
        ++index;
        appendRuns(node, paragraph.text);
        if (isBlank(paragraph.text.text))
            continue;
        if (const Standouts marks = marksOf(index))
            paragraph.text.addMarks(marks);
        paragraph.link = node.first(u"hlinkclick").attribute(u"id");
        const MarkupNode *bullet = bulletIn(node[u"ppr"]);
        for (const MarkupNode *styles : listStyles)
            bullet = bullet ? bullet : bulletIn((*styles)[u"lvl%1ppr"_s.arg(paragraph.level + 1)]);
        counts.resize(paragraph.level + 1);
        auto &[numbering, count] = counts.last();
        if (bullet && bullet->name == u"buautonum") {
            const int start = std::clamp(bullet->attribute(u"startat").toInt(), 1, limits::items);
            const QString scheme = bullet->attribute(u"type");
            const QString own = scheme + QString::number(start);
            count = std::exchange(numbering, own) == own ? count + 1 : start;
            paragraph.label = automaticLabel(scheme, count);
        } else {
            numbering.clear();
            paragraph.label = bullet && bullet->name != u"bunone" ? u"•"_s : QString();
        }
        paragraphs.append(paragraph);
    }
    return paragraphs;
}

QList<QList<StyledText>> rowsOfTable(const MarkupNode &table)
{
    QList<QList<StyledText>> rows;
    for (const MarkupNode *row : table.all(u"tr")) {
        rows.append(QList<StyledText>());
        for (const MarkupNode *cell : row->all(u"tc")) {
            StyledText text;
            TextStyle ground;
            applyFill((*cell)[u"tcpr"][u"solidfill"], standout::shade, ground);
            for (const SlideParagraph &paragraph :
                 paragraphsOf((*cell)[u"txbody"], {}, [&](int) { return ground.marks; })) {
                text.append(paragraph.label.isEmpty() ? u"\n"_s : u"\n%1\t"_s.arg(paragraph.label));
                text.append(paragraph.text);
            }
            rows.last().append(text.trimmed());
        }
    }
    return rows;
}

QRectF boxIn(const MarkupNode &transform, QStringView corner = u"off", QStringView size = u"ext")
{
    const auto value = [&](QStringView child, QStringView name) {
        return double(transform[child].attribute(name).toInt());
    };
    return {value(corner, u"x"), value(corner, u"y"), value(size, u"cx"), value(size, u"cy")};
}

QString placeholderType(const MarkupNode &placeholder)
{
    const QString type = placeholder.attribute(u"type");
    return placeholder.exists() && (type.isEmpty() || type == u"obj") ? u"body"_s : type;
}

class ShapeCollector
{
public:
    ShapeCollector(const MarkupNode &slide, const MarkupNode &layout, const MarkupNode &master)
        : m_master(master)
        , m_cues(slide)
    {
        for (const MarkupNode *shape : layout.all(u"sp"))
            m_onLayout.insert(keyOf(shape->first(u"ph")), shape);
        for (const MarkupNode *shape : master.all(u"sp"))
            m_onMaster.insert(placeholderType(shape->first(u"ph")), shape);
    }

    void collect(const MarkupNode &group, const QTransform &toSlide)
    {
        for (const MarkupNode &node : group.children) {
            if (node.name == u"grpsp")
                collect(node, placingOf(node[u"grpsppr"][u"xfrm"]) * toSlide);
            else if (node.name == u"alternatecontent")
                collect(node[u"choice"], toSlide);
            else if (node.name == u"sp" || node.name == u"pic" || node.name == u"graphicframe")
                add(node, toSlide);
        }
    }

    QList<SlideShape> shapes;

private:
    static QString keyOf(const MarkupNode &placeholder)
    {
        const QString index = placeholder.attribute(u"idx");
        return index.isEmpty() ? placeholderType(placeholder) : index;
    }

    /// A group's shapes have coordinates of their own.
    static QTransform placingOf(const MarkupNode &transform)
    {
        const QRectF outer = boxIn(transform);
        const QRectF inner = boxIn(transform, u"choff", u"chext");
        if (inner.isEmpty())
            return {};
        return QTransform::fromTranslate(outer.x(), outer.y())
            .scale(outer.width() / inner.width(), outer.height() / inner.height())
            .translate(-inner.x(), -inner.y());
    }

    void add(const MarkupNode &node, const QTransform &toSlide)
    {
        const MarkupNode &placeholder = node.first(u"ph");
        SlideShape shape{placeholderType(placeholder)};
        QList<const MarkupNode *> models{&node};
        if (placeholder.exists())
            models << m_onLayout.value(keyOf(placeholder)) << m_onMaster.value(shape.placeholder);
        models.removeAll(nullptr);
        QList<const MarkupNode *> listStyles;
        for (const MarkupNode *model : std::as_const(models)) {
            listStyles.append(&(*model)[u"txbody"][u"lststyle"]);
            if (shape.box.isNull())
                shape.box = toSlide.mapRect(boxIn(model->first(u"xfrm")));
        }
        if (shape.placeholder == u"body")
            listStyles.append(&m_master[u"txstyles"][u"bodystyle"]);
        const MarkupNode &identity = node.first(u"cnvpr");
        TextStyle ground;
        applyFill(node[u"sppr"][u"solidfill"], standout::shade, ground);
        shape.paragraphs = paragraphsOf(node[u"txbody"], listStyles, [&](int paragraph) {
            return static_cast<Standouts>(ground.marks
                                          | m_cues.marksOf(identity.attribute(u"id"), paragraph));
        });
        for (SlideParagraph &paragraph : shape.paragraphs) {
            if (paragraph.link.isEmpty())
                paragraph.link = identity[u"hlinkclick"].attribute(u"id");
        }
        shape.tableRows = rowsOfTable(node.first(u"tbl"));
        if (node.name != u"sp") {
            shape.altText = identity.attribute(u"descr");
            shape.mediaLink =
                node.first(u"audiofile").attribute(u"link") + node.first(u"videofile").attribute(u"link")
                + node.first(u"chart").attribute(u"id") + node.first(u"relids").attribute(u"dm");
            if (shape.mediaLink.isEmpty())
                shape.mediaLink = node.first(u"blip").attribute(u"embed");
        }
        if (!shape.paragraphs.isEmpty() || !shape.tableRows.isEmpty() || !shape.mediaLink.isEmpty())
            shapes.append(shape);
    }

    const MarkupNode &m_master;
    SlideCues m_cues;
    QHash<QString, const MarkupNode *> m_onLayout;
    QHash<QString, const MarkupNode *> m_onMaster;
};

/// From the top down, and shapes that stand side by side from the left.
void sortForReading(QList<SlideShape> &shapes)
{
    std::ranges::stable_sort(shapes, {}, [](const SlideShape &shape) { return shape.box.top(); });
    for (auto start = shapes.begin(); start != shapes.end();) {
        const QRectF first = start->box;
        const auto end = std::find_if(start + 1, shapes.end(), [&](const SlideShape &shape) {
            return std::abs(shape.box.center().y() - first.center().y()) * 2
                   >= std::min(shape.box.height(), first.height());
        });
        std::ranges::stable_sort(start, end, {}, [](const SlideShape &shape) { return shape.box.left(); });
        start = end;
    }
}

} // namespace

QList<SlideShape> shapesOfSlide(const MarkupNode &slide, const MarkupNode &layout, const MarkupNode &master)
{
    ShapeCollector collector(slide, layout, master);
    collector.collect(slide[u"csld"][u"sptree"], {});
    sortForReading(collector.shapes);
    return collector.shapes;
}

} // namespace hotseat
