#include "formats/office/officeformats.h"

#include "formats/equations/mathml.h"
#include "formats/markup/ziparchive.h"
#include "formats/office/odfstyles.h"
#include "formats/sizelimits.h"
#include "formats/text/documentreader.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

class OdtFile
{
public:
    OdtFile(const ZipArchive &archive, BankBuilder &builder)
        : m_archive(archive)
        , m_builder(builder)
        , m_xml(archive, u"content.xml"_s, builder)
        , m_document(builder)
    {
    }

    Document read()
    {
        m_builder.beginStage(0, 0);
        for (XmlReader xml(m_archive, u"styles.xml"_s, m_builder); xml.nextElement();)
            m_styles.read(xml, m_builder);
        m_builder.beginStage(0, stage::hasLines);
        while (m_xml.nextElement()) {
            if (m_xml.is(u"body"))
                readChildren({});
            else
                m_styles.read(m_xml, m_builder);
        }
        return m_document.take();
    }

private:
    /// What the elements around some text say about it.
    struct Context {
        TextStyle style;
        bool isInParagraph = false;
        QString listStyle;
        QString list; ///< The outermost list, or the one that it continues.
        int level = -1;
    };

    void readChildren(const Context &context)
    {
        static const QRegularExpression layout(uR"([ \t\r\n]{2,}|[\t\r\n])"_s);
        for (const int depth = m_xml.depth(); m_xml.next(depth);) {
            if (m_xml.isStart())
                readElement(context);
            else if (context.isInParagraph && !m_xml.characters().isEmpty())
                addText(m_xml.characters().toString().replace(layout, u" "_s), context.style);
        }
    }

    void readElement(Context context)
    {
        static const QStringList unseen{u"annotation"_s, u"tracked-changes"_s,  u"note"_s,  u"number"_s,
                                        u"ruby-text"_s,  u"table-of-content"_s, u"forms"_s, u"title"_s,
                                        u"desc"_s,       u"page-number"_s};
        if (unseen.contains(m_xml.name()))
            return m_xml.skipElement();
        if (m_xml.is(u"p") || m_xml.is(u"h"))
            return readParagraph(context);
        if (m_xml.is(u"list"))
            return readList(context);
        if (m_xml.is(u"frame"))
            return readFrame();
        const bool isTable = m_xml.is(u"table");
        if (m_xml.is(u"span"))
            context.style = m_styles.applied(m_xml.attribute(u"style-name"), context.style);
        else if (m_xml.is(u"custom-shape"))
            context = {};
        else
            open(context);
        readChildren(context);
        if (isTable)
            m_document.endTable();
    }

    void open(const Context &context)
    {
        if (m_xml.is(u"s")) {
            addText(QString(std::clamp(m_xml.attribute(u"c").toInt(), 1, limits::columns), u' '),
                    context.style);
        } else if (m_xml.is(u"tab")) {
            addText(u"\t"_s, context.style);
        } else if (m_xml.is(u"line-break")) {
            m_document.breakLine();
        } else if (m_xml.is(u"list-item")) {
            m_startsItem = true;
            m_itemNumber = m_xml.attribute(u"start-value").toInt();
        } else if (m_xml.is(u"table")) {
            m_document.beginTable();
        } else if (m_xml.is(u"table-row")) {
            m_document.beginRow();
        } else if (m_xml.is(u"table-cell") || m_xml.is(u"covered-table-cell")) {
            m_document.beginCell();
        } else if (m_xml.is(u"page")) {
            m_document.beginPage(Place::Unit::Slide);
        }
    }

    void readList(Context context)
    {
        if (const QString style = m_xml.attribute(u"style-name"); !style.isEmpty())
            context.listStyle = style;
        if (++context.level == 0) {
            const QString id = m_xml.attribute(u"id");
            context.list = m_listsById.value(m_xml.attribute(u"continue-list"));
            if (context.list.isEmpty() && m_xml.attribute(u"continue-numbering") == u"true")
                context.list = m_lastListOfStyle.value(context.listStyle);
            if (context.list.isEmpty())
                context.list = QString::number(++m_lists);
            if (!id.isEmpty())
                m_listsById.insert(id, context.list);
            m_lastListOfStyle.insert(context.listStyle, context.list);
            if (m_lists > limits::items)
                m_builder.fail(overLimit(Limit::Items));
        }
        readChildren(context);
        m_startsItem = false;
    }

