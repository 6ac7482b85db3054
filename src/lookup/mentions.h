#pragma once

#include "lookup/article.h"
#include "lookup/clues.h"

namespace hotseat::lookup {

/// A place in a passage where an option is named.
struct Mention {
    int option = 0;
    int position = 0; ///< Index of a word.
    int first = 0;    ///< Index of the first of the option's words that stand together there.
    int last = 0;
    double certainty = 0;   ///< 1 when all of the option is there, and nothing else could be meant.
    bool isRounded = false; ///< It is the option's number only after rounding.
};

/// In the order of the text.
QList<Mention> findMentions(const Passage &passage, const Clues &clues);

/// How surely the article is the option's own, from 0 to 1.
double ownership(const IndexedArticle &article, const OptionClue &option, const Clues &clues);

} // namespace hotseat::lookup
