#include "formats/office/wordstyles.h"

#include "formats/markup/document.h"
#include "formats/sizelimits.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

bool isOn(const XmlReader &xml)
{
    const QString value = xml.attribute(u"val");
    return !meansOff(value) && value != u"white";
}

unsigned colourIn(const XmlReader &xml, QStringView attribute)
{
    return xml.attribute(attribute).toUInt(nullptr, 16);
}

int numberIn(const XmlReader &xml, QStringView attribute, int highest)
{
    return std::clamp(xml.attribute(attribute).toInt(), 0, highest);
}

QChar styleOf(const QString &format)
{
    constexpr std::pair<QStringView, char16_t> styles[] = {
        {u"bullet", 0},          {u"lowerLetter", u'a'}, {u"upperLetter", u'A'},
        {u"lowerRoman", u'i'},   {u"upperRoman", u'I'},  {u"russianLower", u'а'},
        {u"russianUpper", u'А'}, {u"arabicAlpha", u'a'}, {u"arabicAbjad", u'a'},
        {u"thaiLetters", u'a'},  {u"hebrew2", u'a'},     {u"decimalEnclosedCircle", u'a'}};
    for (const auto &[name, style] : styles) {
        if (format == name)
            return style;
    }
    return u'1';
}

/// Some programs write a paragraph's list before its style.
ParagraphStyle withListOf(const ParagraphStyle &own, ParagraphStyle named)
{
    if (!own.list.isEmpty()) {
        named.list = own.list;
        named.listLevel = own.listLevel;
    }
    return named;
}

} // namespace

WordStyles::WordStyles(const ZipArchive &archive, const QHash<QString, Relationship> &links,
                       BankBuilder &builder)
{
    XmlReader styles(archive, partOfType(links, u"styles"), builder);
    readStyles(styles, builder);
    XmlReader numbering(archive, partOfType(links, u"numbering"), builder);
    readNumbering(numbering, builder);
}

void WordStyles::readStyles(XmlReader &xml, BankBuilder &builder)
{
    constexpr int mostGenerations = 16; // Styles may be based on each other in a circle.
    QHash<QString, NamedStyle> written;
    while (xml.nextElement()) {
        if (!xml.is(u"style"))
            continue;
        const QString id = xml.attribute(u"styleId");
        NamedStyle style{.kept = standout::all};
        QString name;
        for (const int depth = xml.depth(); xml.nextElement(depth);) {
            if (xml.is(u"name")) {
                name = xml.attribute(u"val").toLower();
            } else if (xml.is(u"basedOn")) {
                style.basis = xml.attribute(u"val");
            } else if (xml.is(u"pPr")) {
                style.own = readParagraphProperties(xml);
            } else if (xml.is(u"rPrChange") || xml.is(u"tblStylePr")) {
                xml.skipElement();
            } else {
                style.own.text = withProperty(xml, style.own.text);
                style.kept = withProperty(xml, {style.kept}).marks;
            }
        }
        style.own.isHeading = name.startsWith(u"heading") || name.endsWith(u"title");
        // A link's blue marks no answer.
        written.insert(id, name.endsWith(u"hyperlink") ? NamedStyle() : style);
        if (written.size() > limits::archiveParts)
            builder.fail(overLimit(Limit::UnpackedSize));
    }
    for (auto style = written.cbegin(); style != written.cend(); ++style)
        m_styles.insert(style.key(), inherited(written, style.key(), mostGenerations));
}

ParagraphStyle WordStyles::inherited(const QHash<QString, NamedStyle> &styles, const QString &id,
                                     int generations)
{
    const NamedStyle style = styles.value(id);
    if (style.basis.isEmpty() || generations == 0)
        return style.own;
    ParagraphStyle result = withListOf(style.own, inherited(styles, style.basis, generations - 1));
    result.text.marks = static_cast<Standouts>((result.text.marks & style.kept) | style.own.text.marks);
    if (style.own.text.script != Script::Normal)
        result.text.script = style.own.text.script;
    // Authors base the style of their prompts on a heading's, for its look.
    result.isHeading = style.own.isHeading;
    return result;
}

void WordStyles::readNumbering(XmlReader &xml, BankBuilder &builder)
{
    while (xml.nextElement()) {
        const int depth = xml.depth();
        if (xml.is(u"abstractNum")) {
            Definition &definition = m_definitions[xml.attribute(u"abstractNumId")];
            while (xml.nextElement(depth)) {
                if (const int level = numberIn(xml, u"ilvl", levels - 1); xml.is(u"lvl"))
                    definition.level[level] = readLevel(xml);
            }
        } else if (xml.is(u"num")) {
            List &list = m_lists[xml.attribute(u"numId")];
            for (int level = 0; xml.nextElement(depth);) {
                if (xml.is(u"abstractNumId"))
                    list.definition = xml.attribute(u"val");
                else if (xml.is(u"lvlOverride"))
                    level = numberIn(xml, u"ilvl", levels - 1);
                else if (xml.is(u"startOverride"))
                    list.restarts[level] = numberIn(xml, u"val", limits::items);
                else if (xml.is(u"lvl"))
                    list.overrides[level] = readLevel(xml);
            }
        }
        if (m_definitions.size() + m_lists.size() > limits::items)
            builder.fail(overLimit(Limit::Items));
    }
}

