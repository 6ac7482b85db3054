#pragma once

#include <QList>

namespace hotseat {

/// A share from 0 to 1, to the nearest whole percent.
int wholePercent(double share);

/// Whole percentages that sum to 100, or all 0 when there is no weight at all.
QList<int> asPercentages(const QList<double> &weights);

} // namespace hotseat
