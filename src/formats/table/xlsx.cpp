#include "formats/table/tableformats.h"

#include "formats/markup/relationships.h"
#include "formats/markup/xmlreader.h"
#include "formats/markup/ziparchive.h"
#include "formats/table/cellbudget.h"
#include "formats/table/cellpictures.h"
#include "formats/table/numberformat.h"
#include "formats/text/documentreader.h"

#include <QDateTime>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr QLatin1StringView workbookPart("xl/workbook.xml");

/// "_x000D_" stands for a character that XML cannot hold.
QString unescaped(const QString &text)
{
    constexpr qsizetype length = 7;
    QString result;
    qsizetype done = 0;
    for (qsizetype at = 0; (at = text.indexOf(u"_x", at)) >= 0 && at + length <= text.size();) {
        bool isCode = false;
        const char16_t code = QStringView(text).sliced(at + 2, 4).toUShort(&isCode, 16);
        if (!isCode || text[at + length - 1] != u'_') {
            ++at;
            continue;
        }
        result += QStringView(text).sliced(done, at - done);
        if (code != u'\r' && !QChar::isSurrogate(code))
            result += QChar(code);
        done = at += length;
    }
    return done == 0 ? text : result += QStringView(text).sliced(done);
}

bool isSwitchedOn(const QString &value)
{
    return value == u"1" || value == u"true";
}

/// For a colour of a font or a fill. A theme's first four are black, white and greys.
void applyColour(const XmlReader &xml, Standouts mark, TextStyle &style)
{
    const int theme = xml.attribute(u"theme").toInt();
    style.setColour(mark, xml.attribute(u"rgb").right(6).toUInt(nullptr, 16));
    if ((theme >= 4 && theme <= 9) || isColourOfPalette(xml.attribute(u"indexed").toInt()))
        style.set(mark, true);
}

/// For one element inside a font or a fill, or inside the properties of a run.
void applyProperty(const XmlReader &xml, TextStyle &style)
{

    if (xml.is(u"vertAlign"))
        style.script = scriptNamed(xml.attribute(u"val"));
    else if (xml.is(u"b") || xml.is(u"i") || xml.is(u"u"))
        style.set(xml.is(u"b")   ? standout::bold
                  : xml.is(u"i") ? standout::italic
                                 : standout::underline,
                  !meansOff(xml.attribute(u"val")));
    else if (xml.is(u"color") || xml.is(u"fgColor"))
        applyColour(xml, xml.is(u"color") ? standout::colour : standout::shade, style);
    else if (xml.is(u"rFont") || xml.is(u"name"))
        style.set(standout::code, isCodeFont(xml.attribute(u"val")));
}

StyledText readRichText(XmlReader &xml)
{
    StyledText text;
    TextStyle style;
    for (const int depth = xml.depth(); xml.nextElement(depth);) {
        if (xml.is(u"t"))
            text.append(unescaped(xml.readText()), style);
        else if (xml.is(u"r"))
            style = {};
        else if (xml.is(u"rPh"))
            xml.skipElement();
        else
            applyProperty(xml, style);
    }
    return text;
}

/// 0 for "A7"; -1 when the reference is missing.
qint64 columnOf(QStringView reference)
{
    qint64 column = 0;
    for (const QChar letter : reference.left(4)) {
        if (letter >= u'A' && letter <= u'Z')
            column = column * 26 + (letter.unicode() - u'A' + 1);
    }
    return column - 1;
}

class Workbook
{
public:
    Workbook(const ZipArchive &archive, BankBuilder &builder)
        : m_archive(archive)
        , m_builder(builder)
        , m_budget(builder)
    {
    }

    QList<Sheet> read()
    {
        m_builder.beginStage(0, 0);
        const auto links = relationshipsOf(m_archive, workbookPart, m_builder);
        QList<std::pair<QString, QString>> namesAndParts;
        for (XmlReader xml(m_archive, workbookPart, m_builder); xml.nextElement();) {
            if (xml.is(u"sheet") && namesAndParts.size() < limits::archiveParts) {
                namesAndParts.append({xml.attribute(u"name"), links.value(xml.attribute(u"id")).part});
                if (xml.attribute(u"state").endsWith(u"hidden", Qt::CaseInsensitive))
                    m_hiddenSheets.insert(namesAndParts.last().first);
            } else if (xml.is(u"workbookPr") && isSwitchedOn(xml.attribute(u"date1904"))) {
                m_epoch = Epoch::Of1904;
            }
        }
        m_cellPictures = partsOfCellPictures(m_archive, links, m_builder);
        readStyles(partOfType(links, u"styles"));
        constexpr double hasStrings = 0.2;
        m_builder.beginStage(0, hasStrings);
        for (XmlReader xml(m_archive, partOfType(links, u"sharedStrings"), m_builder); xml.nextElement();) {
            if (xml.is(u"si"))
                addSharedString(readRichText(xml));
            if (m_strings.size() > limits::values)
                m_builder.fail(overLimit(Limit::Values));
        }
        QList<Sheet> sheets;
        const double share =
            (stage::hasRows - hasStrings) / double(std::max<qsizetype>(1, namesAndParts.size()));
        for (const auto &[name, part] : std::as_const(namesAndParts)) {
            if (m_builder.hasFailed() || !m_archive.contains(part)) {
                m_builder.fail(damagedArchive());
                break;
            }
            const double start = hasStrings + share * double(sheets.size());
            m_builder.beginStage(start, start + share);
            sheets.append(readSheet(name, part));
        }
        return sheets;
    }

private:
    struct CellFormat {
        QString number;
        Standouts marks = 0;
    };

