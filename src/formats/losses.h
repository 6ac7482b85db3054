#pragma once

#include "core/bank.h"

#include <QFlags>

namespace hotseat {

/// What a format may be able to hold besides the prompt, options and answer of a choice.
enum class Feature {
    // Without one of these, a question that uses it is not written at all.
    Drafts = 0x1,
    OtherKinds = 0x2,
    WordlessOptions = 0x4,
    WordlessPartners = 0x8, ///< On the right side of a pair.

    Pictures = 0x10,
    Sounds = 0x20,
    Emphasis = 0x40,
    PartnerLooks = 0x80,  ///< Emphasis and pictures on the right side of a pair.
    LiteralLatex = 0x100, ///< Plain text that a reader would take for maths.
    Levels = 0x200,
    Categories = 0x400,
    Explanations = 0x800,
    OrderExplanations = 0x1000,
    Times = 0x2000,
    KeptOrder = 0x4000,
    IgnoredAccents = 0x8000,
    LineBreaks = 0x10000,
};
Q_DECLARE_FLAGS(Features, Feature)
Q_DECLARE_OPERATORS_FOR_FLAGS(Features)

/// What every format lacks that holds nothing but plain words.
constexpr Features beyondPlainWords = Feature::WordlessOptions | Feature::Pictures | Feature::Sounds
                                      | Feature::Emphasis | Feature::LiteralLatex | Feature::KeptOrder
                                      | Feature::IgnoredAccents;

/// Without the questions that would be written wrongly.
Bank withoutLostQuestions(Bank bank, Features lacks);
/// A sentence for each kind of loss.
QStringList lossesOf(const Bank &bank, Features lacks);

} // namespace hotseat
