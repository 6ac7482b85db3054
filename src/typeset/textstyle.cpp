#include "typeset/textstyle.h"

#include "typeset/lettering.h"

#include <QFontMetricsF>
#include <QPainter>

namespace hotseat {

using namespace Qt::StringLiterals;

QTextCharFormat formatOf(Emphases look, const QFont &around)
{
    QTextCharFormat format;
    if (look & Emphasis::Bold)
        format.setFontWeight(around.weight() > QFont::Normal ? QFont::ExtraBold : QFont::Bold);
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

qreal formulaRise(Emphases look)
{
    return look & Emphasis::Sup ? 0.6 : look & Emphasis::Sub ? -0.3 : 0;
}

void paintFormula(QPainter &painter, const Formula &formula, QPointF origin, qreal em, const QFont &font,
                  const QColor &colour)
{
    QPainterPath shape = QTransform::fromTranslate(origin.x(), origin.y()).scale(em, em).map(formula.outline);
    if (font.underline()) {
        const qreal below = (formula.descent + 0.08) * em;
        shape.addRect(origin.x(), origin.y() + below, formula.width * em, 0.05 * em);
    }
    // TeX's hairlines fade beside the show's heavy type, so they grow with the text's weight.
    qreal thickening = (font.weight() - QFont::Normal) * 0.00011 * em;
    // Qt draws an outline of up to one pixel four times as fast.
    if (thickening < 1.5)
        thickening = std::min(thickening, 1.0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(thickening > 0 ? QPen(colour, thickening, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin)
                                  : QPen(Qt::NoPen));
    painter.setBrush(colour);
    painter.drawPath(shape);
    painter.restore();
}

} // namespace hotseat
