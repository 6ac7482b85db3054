#include "core/percentages.h"

#include <numeric>

namespace hotseat {

int wholePercent(double share)
{
    return qRound(100 * share);
}

QList<int> asPercentages(const QList<double> &weights)
{
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    QList<int> percentages(weights.size(), 0);
    if (total <= 0)
        return percentages;
    QList<double> remainders;
    for (qsizetype index = 0; index < weights.size(); ++index) {
        const double exact = 100 * weights[index] / total;
        percentages[index] = static_cast<int>(exact);
        remainders.append(exact - percentages[index]);
    }
    for (int spare = 100 - std::accumulate(percentages.cbegin(), percentages.cend(), 0); spare > 0; --spare) {
        const auto largest = std::ranges::max_element(remainders);
        ++percentages[largest - remainders.begin()];
        *largest = -1;
    }
    return percentages;
}

} // namespace hotseat
