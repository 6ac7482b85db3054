#include "formats/office/officeformats.h"

#include "formats/markup/relationships.h"
#include "formats/markup/xmlreader.h"
#include "formats/markup/ziparchive.h"
#include "formats/office/clickquiz.h"
#include "formats/sizelimits.h"
#include "formats/text/documentreader.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr QLatin1StringView presentationPart("ppt/presentation.xml");

/// Authors show a question, and then the same again with its answer marked or added.
bool isShownAgain(const Slide &slide, const Slide &next)
{
    const QStringList texts = slide.texts();
    const QStringList again = next.texts();
    return texts.size() >= fewestLinesOfQuestion
           && slide.partsAndAltTexts == next.partsAndAltTexts.mid(0, slide.partsAndAltTexts.size())
           && again.mid(0, texts.size()) == texts;
}

/// A bullet means nothing on a line of its own, or before labels that were typed.
void dropIdleBullets(QList<SlideParagraph> &paragraphs)
{
    static const QRegularExpression typed(uR"(^\s*\(?(\p{L}|\d{1,3})[.):]\s*\S)"_s);
    const auto labelled = std::ranges::count_if(paragraphs, [](const SlideParagraph &paragraph) {
        return paragraph.text.text.contains(typed) || paragraph.label.size() > 1;
    });
    for (SlideParagraph &paragraph : paragraphs) {
        if (paragraph.label == u"•" && (labelled >= 2 || paragraphs.size() == 1))
            paragraph.label.clear();
    }
}

/// "A" in a circle, beside the box with that option's text.
void joinLoneLabels(QList<SlideShape> &shapes)
{
    static const QRegularExpression lone(uR"(^\s*\(?(\p{L})[.):]?\s*$)"_s);
    const auto letterOf = [](const SlideShape &shape) {
        return shape.paragraphs.size() == 1 ? lone.match(shape.paragraphs[0].text.text).captured(1)
                                            : QString();
    };
    QList<SlideShape> joined;
    for (SlideShape shape : std::as_const(shapes)) {
        const bool isBeside = !joined.isEmpty() && joined.last().box.center().y() > shape.box.top()
                              && joined.last().box.center().y() < shape.box.bottom();
        if (isBeside && !shape.paragraphs.isEmpty() && !letterOf(joined.last()).isEmpty()
            && letterOf(shape).isEmpty())
            shape.paragraphs[0].label = letterOf(joined.takeLast()) + u')';
        joined.append(shape);
    }
    shapes = joined;
}

/// What goes before a line of the speaker's notes, so that it reads as an answer or an explanation.
QString labelOfNote(const QString &note)
{
    static const QRegularExpression letter(uR"(^\(?\p{L}([.)].*)?$)"_s);
    if (note.trimmed().contains(letter) || truthOf(note.trimmed()))
        return u"Answer:"_s;
    const bool namesItself =
        note.contains(u':') && headingOf(note.section(u':', 0, 0)).kind != Heading::Kind::Unknown;
    return namesItself ? QString() : u"Explanation:"_s;
}

class Presentation
{
public:
    Presentation(const ZipArchive &archive, BankBuilder &builder)
        : m_archive(archive)
        , m_builder(builder)
        , m_document(builder)
    {
    }

    Document read()
    {
        m_builder.beginStage(0, 0);
        const auto links = relationshipsOf(m_archive, presentationPart, m_builder);
        QList<Slide> slides;
        for (XmlReader xml(m_archive, presentationPart, m_builder); xml.nextElement();) {
            if (xml.is(u"extLst"))
                xml.skipElement();
            else if (xml.is(u"sldId") && slides.size() < limits::archiveParts)
                slides.append(readSlide(links.value(xml.linkId()).part, static_cast<int>(slides.size()) + 1));
        }
        followClicks(slides);
        for (qsizetype index = 0; index < slides.size() && !m_builder.hasFailed(); ++index) {
            m_document.beginPage(Place::Unit::Slide);
            if (index + 1 < slides.size() && isShownAgain(slides[index], slides[index + 1])) {
                if (slides[index + 1].notes.isEmpty())
                    slides[index + 1].notes = slides[index].notes;
            } else {
                write(slides[index], slides.size());
            }
        }
        return m_document.take();
    }

private:
    MarkupNode treeOf(const QString &part)
    {
        XmlReader xml(m_archive, part, m_builder);
        if (!xml.nextElement())
            return {};
        MarkupNode tree = xml.readTree(limits::xmlTokenBytes);
        if (!tree.exists())
            m_builder.fail(overLimit(Limit::UnpackedSize));
        return tree;
    }

