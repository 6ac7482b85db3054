#pragma once

#include "lookup/article.h"

namespace hotseat::lookup {

constexpr int longestQuotation = 240;

/// The sentence or row that holds a word of the passage. A long one is cut down to the part around that word,
/// and "…" marks every end that is not the end of a sentence.
QString quoteSentence(const Passage &passage, int word);

} // namespace hotseat::lookup
