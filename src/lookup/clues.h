#pragma once

#include "lookup/language.h"
#include "lookup/lookuptypes.h"
#include "lookup/quantity.h"

#include <array>

namespace hotseat::lookup {

/// A word to look for, and how much finding it counts.
struct Term {
    QString stem;
    double weight = 1;
    int root = 0;    ///< As in Word.
    size_t form = 0; ///< As in Word.
    bool matchesFillers = false;
    bool isName = false;
    bool isSuperlative = false;
};

struct OptionClue {
    QList<Term> terms;                ///< Their weights sum to 1.
    std::optional<Quantity> quantity; ///< When the option is little more than that.
    bool echoesQuestion = false;      ///< It is found wherever the question's words are, right or wrong.
};

/// What a question gives the scorer to look for.
struct Clues {
    QList<Term> keywords;
    QList<std::pair<int, int>> phrases; ///< Keywords that follow each other in the question.
    QList<OptionClue> options;
    QString kindOfAnswer; ///< The stem of "ocean" in "Which ocean…" and of "legs" in "How many legs…".
    bool asksForName = false; ///< It asks what something is called.
    bool isNegative = false;  ///< It asks for the option that does not fit.
    /// By Word::root, to pass over most words of a text at a glance.
    std::array<bool, Word::rootCount> keywordRoots{};
    std::array<bool, Word::rootCount> optionRoots{};
};

Clues readClues(const LookupQuery &query, const Language &language);

/// Where the term with this stem is in the list, or -1.
int indexOfTerm(const QList<Term> &terms, const QString &stem);

} // namespace hotseat::lookup
