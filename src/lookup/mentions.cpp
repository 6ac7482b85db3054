#include "lookup/mentions.h"

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace hotseat::lookup {

namespace {

constexpr double leastShare = 0.3; // Less of an option than this is no mention.
constexpr double whole = 0.99;     // Allows for rounding.
constexpr double distantWordWeight = 0.6;
constexpr double partialMentionPower = 2.5;
constexpr double insideOtherNameFactor = 0.6;
constexpr double insideOtherOptionFactor = 0.3;
constexpr double otherFormFactor = 0.6;
constexpr double kinFactor = 0.4;
constexpr double otherValueFactor = 0.3;
constexpr double partOfOtherNameFactor = 0.3;
constexpr double askedTitleWordFactor = 0.9;
constexpr double extraTitleWordFactor = 0.6;

/// How surely the word is the term. "And" shares a stem with "Andes", and "Egyptian" is akin to "Egypt".
double likeness(const Word &word, const Term &term)
{
    if (word.root != term.root || (word.isFiller && !term.matchesFillers))
        return 0;
    if (word.stem != term.stem)
        return !word.isNumber && areAkin(word.stem, term.stem) ? kinFactor : 0;
    return word.form == term.form || word.form == 0 || term.form == 0 ? 1 : otherFormFactor;
}

/// The share of the option's words around a position. Those further off in the sentence count less.
double completeness(const QList<Word> &words, int position, const OptionClue &option)
{
    constexpr int furthest = 25;
    const int nearby = int(option.terms.size()) + 1;
    const int last = std::min(position + furthest, int(words.size()) - 1);
    double share = 0;
    for (const Term &term : option.terms) {
        double found = 0;
        for (int other = std::max(0, position - furthest); other <= last; ++other) {
            if (likeness(words[other], term) > 0 && words[other].sentence == words[position].sentence)
                found = std::max(found, std::abs(other - position) <= nearby ? 1 : distantWordWeight);
        }
        share += found * term.weight;
    }
    return share;
}

/// True for "Guinea" in "New Guinea" and "America" in "South America", but not for "Erie" in "Lake Erie".
bool isInsideOtherName(const QList<Word> &words, int position, const OptionClue &option)
{
    static const QStringList qualifiers{u"new"_s,  u"north"_s, u"south"_s,  u"east"_s,
                                        u"west"_s, u"latin"_s, u"central"_s};
    if (position == 0 || !words[position].isCapitalised)
        return false;
    const Word &before = words[position - 1];
    return before.isCapitalised && before.end + 1 == words[position].start && qualifiers.contains(before.stem)
           && indexOfTerm(option.terms, before.stem) < 0;
}

/// True when a capitalised word that neither the option nor the question has joins the mention.
bool touchesOtherName(const QList<Word> &words, const Mention &mention, const Clues &clues)
{
    const auto isOtherName = [&](int index, int neighbour) {
        if (index < 1 || index >= words.size())
            return false;
        const Word &word = words[index];
        const bool isJoined =
            words[std::min(index, neighbour)].end + 1 == words[std::max(index, neighbour)].start;
        return isJoined && word.isCapitalised && words[neighbour].isCapitalised && !word.isFiller
               && words[index - 1].sentence == word.sentence && indexOfTerm(clues.keywords, word.stem) < 0;
    };
    return isOtherName(mention.first - 1, mention.first) || isOtherName(mention.last + 1, mention.last);
}

Mention mentionAt(const QList<Word> &words, int position, int optionIndex, const OptionClue &option)
{
    const auto isOfOption = [&](int index) {
        return index >= 0 && index < words.size() && std::abs(index - position) < option.terms.size()
               && indexOfTerm(option.terms, words[index].stem) >= 0;
    };
    Mention mention{.option = optionIndex, .position = position, .first = position, .last = position};
    while (isOfOption(mention.first - 1))
        --mention.first;
    while (isOfOption(mention.last + 1))
        ++mention.last;
    return mention;
}

/// An option that is a number is found by its value, in any unit and however it is written. The same digits
/// with another scale or unit are something else.
void compareQuantities(const Passage &passage, const Clues &clues, QList<Mention> &mentions)
{
    for (int option = 0; option < clues.options.size(); ++option) {
        const std::optional<Quantity> &wanted = clues.options[option].quantity;
        if (!wanted)
            continue;
        for (const Quantity &found : passage.quantities) {
            const Agreement agreement = compare(found, *wanted);
            bool isFoundByWords = false;
            for (Mention &mention : mentions) {
                if (mention.option != option || mention.position < found.first
                    || mention.position > found.last)
                    continue;
                isFoundByWords = true;
                if (agreement == Agreement::None)
                    mention.certainty *= otherValueFactor;
                else if (found.last > found.first)
                    mention.certainty = 1;
            }
            // A bare number is too little to be taken for a rounded measurement.
            const bool lacksUnit = found.dimension == Dimension::None && wanted->dimension != Dimension::None
                                   && passage.shape != Passage::Shape::Row;
            if (agreement != Agreement::None && !isFoundByWords && !lacksUnit)
                mentions.append(
                    {option, found.first, found.first, found.last, 1, agreement == Agreement::Rounded});
        }
    }
    std::ranges::stable_sort(mentions, {}, &Mention::position);
}

} // namespace

QList<Mention> findMentions(const Passage &passage, const Clues &clues)
{
    const QList<OptionClue> &options = clues.options;
    QList<Mention> mentions;
    const bool *isOptionRoot = clues.optionRoots.data();
    int position = -1;
    for (const Word &word : passage.words) {
        ++position;
        if (!isOptionRoot[word.root])
            continue;
        // "Nigeria" is no mention of "Niger" when it is an option itself.
        const bool isOfAnOption = std::ranges::any_of(
            options, [&](const OptionClue &option) { return indexOfTerm(option.terms, word.stem) >= 0; });
        const qsizetype firstHere = mentions.size();
        qsizetype longestWhole = 0;
        for (int index = 0; index < options.size(); ++index) {
            const OptionClue &option = options[index];
            const auto term = std::ranges::find_if(option.terms, [&](const Term &candidate) {
                return likeness(word, candidate) > 0 && (!isOfAnOption || candidate.stem == word.stem);
            });
            if (term == option.terms.end())
                continue;
            const double share = completeness(passage.words, position, option);
            if (share < leastShare)
                continue;
            if (share >= whole)
                longestWhole = std::max(longestWhole, option.terms.size());
            Mention mention = mentionAt(passage.words, position, index, option);
            mention.certainty =
                std::pow(share, partialMentionPower) * likeness(word, *term)
                * (isInsideOtherName(passage.words, position, option) ? insideOtherNameFactor : 1);
            // "Samuel Adams" is not "John Adams".
            if (share < whole && touchesOtherName(passage.words, mention, clues))
                mention.certainty *= partOfOtherNameFactor;
            mentions.append(mention);
        }
        // In "barred spiral", the option "Barred spiral" is meant and the option "Spiral" is not.
        for (qsizetype here = firstHere; here < mentions.size(); ++here) {
            if (options[mentions[here].option].terms.size() < longestWhole)
                mentions[here].certainty *= insideOtherOptionFactor;
        }
    }
    compareQuantities(passage, clues, mentions);
    return mentions;
}

double ownership(const IndexedArticle &article, const OptionClue &option, const Clues &clues)
{
    double best = 0;
    for (const QList<Word> &name : article.names) {
        double share = 0;
        for (const Term &term : option.terms)
            share += std::ranges::find(name, term.stem, &Word::stem) != name.end() ? term.weight : 0;
        double fit = share * share;
        // "Atlantic Ocean" is the article of "Atlantic" when the question is about an ocean.
        for (const Word &word : name) {
            if (!word.isFiller && indexOfTerm(option.terms, word.stem) < 0)
                fit *=
                    indexOfTerm(clues.keywords, word.stem) < 0 ? extraTitleWordFactor : askedTitleWordFactor;
        }
        best = std::max(best, fit);
    }
    return best;
}

} // namespace hotseat::lookup
