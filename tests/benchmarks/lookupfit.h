#pragma once

#include "lookup/findings.h"

namespace hotseat::test {

/// What the look-up found for a question whose answer is known.
struct Example {
    lookup::Findings findings;
    bool isNegative = false;
    int answer = 0;
};

/// The chance that the weights give each option.
QList<double> predict(const Example &example, const lookup::Weights &weights);

/// The weights under which the right answers are likeliest, less `pull` times half their squared distance
/// from the prior weights.
lookup::Weights fit(const QList<Example> &examples, double pull);

/// For each example, the chances under weights that were fitted without its fifth of the examples.
QList<QList<double>> crossValidate(const QList<Example> &examples, double pull);

} // namespace hotseat::test
