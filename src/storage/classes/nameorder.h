#pragma once

#include <QCollator>

namespace hotseat {

/// Sorts classes, pupils and questions as the user's language does, with 7B before 10A.
inline QCollator nameOrder()
{
    // The C locale's collator knows neither case nor numbers.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    return collator;
}

} // namespace hotseat
