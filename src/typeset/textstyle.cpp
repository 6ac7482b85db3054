#include "typeset/textstyle.h"

#include "typeset/lettering.h"

#include <QFontMetricsF>
#include <QPainter>

namespace hotseat {

using namespace Qt::StringLiterals;

QTextCharFormat formatOf(Emphases look)
{
    QTextCharFormat format;
    if (look & Emphasis::Bold)
        format.setFontWeight(QFont::ExtraBold); // The show's own text is nearly bold already.
    if (look & Emphasis::Italic)
        format.setFontItalic(true);
    if (look & Emphasis::Underline)
        format.setFontUnderline(true);
    if (look & Emphasis::Sub)
        format.setVerticalAlignment(QTextCharFormat::AlignSubScript);
    if (look & Emphasis::Sup)
        format.setVerticalAlignment(QTextCharFormat::AlignSuperScript);
    if (look & Emphasis::Code) {
        format.setFontFamilies({u"Consolas"_s, u"Menlo"_s, u"DejaVu Sans Mono"_s, u"monospace"_s});
        format.setFontStyleHint(QFont::Monospace);
    }
    return format;
}

qreal formulaEm(const QFontMetricsF &text, Emphases look)
{
    // TeX's small letters are unusually low, so to match them alone would make the digits tower.
    const qreal em = (text.xHeight() / texXHeight + text.capHeight() / texCapHeight) / 2;
    return look & (Emphasis::Sub | Emphasis::Sup) ? em * 2 / 3 : em;
}

void paintFormula(QPainter &painter, const Formula &formula, QPointF origin, qreal em, const QFont &font,
                  const QColor &colour)
{
    QPainterPath shape = QTransform::fromTranslate(origin.x(), origin.y()).scale(em, em).map(formula.outline);
    if (font.underline()) {
        const qreal below = (formula.descent + 0.08) * em;
        shape.addRect(origin.x(), origin.y() + below, formula.width * em, 0.05 * em);
    }
    // TeX's hairlines fade beside screen type and on a projector, so they grow with the text's weight.
    const qreal thickening = std::max(0.008, 0.008 + (font.weight() - QFont::Normal) * 0.00007) * em;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, thickening, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    painter.setBrush(colour);
    painter.drawPath(shape);
    painter.restore();
}

} // namespace hotseat
