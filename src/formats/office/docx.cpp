#include "formats/office/officeformats.h"

#include "formats/equations/eqfield.h"
#include "formats/equations/omml.h"
#include "formats/markup/document.h"
#include "formats/markup/relationships.h"
#include "formats/markup/ziparchive.h"
#include "formats/office/wordstyles.h"
#include "formats/sizelimits.h"
#include "formats/text/documentreader.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// A character of the Symbol or Wingdings font as Unicode; null for one that we do not know.
QChar symbolOf(const QString &font, uint code)
{
    constexpr QStringView keys = u"abgdezhqiklmnxprstufcywDFGLPQSW\u00B1\u00B4\u00B8\u00A3\u00B3\u00B9\u00BB"
                                 u"\u00B0\u00AE\u00A5\u00D6\u00B7";
    constexpr QStringView symbols = u"αβγδεζηθικλμνξπρστυφχψωΔΦΓΛΠΘΣΩ±×÷≤≥≠≈°→∞√•";
    static_assert(keys.size() == symbols.size());
    code &= 0xFF;
    const auto lookUp = [&](QStringView codes, QStringView characters) {
        const qsizetype index = codes.indexOf(QChar(code));
        return index < 0 ? QChar() : characters[index];
    };
    if (font == u"Wingdings 2")
        return lookUp(u"PRSTOQ\u00A3\u002A\u0099\u0098", u"✓☑☒☒✗☒☐☐○●");
    if (font.startsWith(u"Wingdings"))
        return lookUp(u"\u00FC\u00FE\u00FD\u00FBx\u00A8oqr\u00A1ml\u00E0\u00E8", u"✓☑☒✗☒☐☐☐☐○○●→→");
    return font == u"Symbol" ? lookUp(keys, symbols) : QChar();
}

class WordFile
{
public:
    WordFile(const ZipArchive &archive, const QString &part, BankBuilder &builder)
        : m_archive(archive)
        , m_builder(builder)
        , m_links(relationshipsOf(archive, part, builder))
        , m_styles(archive, m_links, builder)
        , m_xml(archive, part, builder)
        , m_document(builder)
    {
    }

    Document read()
    {
        m_builder.beginStage(0, stage::hasLines);
        while (m_xml.next()) {
            if (m_xml.isStart() && !openStructure() && !openContent())
                openEquation();
            else if (m_xml.isEnd())
                close();
        }
        return m_document.take();
    }

private:
    bool openStructure()
    {
        if (m_xml.is(u"p")) {
            if (!m_paragraph.isDeleted)
                m_document.endParagraph();
            m_paragraph = {};
        } else if (m_xml.is(u"pPr")) {
            m_paragraph = m_styles.readParagraphProperties(m_xml);
            if (m_paragraph.isHeading)
                m_document.markAsHeading();
            // What is left of a paragraph whose end was struck out joins the next, which has the number.
            if (!m_paragraph.isDeleted)
                m_label = m_styles.nextLabel(m_paragraph);
            if (!m_label.isEmpty())
                m_document.setListLevel(m_paragraph.listLevel);
        } else if (m_xml.is(u"r")) {
            m_run = m_paragraph.text;
        } else if (m_xml.is(u"rPr")) {
            m_run = m_styles.readRunProperties(m_xml, m_run);
        } else if (m_xml.is(u"txbxContent")) {
            m_hosts.append({std::exchange(m_paragraph, {}), m_run, std::exchange(m_label, {}),
                            std::exchange(m_fields, {})});
            m_altText.clear();
            m_document.beginAside();
        } else if (m_xml.is(u"tbl")) {
            m_document.beginTable();
        } else if (m_xml.is(u"tr")) {
            m_document.beginRow();
        } else if (m_xml.is(u"tc")) {
            m_document.beginCell();
            m_cell = {};
        } else if (m_xml.is(u"tcPr")) {
            readCellProperties();
        } else if (m_xml.is(u"del") || m_xml.is(u"moveFrom") || m_xml.is(u"Fallback") || m_xml.is(u"rt")) {
            m_xml.skipElement();
        } else {
            return false;
        }
        return true;
    }

    void readCellProperties()
    {
        for (const int depth = m_xml.depth(); m_xml.nextElement(depth);) {
            if (m_xml.is(u"gridSpan"))
                m_document.setColumnSpan(m_xml.attribute(u"val").toInt());
            else if (m_xml.is(u"tcPrChange"))
                m_xml.skipElement();
            else
                m_cell = m_styles.withProperty(m_xml, m_cell);
        }
    }

