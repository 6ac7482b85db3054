#pragma once

#include "formats/markup/styledtext.h"

namespace hotseat {

/// The texts of a question as its document or table has them.
struct StyledQuestion {
    StyledText prompt;
    QList<StyledText> options;
    StyledText explanation;
};

/// Gives a question its texts and pictures. A look stays as emphasis unless it covers a whole text, or could
/// give away the `right` options. Returns why the question must be a draft, if there is such a reason.
std::optional<QString> fillQuestion(Question &question, StyledQuestion texts, const QList<int> &right,
                                    const Place &place, BankBuilder &builder);

} // namespace hotseat
