#pragma once

#include <QList>
#include <QString>

namespace hotseat::lookup {

/// A word of a text. In a script without spaces, a character or a pair of them stands in for one.
struct Word {
    static constexpr int rootCount = 4096;

    QString stem; ///< What the word's forms have in common. For a number, its digits.
    /// Differs between words that only share a stem, but not by a final "s". 0 fits any form.
    size_t form = 0;
    /// A hash of the stem's beginning, below rootCount. Words with different roots are not akin.
    int root = 0;
    int start = 0;
    int end = 0;
    int sentence = 0; ///< In a row, the cell.
    bool isNumber = false;
    bool isCapitalised = false;
    bool isFiller = false; ///< It says nothing about the subject: "the", "which", "following".
    bool isNegation = false;
    bool isUnspaced = false;
    bool isLabel = false; ///< It is in the name of a field or the heading of a column.

    QStringView in(const QString &text) const { return QStringView(text).sliced(start, end - start); }
    bool isOrdinal() const { return isNumber && stem.endsWith(u"th"); }
    /// True for an English word that introduces a name: "called", "known".
    bool isNaming() const;
    /// True for an English word that picks one of many: "largest", "most", "first".
    bool isSuperlative() const;
};

Word wordWithStem(const QString &stem);

/// True for different stems of one family: "Egypt" and "Egyptian", "invent" and "inventor", "4" and "4th".
bool areAkin(const QString &stem, const QString &other);

} // namespace hotseat::lookup