    /// Of an old form. The newer kind is a character of the text.
    void readCheckBox()
    {
        bool isChecked = false;
        for (const int depth = m_xml.depth(); m_xml.nextElement(depth);) {
            if (m_xml.is(u"default") || m_xml.is(u"checked"))
                isChecked = !meansOff(m_xml.attribute(u"val"));
        }
        addText({});
        m_document.addText(isChecked ? u"☒" : u"☐", m_run);
    }

    bool openContent()
    {
        if (m_xml.is(u"t")) {
            addText(m_xml.readText());
        } else if (m_xml.is(u"tab")) {
            addText(u"\t");
        } else if (m_xml.is(u"noBreakHyphen")) {
            addText(u"-");
        } else if (m_xml.is(u"br") || m_xml.is(u"cr")) {
            m_document.breakLine();
        } else if (m_xml.is(u"sym")) {
            const QChar symbol =
                symbolOf(m_xml.attribute(u"font"), m_xml.attribute(u"char").toUInt(nullptr, 16));
            if (symbol.isNull())
                addMedia({m_xml.attribute(u"font")});
            else
                addText(QString(symbol));
        } else if (m_xml.is(u"symEx")) {
            const char32_t emoji = m_xml.attribute(u"char").toUInt(nullptr, 16);
            addText(QString::fromUcs4(&emoji, 1));
        } else if (m_xml.is(u"checkBox")) {
            readCheckBox();
        } else if (m_xml.is(u"docPr")) {
            m_altText = m_xml.attribute(u"descr");
        } else if (linksMedia()) {
            addMedia(linkedMedia());
        } else if (m_xml.is(u"object")) {
            readObject();
        } else if (m_xml.is(u"chart") || m_xml.is(u"videoFile")) {
            addMedia(
                {m_links.value(m_xml.attribute(u"id") + m_xml.attribute(u"link")).part.section(u'/', -1)});
        } else {
            return false;
        }
        return true;
    }

    bool linksMedia() const
    {
        return m_xml.is(u"blip") || m_xml.is(u"imagedata") || m_xml.is(u"audioFile")
               || m_xml.is(u"wavAudioFile");
    }

    Media linkedMedia()
    {
        const QString id = m_xml.attribute(u"embed") + m_xml.attribute(u"link") + m_xml.attribute(u"id");
        return m_archive.media(m_links.value(id).part, std::exchange(m_altText, {}), m_builder);
    }

    /// Another program's data, of which the file has a picture.
    void readObject()
    {
        QList<Media> pictures;
        bool isEquation = false;
        bool isControl = false;
        for (const int depth = m_xml.depth(); m_xml.nextElement(depth);) {
            const QString program = m_xml.attribute(u"ProgID") + m_xml.attribute(u"progId");
            isControl |= m_xml.is(u"control");
            isEquation |= program.contains(u"Equation") || program.contains(u"Math");
            if (pictures.isEmpty() && linksMedia())
                pictures.append(linkedMedia());
        }
        addText({});
        if (isEquation)
            m_document.addLostEquation();
        else if (isControl) // The button before an option of a web form that was pasted.
            addText(u"○ ");
        else if (!pictures.isEmpty())
            m_document.addMedia(pictures[0]);
    }

    void openEquation()
    {
        if (m_xml.is(u"oMathPara")) {
            m_equationsInDisplay = 0;
        } else if (m_xml.is(u"oMath")) {
            if (m_equationsInDisplay && (*m_equationsInDisplay)++ > 0)
                m_document.breakLine();
            readEquation();
        } else if (m_xml.is(u"fldSimple")) {
            if (addField(m_xml.attribute(u"instr")))
                m_xml.skipElement();
        } else if (m_xml.is(u"instrText") && !m_fields.isEmpty() && !m_fields.last().showsResult) {
            addText(m_xml.readText());
        } else if (m_xml.is(u"fldChar")) {
            stepField(m_xml.attribute(u"fldCharType"));
        }
    }

