#pragma once

#include "lookup/words.h"

namespace hotseat::lookup {

enum class Dimension { None, Length, Area, Mass, Temperature, Time };

/// A number in a text, with the words after it that scale it and give its unit.
struct Quantity {
    int first = 0; ///< Index of a word.
    int last = 0;
    double number = 0; ///< 2,500,000 for "2.5 million km".
    double margin = 0; ///< How far the number may have been rounded, going by its digits.
    Dimension dimension = Dimension::None;
    double unitSize = 1; ///< In the dimension's base unit.
    double unitZero = 0; ///< For degrees.
};

/// Also gives all spellings of a unit the same stem.
QList<Quantity> readQuantities(const QString &text, QList<Word> &words);

enum class Agreement { None, Rounded, Exact };

/// Whether a text's quantity is an option's, in any unit.
Agreement compare(const Quantity &found, const Quantity &option);

} // namespace hotseat::lookup