    void addSharedString(const StyledText &text)
    {
        if (!text.isPlain() && m_budget.spend(1 + text.insets.size(), 0))
            m_styledStrings.insert(m_strings.size(), text);
        m_strings.append(text.text);
    }

    /// Of each font, or of each fill.
    static QList<Standouts> readLooks(XmlReader &xml)
    {
        QList<Standouts> marks;
        for (const int depth = xml.depth(); xml.nextElement(depth);) {
            TextStyle style;
            for (const int font = xml.depth(); xml.nextElement(font);)
                applyProperty(xml, style);
            marks.append(style.marks);
        }
        return marks;
    }

    void readStyles(const QString &part)
    {
        QList<Standouts> fonts;
        QList<Standouts> fills;
        QHash<int, QString> custom;
        for (XmlReader xml(m_archive, part, m_builder); xml.nextElement();) {
            if (xml.is(u"numFmt"))
                custom.insert(xml.attribute(u"numFmtId").toInt(), xml.attribute(u"formatCode"));
            if (xml.is(u"fonts"))
                fonts = readLooks(xml);
            if (xml.is(u"fills"))
                fills = readLooks(xml);
            if (!xml.is(u"cellXfs"))
                continue;
            for (const int depth = xml.depth(); xml.nextElement(depth) && m_formats.size() < limits::items;) {
                const int id = xml.attribute(u"numFmtId").toInt();
                const auto lookIn = [&](const QList<Standouts> &looks, QStringView attribute) {
                    return looks.value(xml.attribute(attribute).toInt());
                };
                if (xml.is(u"xf")) {
                    m_formats.append(
                        {custom.value(id, builtInNumberFormat(id, m_locale)),
                         static_cast<Standouts>(lookIn(fonts, u"fontId") | lookIn(fills, u"fillId"))});
                }
            }
        }
    }

    Sheet readSheet(const QString &name, const QString &part)
    {
        Sheet sheet{name};
        int line = 0;
        bool hasDrawing = false;
        const bool isSheetHidden = m_hiddenSheets.contains(name);
        qsizetype hiddenRows = 0;
        for (XmlReader xml(m_archive, part, m_builder); xml.nextElement();) {
            hasDrawing |= xml.is(u"drawing");
            if (!xml.is(u"row"))
                continue;
            line = std::clamp(xml.attribute(u"r").toInt(), std::min(line + 1, limits::lines), limits::lines);
            const bool isHidden = isSheetHidden || isSwitchedOn(xml.attribute(u"hidden"));
            Row row{line, {}};
            qint64 column = -1;
            for (const int depth = xml.depth(); xml.nextElement(depth);) {
                if (!xml.is(u"c"))
                    continue;
                const qint64 given = columnOf(xml.attribute(u"r"));
                column = given >= 0 ? given : column + 1;
                const CellFormat format = m_formats.value(xml.attribute(u"s").toInt());
                m_budget.put(row, column, readCell(xml, format));
                row.setLook(column, format.marks);
            }
            if (isHidden)
                hiddenRows += row.cells.isEmpty() ? 0 : 1;
            else
                sheet.add(std::move(row));
            if (sheet.rows.size() > limits::items + 1)
                m_builder.fail(overLimit(Limit::Items));
        }
        m_builder.leaveOutHidden(name, hiddenRows);
        if (hasDrawing)
            readPictures(partOfType(relationshipsOf(m_archive, part, m_builder), u"drawing"), sheet);
        return sheet;
    }

    /// The strict form of xlsx writes a date as "1969-07-20T20:17:00", and a time of day without the date.
    QString shownDate(const QString &value, const CellFormat &format) const
    {
        constexpr double millisecondsInDay = 86'400'000;
        const QDate date = QDate::fromString(value.left(10), Qt::ISODate);
        const QTime time = QTime::fromString(value.section(u'T', -1).remove(u'Z'), Qt::ISODateWithMs);
        const qint64 days = date.isValid() ? QDate(1899, 12, 30).daysTo(date) : 0;
        if (format.number.isEmpty()
            || (date.isValid() ? date < QDate(1900, 3, 1) && days != 0 : !time.isValid()))
            return value;
        const int milliseconds = value.contains(u':') ? time.msecsSinceStartOfDay() : 0;
        return formattedNumber(double(days) + milliseconds / millisecondsInDay, format.number, Epoch::Of1900,
                               m_locale);
    }