    void readEquation()
    {
        MarkupTreeBuilder builder;
        TextStyle style{m_paragraph.text.marks};
        builder.open(m_xml.name(), {});
        for (const int depth = m_xml.depth(); m_xml.next(depth);) {
            if (m_xml.isStart() && (m_xml.is(u"ctrlPr") || m_xml.is(u"rPrChange") || m_xml.is(u"del"))) {
                m_xml.skipElement();
            } else if (m_xml.isStart()) {
                builder.open(m_xml.name(), m_xml.attributes());
                style.set(m_styles.withProperty(m_xml, {}).marks, true);
            } else if (m_xml.isEnd()) {
                builder.close(m_xml.name());
            } else {
                builder.addText(m_xml.characters());
            }
        }
        const MarkupNode tree = builder.take();
        addText({});
        if (tree.exists())
            m_document.addEquation(equationOfOmml(tree), style);
        else
            m_document.addLostEquation();
    }

    /// False for a field that is no equation.
    bool addField(const QString &instruction)
    {
        const std::optional<QString> latex = latexOfField(instruction);
        if (latex) {
            addText({});
            m_document.addEquation({*latex}, m_run);
        }
        return latex.has_value();
    }

    /// A field is its instruction, and then perhaps its result. Either may hold other fields.
    void stepField(const QString &step)
    {
        if (step == u"begin") {
            m_fields.append(Field());
            if (m_fields.size() > limits::nesting)
                m_builder.fail(overLimit(Limit::Nesting));
        } else if (!m_fields.isEmpty()) {
            Field field = m_fields.takeLast();
            const bool isInInstruction = !m_fields.isEmpty() && !m_fields.last().showsResult;
            if (!field.showsResult && isInInstruction && latexOfField(field.instruction))
                m_fields.last().instruction += field.instruction.trimmed().sliced(2);
            else if (!field.showsResult && !isInInstruction && !field.instruction.isEmpty())
                field.showsResult = !addField(field.instruction);
            field.instruction.clear();
            if (step == u"separate")
                m_fields.append(field);
        }
    }

    void close()
    {
        if (m_xml.is(u"p")) {
            m_label.clear();
            m_fields.clear();
            if (!m_paragraph.isDeleted)
                m_document.endParagraphOrBlank();
        } else if (m_xml.is(u"txbxContent") && !m_hosts.isEmpty()) {
            m_document.endAside();
            std::tie(m_paragraph, m_run, m_label, m_fields) = m_hosts.takeLast();
        } else if (m_xml.is(u"tbl")) {
            m_document.endTable();
            m_cell = {};
        } else if (m_xml.is(u"oMathPara")) {
            m_equationsInDisplay.reset();
        }
    }

    void addText(QStringView text)
    {
        if (!m_label.isEmpty())
            m_document.addText(QString(std::exchange(m_label, {}) + u'\t'), {m_paragraph.labelMarks});
        if (m_fields.isEmpty() || m_fields.last().showsResult)
            m_document.addText(text, {static_cast<Standouts>(m_run.marks | m_cell.marks), m_run.script});
        else if (m_fields.last().instruction.size() < limits::textLength)
            m_fields.last().instruction += fieldTextIn(text.toString(), m_run.script);
    }

    void addMedia(Media media)
    {
        addText({});
        m_document.addMedia(std::move(media));
    }

    struct Field {
        QString instruction;
        bool showsResult = false;
    };

    const ZipArchive &m_archive;
    BankBuilder &m_builder;
    QHash<QString, Relationship> m_links;
    WordStyles m_styles;
    XmlReader m_xml;
    DocumentBuilder m_document;
    ParagraphStyle m_paragraph;
    TextStyle m_run;
    TextStyle m_cell;
    QList<Field> m_fields;
    /// The same of each paragraph that a text box has interrupted, with its label.
    QList<std::tuple<ParagraphStyle, TextStyle, QString, QList<Field>>> m_hosts;
    std::optional<int> m_equationsInDisplay;
    QString m_label; ///< An automatic number that waits for its paragraph's text.
    QString m_altText;
};

QString mainPart(const ZipArchive &archive)
{
    BankBuilder unused;
    const QString part = partOfType(relationshipsOf(archive, {}, unused), u"officeDocument");
    return part.startsWith(u"word/") ? part : u"word/document.xml"_s;
}

} // namespace

Format docxFormat()
{
    return {u"docx"_s,
            [](const Source &source) {
                return source.archive && source.archive->contains(mainPart(*source.archive));
            },
            [](const Source &source, BankBuilder &builder) {
                builder.beginStage(0, 0);
                readDocument(WordFile(*source.archive, mainPart(*source.archive), builder).read(),
                             source.options, builder);
            }};
}

} // namespace hotseat
