#include "formats/table/tableformats.h"

#include "formats/markup/xmlreader.h"
#include "formats/markup/ziparchive.h"
#include "formats/office/odfstyles.h"
#include "formats/plaintext.h"
#include "formats/table/cellbudget.h"
#include "formats/text/documentreader.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr QLatin1StringView contentPart("content.xml");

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
        m_builder.beginStage(0, stage::hasRows);
        while (m_xml.nextElement()) {
            if (m_styles.read(m_xml, m_builder))
                continue;
            if (m_xml.is(u"table")) {
                m_sheets.append(Sheet{m_xml.attribute(u"name")});
                m_line = 1;
                m_isSheetHidden = m_styles.hidesSheet(m_xml.attribute(u"style-name"));
            } else if (m_xml.is(u"table-row") && !m_sheets.isEmpty()) {
                readRow();
            } else if (m_xml.is(u"p") && !m_sheets.isEmpty()) {
                leaveOutShape();
            } else if (m_xml.is(u"image") && !m_sheets.isEmpty()) {
                m_builder.leaveOut({}, QCoreApplication::translate(
                                           "Ods", "A picture in sheet %1 is anchored to the page, not to a "
                                                  "question's cell. It was left out.")
                                           .arg(m_sheets.last().name));
            }
            if (m_sheets.size() > limits::archiveParts)
                m_builder.fail(overLimit(Limit::UnpackedSize));
        }
        for (const Sheet &sheet : std::as_const(m_sheets))
            m_builder.leaveOutHidden(sheet.name, m_hiddenRows.take(sheet.name));
        return m_sheets;
    }

private:
    qint64 repeats(QStringView attribute) const
    {
        return std::clamp<qint64>(m_xml.attribute(attribute).toLongLong(), 1, limits::lines);
    }

    /// A shape floats above the cells, and is no part of the one that it is anchored to.
    void leaveOutShape()
    {
        if (const QString text = m_xml.readText(); !isBlank(text)) {
            m_builder.leaveOut(
                {}, QCoreApplication::translate(
                        "Ods", "The text \"%1\" in sheet %2 is in a shape, not in a cell. It was left out.")
                        .arg(excerpt(text), m_sheets.last().name));
        }
    }

    void readRow()
    {
        const QString visibility = m_xml.attribute(u"visibility");
        const bool isHidden = m_isSheetHidden || visibility == u"collapse" || visibility == u"filter";
        const qint64 rows = repeats(u"number-rows-repeated");
        Row row;
        const QStringList &cells = row.cells;
        qint64 column = 0;
        for (const int depth = m_xml.depth(); m_xml.nextElement(depth);) {
            if (!m_xml.is(u"table-cell") && !m_xml.is(u"covered-table-cell"))
                continue;
            const qint64 count = repeats(u"number-columns-repeated");
            const Standouts look = m_styles.applied(m_xml.attribute(u"style-name"), {}).marks;
            m_budget.put(row, column, readCell(), count);
            for (qint64 copy = column; copy < cells.size(); ++copy)
                row.setLook(copy, look);
            column += count;
        }
        Sheet &sheet = m_sheets.last();
        if (!cells.isEmpty() && sheet.rows.size() + rows > limits::items + 1)
            m_builder.fail(overLimit(Limit::Items));
        if (!cells.isEmpty() && isHidden) {
            m_hiddenRows[sheet.name] += rows;
        } else if (!cells.isEmpty()
                   && m_budget.spend((rows - 1) * cells.size(), (rows - 1) * cells.join(QString()).size())) {
            for (int copy = 0; copy < rows; ++copy)
                sheet.add({m_line + copy, cells, row.styled, row.looks});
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
                styles.append(
                    m_styles.applied(m_xml.attribute(u"style-name"), styles.value(styles.size() - 1)));
            else if (m_xml.is(u"s") && m_budget.spend(0, repeats(u"c") - 1))
                text.append(QString(repeats(u"c"), u' '));
            else if (m_xml.is(u"tab"))
                text.append(u"\t");
            else if (m_xml.is(u"annotation"))
                m_xml.skipElement();
            else if (m_xml.is(u"frame"))
                readFrame(pictures);
            else if (styles.isEmpty())
                leaveOutShape();
        }
        if (isFirst)
            text.append(value);
        text.append(pictures);
        return text;
    }

    void readFrame(StyledText &pictures)
    {
        QString part;
        QString altText;
        for (const int depth = m_xml.depth(); m_xml.nextElement(depth);) {
            if (m_xml.is(u"title") || m_xml.is(u"desc"))
                altText = m_xml.readText();
            else if (m_xml.is(u"text-box"))
                leaveOutShape();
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
    OdfStyles m_styles;
    QList<Sheet> m_sheets;
    QHash<QString, qsizetype> m_hiddenRows; ///< By sheet.
    bool m_isSheetHidden = false;
    int m_line = 1;
};

} // namespace

QList<Sheet> odsSheets(const Source &source, BankBuilder &builder)
{
    return Spreadsheet(*source.archive, builder).read();
}

Format odsFormat()
{
    return {u"ods"_s,
            [](const Source &source) { return source.archive && source.archive->contains(contentPart); },
            [](const Source &source, BankBuilder &builder) {
                readWorkbook(odsSheets(source, builder), source.options, builder);
            }};
}

} // namespace hotseat
