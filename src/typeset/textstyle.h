#pragma once

#include "core/content.h"

#include <QTextCharFormat>

class QFontMetricsF;
class QPainter;

namespace hotseat {

struct Formula;

// How emphasis and formulas look, the same on a screen and on paper.

/// Between a formula and the next line, in its ems.
constexpr qreal formulaLineGap = 0.12;

/// Only what the emphasis changes, to be merged into the format around it.
QTextCharFormat formatOf(Emphases look, const QFont &around);
/// The length of a formula's em that looks right beside such text.
qreal formulaEm(const QFontMetricsF &text, Emphases look);
/// How far above the baseline it stands, in its ems.
qreal formulaRise(Emphases look);
/// `origin` is the left end of its baseline, and `font` that of the text in its place.
void paintFormula(QPainter &painter, const Formula &formula, QPointF origin, qreal em, const QFont &font,
                  const QColor &colour);

} // namespace hotseat
