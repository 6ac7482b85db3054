#include "editing/paper.h"

#include "core/chance.h"
#include "core/optionorder.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// Pages are laid out at a screen's resolution, and scaled to the printer's.
constexpr double layoutDpi = 96;
constexpr int margin = 48;
constexpr int indent = 28;
constexpr int gap = 14;
constexpr QSizeF largestPicture(360, 220);

/// Some paragraphs that stay together on a page.
class Passage
{
public:
    Passage() { m_document.setDocumentMargin(0); }

    void addText(const QString &text, int pixels, QFont::Weight weight = QFont::Normal, int inset = 0)
    {
        startParagraph(text.isRightToLeft(), inset);
        QFont font;
        font.setPixelSize(pixels);
        font.setWeight(weight);
        font.setHintingPreference(QFont::PreferNoHinting);
        QTextCharFormat format;
        format.setFont(font);
        m_cursor.insertText(QString(text).replace(u'\n', QChar::LineSeparator), format);
    }

    void addPicture(const Picture &picture)
    {
        const QImage image = QImage::fromData(picture.file.load());
        if (image.isNull())
            return;
        const QSizeF size =
            QSizeF(image.size()).scaled(largestPicture.boundedTo(image.size()), Qt::KeepAspectRatio);
        m_document.addResource(QTextDocument::ImageResource, QUrl(u"picture"_s), image);
        QTextImageFormat format;
        format.setName(u"picture"_s);
        format.setWidth(size.width());
        format.setHeight(size.height());
        startParagraph(m_cursor.blockFormat().layoutDirection() == Qt::RightToLeft, indent);
        m_cursor.insertImage(format);
    }

    QTextDocument &document() { return m_document; }

private:
    void startParagraph(bool isRightToLeft, int inset)
    {
        if (!m_document.isEmpty()) {
            // The options of a question line up under it, whatever their own script.
            isRightToLeft = m_cursor.blockFormat().layoutDirection() == Qt::RightToLeft;
            m_cursor.insertBlock();
        }
        QTextBlockFormat format;
        format.setLayoutDirection(isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
        format.setBottomMargin(3);
        isRightToLeft ? format.setRightMargin(inset) : format.setLeftMargin(inset);
        m_cursor.setBlockFormat(format);
    }

    QTextDocument m_document;
    QTextCursor m_cursor{&m_document};
};

/// Sets passages one below the other, on numbered pages.
class Pages
{
public:
    explicit Pages(QPagedPaintDevice &device)
        : m_device(device)
        , m_painter(&device)
        , m_scale(device.logicalDpiX() / layoutDpi)
        , m_body(QRectF(0, 0, device.width() / m_scale, device.height() / m_scale)
                     .adjusted(margin, margin, -margin, -margin))
    {
        if (isReady())
            number();
    }

    bool isReady() const { return m_painter.isActive(); }

    void turn()
    {
        if (m_used == 0)
            return;
        m_device.newPage();
        m_used = 0;
        number();
    }

    void add(Passage &passage)
    {
        QTextDocument &document = passage.document();
        document.setTextWidth(m_body.width());
        if (m_used + document.size().height() > m_body.height())
            turn();
        document.setPageSize(m_body.size());
        const int pages = document.pageCount();
        for (int page = 0; page < pages; ++page) {
            if (page > 0)
                turn();
            QAbstractTextDocumentLayout::PaintContext context;
            context.clip = {QPointF(0, page * m_body.height()), m_body.size()};
            context.palette.setColor(QPalette::Text, Qt::black);
            m_painter.save();
            m_painter.translate(m_body.left(), m_body.top() + m_used - context.clip.top());
            m_painter.setClipRect(context.clip);
            document.documentLayout()->draw(&m_painter, context);
            m_painter.restore();
            const double bottom = document.documentLayout()->blockBoundingRect(document.lastBlock()).bottom();
            m_used += std::min(bottom - context.clip.top(), m_body.height()) + gap;
        }
    }

private:
    void number()
    {
        m_painter.setTransform(QTransform::fromScale(m_scale, m_scale));
        QFont font;
        font.setPixelSize(11);
        m_painter.setFont(font);
        m_painter.drawText(QRectF(m_body.bottomLeft(), QSizeF(m_body.width(), margin)), Qt::AlignCenter,
                           QLocale().toString(++m_page));
    }

    QPagedPaintDevice &m_device;
    QPainter m_painter;
    double m_scale;
    QRectF m_body;
    double m_used = 0;
    int m_page = 0;
};

void shuffleOptions(Question &question)
{
    if (!question.isPlayable() || optionsReferToEachOther(plainTexts(question.options)))
        return;
    const QString right = question.answerText().plain();
    Chance(question.fingerprint()).shuffle(question.options);
    question.answer = static_cast<int>(question.options.indexOf(right));
}

QString lettered(const Question &question, int option)
{
    return u"%1)  %2"_s.arg(optionLetter(option), question.options[option].text.plain());
}

void writeQuestion(Passage &passage, const Question &question, const QString &number)
{
    passage.addText(number + question.prompt.plain(), 15, QFont::DemiBold);
    passage.addPicture(question.picture);
    for (int option = 0; option < question.options.size(); ++option)
        passage.addText(lettered(question, option), 14, QFont::Normal, indent);
}

void writeAnswer(Passage &passage, const Question &question, const QString &number)
{
    passage.addText(number + question.prompt.plain(), 12);
    passage.addText(question.isPlayable() ? lettered(question, *question.answer)
                                          : Paper::tr("Draft: no answer yet"),
                    14, QFont::Bold, indent);
    if (!question.explanation.isEmpty())
        passage.addText(question.explanation.plain(), 12, QFont::Normal, indent);
}

} // namespace

Paper::Paper(Bank bank, Parts parts)
    : m_bank(std::move(bank))
    , m_parts(parts)
{
    QSet<int> places;
    for (const Question &question : std::as_const(m_bank.questions)) {
        if (question.answer)
            places.insert(*question.answer);
    }
    if (places.size() == 1 && m_bank.questions.size() > 2)
        std::ranges::for_each(m_bank.questions, shuffleOptions);
}

MaybeError Paper::paint(QPagedPaintDevice &device, const Progress &progress) const
{
    Pages pages(device);
    if (!pages.isReady())
        return Error{tr("Printing could not start. Check the printer, or save a PDF instead.")};
    const QList<Parts> parts = m_parts == Parts::Both ? QList{Parts::Sheet, Parts::Key} : QList{m_parts};
    qsizetype done = 0;
    for (const Parts part : parts) {
        pages.turn();
        Passage heading;
        heading.addText(m_bank.title, 24, QFont::Bold);
        heading.addText(part == Parts::Key ? tr("Answer key") : tr("Name: %1").arg(QString(40, u'_')), 14);
        pages.add(heading);
        for (int count = 0; const Question &question : m_bank.questions) {
            if (progress.isCancelled())
                return Error{tr("Printing was cancelled.")};
            progress.report(double(done++) / double(parts.size() * m_bank.questions.size()));
            Passage passage;
            (part == Parts::Key ? writeAnswer : writeQuestion)(passage, question, u"%L1.  "_s.arg(++count));
            pages.add(passage);
        }
    }
    return std::nullopt;
}

Result<QByteArray> Paper::toPdf(const Progress &progress) const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(m_bank.title);
    writer.setResolution(300);
    writer.setPageSize(QPageSize(
        QLocale().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter : QPageSize::A4));
    if (const MaybeError error = paint(writer, progress))
        return *error;
    return buffer.data();
}

} // namespace hotseat
