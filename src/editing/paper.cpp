#include "editing/paper.h"

#include "core/chance.h"
#include "core/optionorder.h"
#include "editing/paperquestion.h"
#include "editing/passage.h"
#include "typeset/typesetter.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>

#include <numeric>

namespace hotseat {

namespace {

/// Pages are laid out at a screen's resolution, and scaled to the printer's.
constexpr double layoutDpi = 96;
constexpr int margin = 48;
constexpr int gap = 16;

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

Question shuffled(Question question, Chance &chance)
{
    if (question.keepsOrder || optionsReferToEachOther(plainTexts(question.options)))
        return question;
    const Question written = question;
    QList<int> deal(written.options.size());
    std::iota(deal.begin(), deal.end(), 0);
    chance.shuffle(deal);
    question.answers.clear();
    for (int place = 0; place < deal.size(); ++place) {
        question.options[place] = written.options[deal[place]];
        if (written.answer == deal[place])
            question.answer = place;
        if (written.answers.contains(deal[place]))
            question.answers.append(place);
    }
    return question;
}

bool isAnswerAlwaysInOnePlace(const QList<Question> &questions)
{
    QList<int> places;
    for (const Question &question : questions) {
        if (question.answer)
            places.append(*question.answer);
    }
    return places.size() > 2 && places.count(places.first()) == places.size();
}

} // namespace

Paper::Paper(Bank bank, Parts parts)
    : m_bank(std::move(bank))
    , m_parts(parts)
{
    const bool shufflesChoices = isAnswerAlwaysInOnePlace(m_bank.questions);
    for (Question &question : m_bank.questions) {
        if (!question.isPlayable())
            continue;
        Chance chance(question.fingerprint());
        switch (question.kind) {
        case QuestionKind::Choice:
            if (shufflesChoices)
                question = shuffled(question, chance);
            break;
        case QuestionKind::Several:
            // The right ones are often written first.
            if (question.answers.last() == question.answers.size() - 1)
                question = shuffled(question, chance);
            break;
        case QuestionKind::Order:
        case QuestionKind::Match:
            question = jumbled(question, question.options.size(), chance);
            break;
        case QuestionKind::Text:
        case QuestionKind::Number:
        case QuestionKind::Poll:
            break;
        }
    }
}

MaybeError Paper::paint(QPagedPaintDevice &device, const Progress &progress) const
{
    Pages pages(device);
    if (!pages.isReady())
        return Error{tr("Printing could not start. Check the printer, or save a PDF instead.")};
    const QList<Parts> parts = m_parts == Parts::Both ? QList{Parts::Sheet, Parts::Key} : QList{m_parts};
    // Its own, so that a long bank neither holds up the window's formulas nor outlives their typesetter.
    Typesetter typesetter;
    qsizetype done = 0;
    for (const Parts part : parts) {
        pages.turn();
        Passage heading(typesetter, m_bank.title.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
        heading.startLine();
        heading.addText(m_bank.title, Passage::Type::Title);
        heading.startLine();
        heading.addText(part == Parts::Key ? tr("Answer key") : tr("Name:"));
        if (part == Parts::Sheet)
            heading.addBlank(Passage::Blank::LongLine);
        pages.add(heading);
        for (int count = 0; const Question &question : m_bank.questions) {
            if (progress.isCancelled())
                return Error{tr("Printing was cancelled.")};
            progress.report(double(done++) / double(parts.size() * m_bank.questions.size()));
            Passage passage(typesetter,
                            question.prompt.plain().isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
            if (PaperQuestion writer(passage, question); part == Parts::Key)
                writer.writeAnswer(++count);
            else
                writer.writeQuestion(++count);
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
