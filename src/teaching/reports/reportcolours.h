#pragma once

#include "teaching/reports/reporttable.h"

#include <QRgb>

namespace hotseat {

/// For bars, on paper and on a light or dark window. Blue and orange differ for the colour-blind too.
constexpr QRgb barColour(ReportCell::Mark mark)
{
    return mark == ReportCell::Mark::Wrong ? 0xd9730d : 0x3d7be0;
}

} // namespace hotseat
