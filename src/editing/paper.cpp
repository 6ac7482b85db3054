#include "editing/paper.h"

#include "core/papersize.h"
#include "editing/paperpages.h"
#include "editing/paperquestion.h"
#include "editing/paperversions.h"
#include "typeset/typesetter.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr int layoutDpi = 96;

QPageSize localPageSize()
{
    return QPageSize(usesLetterPaper() ? QPageSize::Letter : QPageSize::A4);
}

QSize layoutSize()
{
    return localPageSize().sizePixels(layoutDpi);
}

Qt::LayoutDirection directionOfLine(const QString &text)
{
    return text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight;
}

} // namespace

Paper::Paper(const Bank &bank, Parts parts, std::optional<int> seed)
    : m_title(bank.title)
    , m_parts(parts)
    , m_seed(seed)
    , m_versions{firstVersionOf(bank.questions)}
{
    if (seed)
        m_versions.append(secondVersionOf(m_versions.first(), *seed));
}

QString Paper::caption(Parts part, int version) const
{
    QStringList words;
    if (m_seed)
        words.append(tr("Version %1").arg(optionLetter(version)));
    if (part == Parts::Key)
        words.append(tr("Answer key"));
    return words.join(u" · "_s);
}

MaybeError Paper::write(const NewPage &newPage, const Progress &progress) const
{
    const QList<Parts> parts = m_parts == Parts::Both ? QList{Parts::Sheet, Parts::Key} : QList{m_parts};
    const auto total = static_cast<double>(parts.size() * m_versions.size() * questions().size());
    // Its own, so that a long bank neither holds up the window's formulas nor outlives their typesetter.
    Typesetter typesetter;
    qsizetype done = 0;
    for (const Parts part : parts) {
        for (int version = 0; version < m_versions.size(); ++version) {
            const QString label = caption(part, version);
            QStringList footer{m_title, label, version > 0 ? tr("Mix %1").arg(*m_seed) : QString()};
            footer.removeAll(QString());
            PaperPages pages(
                layoutSize(), [&newPage, place = 0]() mutable { return newPage(place++); },
                footer.join(u" · "_s));
            Passage heading(typesetter, directionOfLine(m_title));
            heading.startLine();
            heading.addText(m_title, Passage::Type::Title);
            if (!label.isEmpty()) {
                heading.startLine();
                heading.addText(label, Passage::Type::Strong);
            }
            if (part == Parts::Sheet) {
                heading.startLine();
                heading.addText(tr("Name:"));
                heading.addBlank(Passage::Blank::LongLine);
            }
            pages.add(heading);
            for (int number = 1; number <= questions().size() && !pages.isFull(); ++number) {
                if (progress.isCancelled())
                    return Error{tr("Printing was cancelled.")};
                progress.report(double(done++) / total);
                const Question &question = questions(version)[number - 1];
                Passage passage(typesetter, directionOfLine(question.prompt.plain()));
                if (PaperQuestion writer(passage, question); part == Parts::Key)
                    writer.writeAnswer(number);
                else
                    writer.writeQuestion(number);
                pages.add(passage);
            }
        }
    }
    return std::nullopt;
}

MaybeError Paper::paint(QPagedPaintDevice &device, const Progress &progress) const
{
    QPainter painter(&device);
    if (!painter.isActive())
        return Error{tr("Printing could not start. Check the printer, or save a PDF instead.")};
    const double scale = std::min(double(device.width()) / layoutSize().width(),
                                  double(device.height()) / layoutSize().height());
    bool hasBegun = false;
    const auto newPage = [&](int) {
        if (std::exchange(hasBegun, true))
            device.newPage();
        painter.setTransform(QTransform::fromScale(scale, scale));
        return &painter;
    };
    return write(newPage, progress);
}

Result<QByteArray> Paper::toPdf(const Progress &progress) const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(m_title);
    writer.setResolution(300);
    writer.setPageSize(localPageSize());
    writer.setPageMargins({});
    if (const MaybeError error = paint(writer, progress))
        return *error;
    return buffer.data();
}

Paper::Preview Paper::preview(int pagesOfEach, const Progress &progress) const
{
    Preview shown;
    QImage page;
    QPainter painter;
    const auto finishPage = [&] {
        if (painter.isActive() && painter.end())
            shown.pages.append(page.convertToFormat(QImage::Format_RGB16));
    };
    const auto newPage = [&](int place) -> QPainter * {
        finishPage();
        if (place >= pagesOfEach) {
            shown.isCutShort = true;
            return nullptr;
        }
        page = QImage(layoutSize(), QImage::Format_RGB32);
        page.fill(Qt::white);
        painter.begin(&page);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        return &painter;
    };
    if (write(newPage, progress))
        shown.isCutShort = true;
    finishPage();
    return shown;
}

} // namespace hotseat
