#pragma once

#include "core/question.h"

namespace hotseat {

/// A titled list of questions, drafts included, in the author's order.
struct Bank {
    QString title;
    QString language; ///< Such as "en"; empty when unknown.
    QList<Question> questions;

    /// Positions of the questions of these kinds that a game may deal: no draft, and only the first of any
    /// repeats.
    QList<int> dealable(QuestionKinds kinds = everyKind) const;

    bool operator==(const Bank &) const = default;
};

} // namespace hotseat
