#pragma once

#include <QPainterPath>

namespace hotseat {

/// The numbers in an SVG attribute, whatever stands between them.
QList<qreal> svgNumbers(QStringView text);
/// Reads the "d" of an SVG path, as far as it makes sense. An arc's axes are taken to be upright.
QPainterPath pathOfSvgData(QStringView data);
/// Writes it, rounded to whole numbers, for a path that will be filled.
QString svgDataOf(const QPainterPath &path);

} // namespace hotseat