    StyledText readCell(XmlReader &xml, const CellFormat &format) const
    {
        const QString type = xml.attribute(u"t");
        // A picture in a cell is an error, with a note of where the picture is.
        const QString picture =
            type == u"e" ? m_cellPictures.value(xml.attribute(u"vm").toInt() - 1) : QString();
        StyledText text;
        QString value;
        QString formula;
        for (const int depth = xml.depth(); xml.nextElement(depth);) {
            if (xml.is(u"v"))
                value = xml.readText();
            else if (xml.is(u"is"))
                text = readRichText(xml);
            else if (xml.is(u"f"))
                formula = xml.readText();
        }
        if (!picture.isEmpty())
            text.append(Inset{.media = m_archive.media(picture, {}, m_builder)});
        else if (type == u"e" && !value.isEmpty())
            m_builder.warnOfFile(
                QCoreApplication::translate(
                    "Xlsx", "A cell shows the error %1 in place of its value. Look for it in the questions.")
                    .arg(value.left(20)));
        if (type == u"s" && !value.isEmpty())
            text = m_styledStrings.value(value.toInt(), {m_strings.value(value.toInt())});
        // Runs repeat the look of their cell, which is no emphasis.
        text.removeMarks(format.marks);
        if (!text.text.isEmpty() || type == u"s")
            return text;
        // A program that takes "=2+2" for a formula saves it without a result.
        if (value.isEmpty())
            return StyledText::of(formula.isEmpty() || type == u"str" ? QString() : u'=' + formula);
        if (type == u"d")
            return {shownDate(value, format)};
        if (type == u"b")
            return {value == u"0" ? u"FALSE"_s : u"TRUE"_s};
        bool isNumber = type.isEmpty() || type == u"n";
        const double number = isNumber ? value.toDouble(&isNumber) : 0;
        return StyledText::of(isNumber ? formattedNumber(number, format.number, m_epoch, m_locale) : value);
    }

    /// A picture belongs to the cell that holds its top left corner.
    void readPictures(const QString &part, Sheet &sheet)
    {
        const auto links = relationshipsOf(m_archive, part, m_builder);
        int line = 0;
        int column = 0;
        QString altText;
        for (XmlReader xml(m_archive, part, m_builder); xml.nextElement();) {
            if (xml.is(u"to"))
                xml.skipElement();
            else if (xml.is(u"row"))
                line = std::clamp(xml.readText().toInt(), 0, limits::lines) + 1;
            else if (xml.is(u"col"))
                column = std::clamp(xml.readText().toInt(), 0, limits::columns - 1);
            else if (xml.is(u"cNvPr"))
                altText = xml.attribute(u"descr");
            if (!xml.is(u"blip"))
                continue;
            const auto row = std::ranges::lower_bound(sheet.rows, line, {}, &Row::line);
            if (row == sheet.rows.end() || row->line != line || !m_budget.spend(column + 1, 0))
                continue;
            StyledText cell = row->styledAt(column);
            if (cell.media().size() < limits::options)
                cell.append(Inset{
                    .media = m_archive.media(links.value(xml.attribute(u"embed")).part, altText, m_builder)});
            row->styled.resize(std::max<qsizetype>(row->styled.size(), column + 1));
            row->styled[column] = cell;
        }
    }

    const ZipArchive &m_archive;
    BankBuilder &m_builder;
    CellBudget m_budget;
    QLocale m_locale;
    QStringList m_strings;
    QHash<qsizetype, StyledText> m_styledStrings; ///< The few of them that are more than text.
    QList<CellFormat> m_formats;
    QSet<QString> m_hiddenSheets;
    QStringList m_cellPictures;
    Epoch m_epoch = Epoch::Of1900;
};

} // namespace

QList<Sheet> xlsxSheets(const Source &source, BankBuilder &builder)
{
    return Workbook(*source.archive, builder).read();
}

Format xlsxFormat()
{
    return {u"xlsx"_s,
            [](const Source &source) { return source.archive && source.archive->contains(workbookPart); },
            [](const Source &source, BankBuilder &builder) {
                readWorkbook(xlsxSheets(source, builder), source.options, builder);
            },
            writeXlsx,
            QCoreApplication::translate("Xlsx", "Excel workbook"),
            u"xlsx"_s,
            beyondPlainWords};
}

} // namespace hotseat
