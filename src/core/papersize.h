#pragma once

#include <QLocale>

namespace hotseat {

/// Whether printers take Letter and not A4. That goes by the computer's region, whatever language we speak.
inline bool usesLetterPaper(const QLocale &region = QLocale::system())
{
    return region.measurementSystem() == QLocale::ImperialUSSystem || region.territory() == QLocale::Canada;
}

} // namespace hotseat
