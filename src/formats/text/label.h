#pragma once

#include "formats/vocabulary.h"

namespace hotseat {

/// "B.", "(b)", "*2)" or "- " at the start of an option. An option with none has an empty one.
struct Label {
    QChar symbol;      ///< The letter or digit; null where there is neither.
    QChar punctuation; ///< A space for a letter that stands alone.
    qsizetype textStart = 0;
    bool isStarred = false;
    qsizetype signEnd = 0; ///< Of the bullet, box or mark before it.

    /// 0 for A or 1.
    std::optional<int> index(Cyrillic cyrillic = Cyrillic::InOwnOrder) const;
    bool mayBe(int wanted) const;
    bool isPunctuatedLetter() const { return !symbol.isDigit() && punctuation != u' '; }
};

/// The bullet, box, mark or tag that starts a text, as a label without a letter.
std::optional<Label> signAt(QStringView text);
/// The letter or digit label at a position of a text.
std::optional<Label> labelAt(QStringView text, qsizetype at = 0);
/// The label that starts a text, if it is a letter with its punctuation.
std::optional<Label> letterAt(QStringView text);

} // namespace hotseat
