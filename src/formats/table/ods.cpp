#include "formats/table/tableformats.h"

#include "formats/markup/xmlreader.h"
#include "formats/markup/ziparchive.h"
#include "formats/table/cellbudget.h"
#include "formats/text/textformats.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr QLatin1StringView contentPart("content.xml");

/// From "super 58%", "sub 58%" or "-33% 58%".
Script scriptAt(const QString &position)
{
    const double height = position.section(u'%', 0, 0).toDouble();
    if (position.startsWith(u"super") || height > 0)
        return Script::Super;
    return position.startsWith(u"sub") || height < 0 ? Script::Sub : Script::Normal;
}

TextStyle styleOf(const XmlReader &properties)
{
    const QString weight = properties.attribute(u"font-weight");
    const QString underline = properties.attribute(u"text-underline-style");
    TextStyle style{.script = scriptAt(properties.attribute(u"text-position"))};
    style.set(standout::bold, weight == u"bold" || weight.toInt() >= 600);
    style.set(standout::italic, properties.attribute(u"font-style") == u"italic");
    style.set(standout::underline, !underline.isEmpty() && underline != u"none");
    style.set(standout::code, isCodeFont(properties.attribute(u"font-name")));
    return style;
}

class Spreadsheet
{
public:
    Spreadsheet(const ZipArchive &archive, BankBuilder &builder)
        : m_archive(archive)
        , m_builder(builder)
        , m_budget(builder)
        , m_xml(archive, contentPart, builder)
    {
    }

    QList<Sheet> read()
    {
        m_builder.beginStage(0, 0.6);
        QString style;
        while (m_xml.nextElement()) {
            if (m_xml.is(u"style")) {
                style = m_xml.attribute(u"name");
            } else if (m_xml.is(u"text-properties")) {
                m_styles.insert(style, styleOf(m_xml));
            } else if (m_xml.is(u"table")) {
                m_sheets.append(Sheet{m_xml.attribute(u"name")});
                m_line = 1;
            } else if (m_xml.is(u"table-row") && !m_sheets.isEmpty()) {
                readRow();
            } else if (m_xml.is(u"image") && !m_sheets.isEmpty()) {
                m_builder.leaveOut({}, QCoreApplication::translate(
                                           "Ods", "A picture in sheet %1 is anchored to the page, not to a "
                                                  "question's cell. It was left out.")
                                           .arg(m_sheets.last().name));
            }
            if (m_sheets.size() > limits::archiveParts || m_styles.size() > limits::items)
                m_builder.fail(overLimit(Limit::UnpackedSize));
        }
        return m_sheets;
    }

private:
    qint64 repeats(QStringView attribute) const
    {
        return std::clamp<qint64>(m_xml.attribute(attribute).toLongLong(), 1, limits::lines);
    }

    void readRow()
    {
        const qint64 rows = repeats(u"number-rows-repeated");
        Row row;
        const QStringList &cells = row.cells;
        qint64 column = 0;
        for (const int depth = m_xml.depth(); m_xml.nextElement(depth);) {
            if (!m_xml.is(u"table-cell") && !m_xml.is(u"covered-table-cell"))
                continue;
            const qint64 count = repeats(u"number-columns-repeated");
            m_budget.put(row, column, readCell(), count);
            column += count;
        }
        Sheet &sheet = m_sheets.last();
        if (!cells.isEmpty() && sheet.rows.size() + rows > limits::items + 1)
            m_builder.fail(overLimit(Limit::Items));
        if (!cells.isEmpty()
            && m_budget.spend((rows - 1) * cells.size(), (rows - 1) * cells.join(QString()).size())) {
            for (int copy = 0; copy < rows; ++copy)
                sheet.add({m_line + copy, cells, row.styled});
        }
        m_line = static_cast<int>(std::min<qint64>(m_line + rows, limits::lines));
    }

    /// The paragraphs of a cell hold its text as it was shown, number formats applied.
    StyledText readCell()
    {
        const QString value = m_xml.attribute(u"value");
        StyledText text;
        StyledText pictures;
        QList<TextStyle> styles;
        bool isFirst = true;
        for (const int depth = m_xml.depth(); m_xml.next(depth);) {
            const bool isText = m_xml.is(u"p") || m_xml.is(u"span");
            if (m_xml.isEnd() && isText && !styles.isEmpty())
                styles.removeLast();
            if (!styles.isEmpty())
                text.append(m_xml.characters(), styles.last());
            if (!m_xml.isStart())
                continue;
            if ((m_xml.is(u"p") && !std::exchange(isFirst, false)) || m_xml.is(u"line-break"))
                text.append(u"\n");
            if (isText)
                styles.append(styleWithin(styles.value(styles.size() - 1)));
            else if (m_xml.is(u"s") && m_budget.spend(0, repeats(u"c") - 1))
                text.append(QString(repeats(u"c"), u' '));
            else if (m_xml.is(u"tab"))
                text.append(u"\t");
            else if (m_xml.is(u"annotation"))
                m_xml.skipElement();
            else if (m_xml.is(u"frame"))
                readFrame(pictures);
        }
        if (isFirst)
            text.append(value);
        text.append(pictures);
        return text;
    }

    /// The look of the paragraph or span that has just started.
    TextStyle styleWithin(TextStyle outer) const
    {
        TextStyle style = m_styles.value(m_xml.attribute(u"style-name"));
        style.set(outer.marks, true);
        style.script = style.script == Script::Normal ? outer.script : style.script;
        return style;
    }

    void readFrame(StyledText &pictures)
    {
        QString part;
        QString altText;
        for (const int depth = m_xml.depth(); m_xml.nextElement(depth);) {
            if (m_xml.is(u"title") || m_xml.is(u"desc"))
                altText = m_xml.readText();
            else if (part.isEmpty())
                part = m_xml.attribute(u"href");
        }
        if (!part.isEmpty() && pictures.insets.size() < limits::options)
            pictures.append(Inset{.media = m_archive.media(part, altText, m_builder)});
    }

    const ZipArchive &m_archive;
    BankBuilder &m_builder;
    CellBudget m_budget;
    XmlReader m_xml;
    QHash<QString, TextStyle> m_styles;
    QList<Sheet> m_sheets;
    int m_line = 1;
};

} // namespace

Format odsFormat()
{
    return {u"ods"_s,
            [](const Source &source) { return source.archive && source.archive->contains(contentPart); },
            [](const Source &source, BankBuilder &builder) {
                readWorkbook(Spreadsheet(*source.archive, builder).read(), source.options, builder);
            }};
}

} // namespace hotseat
