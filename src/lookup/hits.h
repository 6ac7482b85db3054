#pragma once

#include "lookup/article.h"
#include "lookup/clues.h"

namespace hotseat::lookup {

/// A place in a text where a keyword or a phrase of the question is.
struct Hit {
    int clue = 0; ///< Index of a keyword, or of a phrase counted on from the last keyword.
    int position = 0;
    double quality = 1;
    bool isLesserRank = false; ///< "The second largest" does not answer a question about the largest.
};

QList<Hit> findHits(const QList<Word> &words, const Clues &clues);

/// The clues, with the keywords that are rare in these articles made to count more. The weights sum to 1.
Clues weighedByRarity(Clues clues, const QList<IndexedArticle> &articles);

} // namespace hotseat::lookup
