#pragma once

#include <QPainterPath>
#include <QString>

namespace hotseat {

/// A typeset formula, or why there is none. Lengths are in ems, from the left end of the baseline, and y
/// grows downwards. All of the ink is inside the box.
struct Formula {
    static constexpr int svgUnitsPerEm = 1000;

    /// Qt caches things in a path as it is measured or drawn. Threads share this one, so use a mapped copy.
    QPainterPath outline;
    qreal width = 0;
    qreal ascent = 0;
    qreal descent = 0;
    /// For the teacher, who then sees the source in the formula's place.
    QString error;

    /// The outline for the "d" of an SVG path, in svgUnitsPerEm: only path letters and whole numbers.
    QString svgPath() const;
    /// "0 -ascent width height", in the same units.
    QString svgViewBox() const;
};

} // namespace hotseat
