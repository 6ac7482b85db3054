#include "typeset/formula.h"

#include "typeset/svgpath.h"

#include <QTransform>

namespace hotseat {

using namespace Qt::StringLiterals;

QString Formula::svgPath() const
{
    return svgDataOf(QTransform::fromScale(svgUnitsPerEm, svgUnitsPerEm).map(outline));
}

QString Formula::svgViewBox() const
{
    const auto units = [](qreal ems) { return qRound(ems * svgUnitsPerEm); };
    return u"0 %1 %2 %3"_s.arg(-units(ascent)).arg(units(width)).arg(units(ascent) + units(descent));
}

} // namespace hotseat