    /// An item that only holds a deeper list has no paragraph, and so is not counted.
    QString nextLabel(const Context &context, const QString &paragraphStyle)
    {
        const OdfStyles::ListLevel level = m_styles.listLevel(
            context.listStyle.isEmpty() ? m_styles.listStyleOf(paragraphStyle) : context.listStyle,
            context.level);
        QList<std::optional<int>> &counts = m_counts[context.list];
        counts.resize(context.level + 1);
        counts.last() = m_itemNumber > 0 ? std::min(m_itemNumber, limits::items)
                                         : counts.last().value_or(level.start - 1) + 1;
        if (!level.hasLabel)
            return {};
        return level.style.isNull() ? u"•"_s
                                    : level.prefix + listLabel(*counts.last(), level.style) + level.suffix;
    }

    void readParagraph(Context context)
    {
        const QString style = m_xml.attribute(u"style-name");
        m_document.endParagraph();
        if (std::exchange(m_startsItem, false) && context.level >= 0) {
            m_label = nextLabel(context, style);
            m_document.setListLevel(context.level);
        }
        if (m_xml.is(u"h") || m_styles.isTitle(style))
            m_document.markAsHeading();
        context.style = m_styles.applied(style, {});
        context.isInParagraph = true;
        readChildren(context);
        m_label.clear();
        m_document.endParagraphOrBlank();
    }

    /// A frame holds a text box, a table, a picture, or a formula with a picture of it.
    void readFrame()
    {
        static const QStringList margins{u"page-number"_s, u"footer"_s, u"header"_s, u"date-time"_s};
        if (margins.contains(m_xml.attribute(u"class")))
            return m_xml.skipElement();
        QString picture;
        QString altText;
        bool isShown = false;
        for (const int depth = m_xml.depth(); m_xml.nextElement(depth);) {
            if (m_xml.is(u"text-box") || m_xml.is(u"table")) {
                readElement({});
                isShown = true;
            } else if (m_xml.is(u"math")) {
                isShown = addFormula(m_xml);
            } else if (m_xml.is(u"object")) {
                XmlReader object(m_archive, QDir::cleanPath(m_xml.attribute(u"href") + u"/content.xml"_s),
                                 m_builder);
                isShown = object.nextElement() && object.is(u"math") && addFormula(object);
            } else if (m_xml.is(u"title") || m_xml.is(u"desc")) {
                altText = m_xml.readText();
            } else if (picture.isEmpty() && (m_xml.is(u"image") || m_xml.is(u"plugin"))) {
                picture = QDir::cleanPath(m_xml.attribute(u"href"));
            }
        }
        if (!isShown && !picture.isEmpty()) {
            addText({}, {});
            m_document.addMedia(m_archive.media(picture, altText, m_builder));
        }
    }

    bool addFormula(XmlReader &xml)
    {
        addText({}, {});
        if (const MarkupNode tree = xml.readTree(); tree.exists())
            m_document.addEquation({latexOfMathMl(tree)}, {});
        else
            m_document.addLostEquation();
        return true;
    }

    void addText(const QString &text, TextStyle style)
    {
        if (!m_label.isEmpty())
            m_document.addText(QString(std::exchange(m_label, {}) + u'\t'));
        m_document.addText(text, style);
    }

    const ZipArchive &m_archive;
    BankBuilder &m_builder;
    XmlReader m_xml;
    DocumentBuilder m_document;
    OdfStyles m_styles;

    int m_lists = 0;
    QHash<QString, QString> m_listsById;
    QHash<QString, QString> m_lastListOfStyle;
    QHash<QString, QList<std::optional<int>>> m_counts; ///< By list, and then by level.
    bool m_startsItem = false;
    int m_itemNumber = 0; ///< 0 unless the item says where to go on from.
    QString m_label;      ///< An automatic number that waits for its paragraph's text.
};

bool isOdt(const Source &source)
{
    const QByteArray type = source.archive ? source.archive->opening(u"mimetype"_s, 100) : QByteArray();
    return type.contains("opendocument.text") || type.contains("opendocument.presentation");
}

} // namespace

Format odtFormat()
{
    return {u"odt"_s, isOdt, [](const Source &source, BankBuilder &builder) {
                readDocument(OdtFile(*source.archive, builder).read(), source.options, builder);
            }};
}

} // namespace hotseat
