#include "controllers/cards/cardsheets.h"

#include "controllers/cards/cardtags.h"
#include "core/papersize.h"
#include "core/participant.h"
#include "core/question.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPainterPath>
#include <QPdfWriter>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

// In tenths of a millimetre, from the middle of the page. It fits both A4 and Letter.
constexpr QSizeF designedPage(2100, 2790);
constexpr int cardReach = 1050;
constexpr int tagReach = 680;
/// The scanner needs a clear cell's width around the tag.
constexpr int clearReach = 850;

const QColor faintInk(0x70, 0x70, 0x70);

bool isCard(int number)
{
    return number >= 1 && number <= highestCard;
}

void writeLine(QPainter &painter, const QRectF &box, int size, const QString &text,
               QFont::Weight weight = QFont::Normal)
{
    QFont font(u"Inter"_s);
    font.setStyleHint(QFont::SansSerif);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(size);
    font.setWeight(weight);
    const double width = QFontMetricsF(font).horizontalAdvance(text);
    if (width > box.width())
        font.setPixelSize(std::max(1, int(size * box.width() / width)));
    painter.setFont(font);
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip, text);
}

void paintTag(QPainter &painter, int card)
{
    const QImage tag = tagOfCard(card);
    const int cell = 2 * tagReach / tag.width();
    QRegion black;
    for (int row = 0; row < tag.height(); ++row) {
        for (int column = 0; column < tag.width(); ++column) {
            if (tag.pixelColor(column, row) == Qt::black)
                black += QRect(column * cell - tagReach, row * cell - tagReach, cell, cell);
        }
    }
    // One outline, because cells that were filled one by one would show seams.
    QPainterPath outline;
    outline.addRegion(black);
    painter.fillPath(outline.simplified(), Qt::black);
}

/// All four edges look alike, so that only the small letter tells which is on top.
void paintEdges(QPainter &painter, const CardHolder &holder)
{
    constexpr int top = -clearReach - 110;
    const QString label = u"%1   %2"_s.arg(QLocale().toString(holder.card), holder.name).trimmed();
    for (int option = 0; option < 4; ++option) {
        painter.save();
        painter.rotate(-90 * option);
        painter.setPen(faintInk);
        writeLine(painter, {-tagReach, top, 2 * tagReach, 50}, 26, label);
        writeLine(painter, {-50, top + 55, 100, 55}, 30, optionLetter(option), QFont::DemiBold);
        painter.restore();
    }
}

} // namespace

CardSheets::CardSheets(QList<CardHolder> holders, QString className)
    : m_holders(std::move(holders))
    , m_className(std::move(className))
{
}

QString CardSheets::title() const
{
    return m_className.isEmpty() ? tr("Answer cards") : tr("Answer cards for %1").arg(m_className);
}

MaybeError CardSheets::paint(QPagedPaintDevice &device) const
{
    for (const CardHolder &holder : m_holders) {
        if (!isCard(holder.card))
            return Error{
                tr("There is no card %1. Cards have the numbers 1 to %2.").arg(holder.card).arg(highestCard)};
    }
    const Error refused{tr("The cards could not be printed. Check the printer, or save them as a PDF.")};
    QPainter painter;
    if (!painter.begin(&device))
        return refused;
    for (qsizetype page = 0; page < m_holders.size(); ++page) {
        if (page > 0 && !device.newPage())
            return refused;
        paintCard(painter, QRectF(0, 0, device.width(), device.height()), m_holders[page]);
    }
    return painter.end() ? MaybeError() : refused;
}

Result<QByteArray> CardSheets::toPdf() const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title());
    writer.setCreator(u"Hot Seat"_s);
    writer.setPageSize(QPageSize(usesLetterPaper() ? QPageSize::Letter : QPageSize::A4));
    writer.setPageMargins({});
    if (const MaybeError error = paint(writer))
        return *error;
    return buffer.data();
}

void CardSheets::paintCard(QPainter &painter, const QRectF &page, const CardHolder &holder) const
{
    const double scale = std::min(page.width() / designedPage.width(), page.height() / designedPage.height());
    painter.save();
    painter.translate(page.center());
    painter.scale(scale, scale);
    if (isCard(holder.card))
        paintTag(painter, holder.card);
    paintEdges(painter, holder);
    paintOffcuts(painter, holder);
    painter.restore();
}

// An oblong sheet would show the neighbours whether it is on its side.
void CardSheets::paintOffcuts(QPainter &painter, const CardHolder &holder) const
{
    constexpr int width = 1800;
    painter.setPen(QPen(faintInk, 4, Qt::DashLine));
    for (const int y : {-cardReach, cardReach})
        painter.drawLine(-cardReach, y, cardReach, y);

    QStringList details{tr("Card %L1").arg(holder.card), m_className};
    details.removeAll(QString());
    const QString name = holder.name.isEmpty() ? details.takeFirst() : holder.name;
    writeLine(painter, {-width / 2., -cardReach - 120, width, 60}, 40, details.join(u"  ·  "_s));
    writeLine(painter, {-width / 2., cardReach + 130, width, 50}, 34,
              tr("Cut or fold along the dashed lines, so that the card is square."));
    painter.setPen(Qt::black);
    writeLine(painter, {-width / 2., -cardReach - 240, width, 110}, 84, name, QFont::Bold);
    writeLine(painter, {-width / 2., cardReach + 65, width, 60}, 38,
              tr("Turn your letter to the top. Hold the white margin, and keep your fingers off the black."));
}

} // namespace hotseat
