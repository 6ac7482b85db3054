#include "typeset/textblock.h"

#include "typeset/formula.h"
#include "typeset/textstyle.h"

#include <QFontInfo>
#include <QFontMetricsF>
#include <QGlyphRun>
#include <QPainter>

namespace hotseat {

namespace {

/// Unseen, and spaced out to a formula's width. It breaks lines as a letter does, and has no direction.
constexpr QChar placeHolder = u'*';
/// Beside a formula, in its ems.
constexpr qreal sideGap = 0.04;

/// A line that runs the other way from the first, as a bank's text under the show's, is kept apart.
/// Gives the positions in `text` before which a mark was put.
QList<int> makeOneParagraph(QString &text)
{
    constexpr QChar isolate(0x2068);
    constexpr QChar endOfIsolate(0x2069);
    QList<int> marks;
    QStringList lines = text.split(u'\n');
    int start = 0;
    for (QString &line : lines) {
        const int end = start + static_cast<int>(line.size());
        if (line.isRightToLeft() != text.isRightToLeft()) {
            line = isolate + line + endOfIsolate;
            marks << start << end;
        }
        start = end + 1;
    }
    text = lines.join(QChar::LineSeparator);
    return marks;
}

} // namespace

TextBlock::TextBlock(const TypesetText &text, const QFont &font, qreal width, Qt::Alignment alignment,
                     QTextOption::WrapMode wrapping)
    : m_layout(std::make_unique<QTextLayout>(QString(), font))
{
    setText(text);
    const bool isRightToLeft = m_layout->text().isRightToLeft();
    if (isRightToLeft && !alignment.testAnyFlags(Qt::AlignAbsolute | Qt::AlignHCenter))
        alignment = alignment & Qt::AlignRight ? Qt::AlignLeft : Qt::AlignRight;
    QTextOption option(alignment & Qt::AlignHorizontal_Mask);
    option.setTextDirection(isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
    option.setWrapMode(wrapping);
    m_layout->setTextOption(option);
    m_layout->setCacheEnabled(true);
    breakLines(width);
}

void TextBlock::setText(const TypesetText &text)
{
    QString characters;
    QList<QTextLayout::FormatRange> ranges;
    for (const TypesetText::Piece &piece : text.pieces()) {
        const int start = static_cast<int>(characters.size());
        characters += piece.formula ? QString(placeHolder) : piece.text;
        if (piece.formula)
            ranges.append({start, 1, addInset(piece, start)});
        else if (piece.look)
            ranges.append(
                {start, static_cast<int>(piece.text.size()), formatOf(piece.look, m_layout->font())});
    }

    const QList<int> marks = makeOneParagraph(characters);
    const auto moved = [&](int position) {
        return position + static_cast<int>(std::ranges::upper_bound(marks, position) - marks.begin());
    };
    for (QTextLayout::FormatRange &range : ranges) {
        const int last = moved(range.start + range.length - 1);
        range.start = moved(range.start);
        range.length = last + 1 - range.start;
    }
    for (Inset &inset : m_insets)
        inset.position = moved(inset.position);
    m_layout->setText(characters);
    if (!ranges.isEmpty())
        m_layout->setFormats(ranges);
}

/// Gives the format of its place holder.
QTextCharFormat TextBlock::addInset(const TypesetText::Piece &piece, int position)
{
    QFont font = m_layout->font();
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0);
    const QFontMetricsF metrics(font);
    const qreal em = formulaEm(metrics, piece.look);
    const qreal rise = formulaRise(piece.look) * em;
    m_insets.append({piece.formula, position, em, rise, formatOf(piece.look, font).font().resolve(font)});

    QTextCharFormat format;
    format.setForeground(Qt::transparent);
    format.setFontLetterSpacingType(QFont::AbsoluteSpacing);
    format.setFontLetterSpacing((piece.formula->width + 2 * sideGap) * em
                                - metrics.horizontalAdvance(placeHolder));
    return format;
}

void TextBlock::breakLines(qreal width)
{
    const QFont font = m_layout->font();
    const qreal tallestText = 1.45 * (font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize());
    auto inset = m_insets.cbegin();
    m_layout->beginLayout();
    for (QTextLine line = m_layout->createLine(); line.isValid(); line = m_layout->createLine()) {
        line.setLineWidth(width);
        // Fallback fonts for other scripts claim far more height than their letters need.
        const qreal height = std::min(line.height(), tallestText);
        qreal above = line.ascent() - (line.height() - height) / 2;
        qreal below = height - above;
        for (; inset != m_insets.cend() && inset->position < line.textStart() + line.textLength(); ++inset) {
            above = std::max(above, (inset->formula->ascent + formulaLineGap) * inset->em + inset->rise);
            below = std::max(below, (inset->formula->descent + formulaLineGap) * inset->em - inset->rise);
        }
        line.setPosition({0, m_size.height() + above - line.ascent()});
        m_size = {std::max(m_size.width(), line.naturalTextWidth()), m_size.height() + above + below};
        m_lineBottoms.append(m_size.height());
    }
    m_layout->endLayout();
}

qreal TextBlock::baseline(int line) const
{
    return m_layout->lineAt(line).y() + m_layout->lineAt(line).ascent();
}

void TextBlock::paint(QPainter &painter, QPointF topLeft, const QColor &colour) const
{
    painter.setPen(colour);
    m_layout->draw(&painter, topLeft);
    for (const Inset &inset : m_insets) {
        const QTextLine line = m_layout->lineForTextPosition(inset.position);
        // A cursor's place would be ambiguous where the direction changes, and the glyph's is not.
        const qreal left = line.glyphRuns(inset.position, 1).value(0).positions().value(0).x();
        QPointF origin = topLeft + QPointF(left + sideGap * inset.em, baseline(line.lineNumber()));
        // Qt puts letters on a whole pixel of the device.
        if (const QTransform device = painter.deviceTransform(); !device.isRotating())
            origin.setY(device.inverted().map(QPointF(device.map(origin).toPoint())).y());
        paintFormula(painter, *inset.formula, origin - QPointF(0, inset.rise), inset.em, inset.font, colour);
    }
}

} // namespace hotseat
