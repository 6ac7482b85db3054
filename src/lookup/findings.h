#pragma once

#include "lookup/article.h"
#include "lookup/clues.h"
#include "lookup/weights.h"

namespace hotseat::lookup {

/// The place in one passage that best ties an option to the question.
struct Finding {
    int article = 0;
    int passage = 0;
    int word = 0;
    Traits traits{};
};

/// For each option, its few most promising findings.
using Findings = QList<QList<Finding>>;

Findings gatherFindings(const Clues &clues, const QList<IndexedArticle> &articles);

} // namespace hotseat::lookup