WordStyles::Level WordStyles::readLevel(XmlReader &xml)
{
    Level level;
    for (const int depth = xml.depth(); xml.nextElement(depth);) {
        if (xml.is(u"start"))
            level.start = numberIn(xml, u"val", limits::items);
        else if (xml.is(u"numFmt"))
            level.style = styleOf(xml.attribute(u"val"));
        else if (xml.is(u"lvlText"))
            level.pattern = xml.attribute(u"val").left(60);
    }
    return level;
}

ParagraphStyle WordStyles::readParagraphProperties(XmlReader &xml) const
{
    ParagraphStyle style;
    for (const int depth = xml.depth(); xml.nextElement(depth);) {
        if (xml.is(u"pStyle"))
            style = withListOf(style, m_styles.value(xml.attribute(u"val")));
        else if (xml.is(u"numId"))
            style.list = xml.attribute(u"val");
        else if (xml.is(u"ilvl"))
            style.listLevel = numberIn(xml, u"val", levels - 1);
        else if (xml.is(u"shd"))
            style.text.setColour(standout::shade, colourIn(xml, u"fill"));
        else if (xml.is(u"rPr"))
            readParagraphMark(xml, style);
        else if (xml.is(u"pPrChange"))
            xml.skipElement();
    }
    return style;
}

void WordStyles::readParagraphMark(XmlReader &xml, ParagraphStyle &style) const
{
    TextStyle label = style.text;
    for (const int depth = xml.depth(); xml.nextElement(depth);) {
        style.isDeleted |= xml.is(u"del") || xml.is(u"moveFrom");
        if (xml.is(u"rPrChange"))
            xml.skipElement();
        else
            label = withProperty(xml, label);
    }
    style.labelMarks = label.marks;
}

TextStyle WordStyles::readRunProperties(XmlReader &xml, TextStyle style) const
{
    for (const int depth = xml.depth(); xml.nextElement(depth);) {
        if (xml.is(u"rPrChange"))
            xml.skipElement();
        else
            style = withProperty(xml, style);
    }
    return style;
}

TextStyle WordStyles::withProperty(const XmlReader &xml, TextStyle style) const
{
    if (xml.is(u"rStyle")) {
        const TextStyle named = m_styles.value(xml.attribute(u"val")).text;
        style = {static_cast<Standouts>(style.marks | named.marks), named.script};
    } else if (xml.is(u"b")) {
        style.set(standout::bold, isOn(xml));
    } else if (xml.is(u"i")) {
        style.set(standout::italic, isOn(xml));
    } else if (xml.is(u"u")) {
        style.set(standout::underline, isOn(xml));
    } else if (xml.is(u"rFonts") && !xml.attribute(u"ascii").isEmpty()) {
        style.set(standout::code, isCodeFont(xml.attribute(u"ascii")));
    } else if (xml.is(u"highlight")) {
        style.set(standout::highlight, isOn(xml));
        style.set(standout::greenGround, xml.attribute(u"val").endsWith(u"green", Qt::CaseInsensitive));
    } else if (xml.is(u"strike") || xml.is(u"dstrike")) {
        style.set(standout::strike, isOn(xml));
    } else if (xml.is(u"shd")) {
        style.setColour(standout::shade, colourIn(xml, u"fill"));
    } else if (xml.is(u"color")) {
        style.setColour(standout::colour, colourIn(xml, u"val"));
    } else if (xml.is(u"vertAlign")) {
        style.script = scriptNamed(xml.attribute(u"val"));
    } else if (const int height = xml.is(u"position") ? xml.attribute(u"val").toInt() : 0;
               height > 3 || height < -3) {
        // LibreOffice raises text by so many half points.
        style.script = height > 0 ? Script::Super : Script::Sub;
    }
    return style;
}

QString WordStyles::nextLabel(const ParagraphStyle &paragraph)
{
    const auto list = m_lists.find(paragraph.list);
    if (list == m_lists.end() || !m_definitions.contains(list->definition))
        return {};
    // Lists of one definition count on from each other, unless they say where to start.
    Definition &definition = m_definitions[list->definition];
    const auto levelAt = [&](int index) { return list->overrides.value(index, definition.level[index]); };
    const int index = paragraph.listLevel;
    const Level level = levelAt(index);
    if (list->restarts.contains(index))
        definition.counts[index] = list->restarts.take(index);
    else
        definition.counts[index] = definition.isRunning[index] ? definition.counts[index] + 1 : level.start;
    definition.isRunning[index] = true;
    std::fill(definition.isRunning.begin() + index + 1, definition.isRunning.end(), false);

    // A space as the bullet goes on with the item above.
    if (level.style.isNull())
        return level.pattern == u" " ? QString() : u"•"_s;
    QString label = level.pattern;
    for (int above = 0; above <= index; ++above)
        label.replace(u'%' + QString::number(above + 1),
                      listLabel(definition.counts[above], levelAt(above).style));
    return label;
}

} // namespace hotseat