    /// A layout or a master, which many slides share.
    const MarkupNode &modelAt(const QString &part)
    {
        const auto known = m_models.find(part);
        return known != m_models.end() ? known->second : m_models[part] = treeOf(part);
    }

    Slide readSlide(const QString &part, int number)
    {
        static const QStringList margins{u"sldNum"_s, u"ftr"_s, u"hdr"_s, u"dt"_s};
        if (!m_archive.contains(part))
            m_builder.fail(damagedArchive());
        const MarkupNode tree = treeOf(part);
        if (meansOff(tree.attribute(u"show"))) {
            m_builder.leaveOut(
                {number, Place::Unit::Slide},
                QCoreApplication::translate("Pptx", "the slide is hidden, so it was left out."));
            return {};
        }
        const auto links = relationshipsOf(m_archive, part, m_builder);
        const QString layout = partOfType(links, u"slideLayout");
        const QString master = partOfType(relationshipsOf(m_archive, layout, m_builder), u"slideMaster");
        Slide slide{part};
        for (SlideShape &shape : shapesOfSlide(tree, modelAt(layout), modelAt(master))) {
            dropIdleBullets(shape.paragraphs);
            for (SlideParagraph &paragraph : shape.paragraphs)
                paragraph.link = links.value(paragraph.link).part;
            if (!shape.mediaLink.isEmpty()) {
                slide.partsAndAltTexts.append({links.value(shape.mediaLink).part, shape.altText});
                ++m_uses[slide.partsAndAltTexts.last().first];
            } else if (!margins.contains(shape.placeholder)) {
                slide.shapes.append(shape);
            }
        }
        joinLoneLabels(slide.shapes);
        for (const SlideShape &shape : shapesOfSlide(treeOf(partOfType(links, u"notesSlide")), {}, {})) {
            if (shape.placeholder == u"body")
                slide.notes += shape.paragraphs;
        }
        return slide;
    }

    void write(const Slide &slide, qsizetype slides)
    {
        const bool mayAsk = slide.texts().size() >= fewestLinesOfQuestion;
        bool hasPictures = !mayAsk;
        for (const SlideShape &shape : slide.shapes) {
            for (const SlideParagraph &paragraph : shape.paragraphs) {
                if (!mayAsk && (shape.placeholder == u"ctrTitle" || shape.placeholder == u"subTitle"))
                    m_document.markAsHeading();
                write(paragraph);
                // Wherever a picture stands on the slide, it belongs to the prompt.
                if (!std::exchange(hasPictures, true))
                    writePictures(slide, slides);
                m_document.endParagraph();
            }
            if (!shape.tableRows.isEmpty())
                writeTable(shape.tableRows);
        }
        bool explains = false;
        for (SlideParagraph note : slide.notes) {
            note.label = labelOfNote(note.text.text);
            if (!mayAsk && note.label == u"Explanation:")
                continue;
            if (note.label == u"Explanation:" && std::exchange(explains, true))
                note.label.clear();
            note.text = StyledText::of((note.label + u' ' + note.text.plain()).trimmed());
            write({note.text});
            m_document.endParagraph();
        }
    }

    void write(const SlideParagraph &paragraph)
    {
        if (!paragraph.label.isEmpty()) {
            m_document.setListLevel(paragraph.level);
            m_document.addText(QString(paragraph.label + u'\t'));
        }
        m_document.addLines(paragraph.text);
    }

    void writePictures(const Slide &slide, qsizetype slides)
    {
        for (const auto &[part, altText] : slide.partsAndAltTexts) {
            const bool isLogo = m_uses.value(part) > std::max<qsizetype>(2, slides / 2);
            if (!isLogo)
                m_document.addMedia(m_archive.media(part, altText, m_builder));
        }
    }

    void writeTable(const QList<QList<StyledText>> &rows)
    {
        m_document.beginTable();
        for (const QList<StyledText> &row : rows) {
            m_document.beginRow();
            for (const StyledText &cell : row) {
                m_document.beginCell();
                m_document.addLines(cell);
            }
        }
        m_document.endTable();
    }

    const ZipArchive &m_archive;
    BankBuilder &m_builder;
    DocumentBuilder m_document;
    std::map<QString, MarkupNode> m_models;
    QHash<QString, qsizetype> m_uses; ///< Of each picture.
};

} // namespace

Format pptxFormat()
{
    return {u"pptx"_s,
            [](const Source &source) { return source.archive && source.archive->contains(presentationPart); },
            [](const Source &source, BankBuilder &builder) {
                readDocument(Presentation(*source.archive, builder).read(), source.options, builder);
            }};
}

} // namespace hotseat
