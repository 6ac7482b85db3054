#pragma once

#include <QString>

namespace hotseat {

/// The LaTeX, with no \ce, that reads like the inside of \ce{}: "2H2 + O2 -> 2H2O".
QString latexOfChemistry(QStringView source);
/// The same for the number and unit inside \pu{}: "1.2e3 kJ mol-1".
QString latexOfQuantity(QStringView source);

} // namespace hotseat
