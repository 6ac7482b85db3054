#include "lookup/scorer.h"

#include "core/percentages.h"
#include "lookup/quotation.h"
#include "lookup/reasons.h"
#include "lookup/support.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hotseat::lookup {

namespace {

// Unrelated text gives about this much support by chance, so a lead that is small beside it moves few votes.
constexpr double noise = 0.03;
constexpr double sharpness = 2.2;
// Articles and questions can be wrong, so these few vote at random.
constexpr double doubters = 0.04;

QList<double> shares(const QList<Support> &supports, const Clues &clues)
{
    QList<double> result;
    for (const Support &support : supports)
        result.append(std::pow(support.strength + noise, clues.isNegative ? -sharpness : sharpness));
    const double total = std::reduce(result.cbegin(), result.cend());
    for (double &share : result)
        share = (1 - doubters) * share / total + doubters / double(result.size());
    return result;
}

qsizetype indexOfLargest(const QList<double> &values)
{
    return std::ranges::max_element(values) - values.begin();
}

/// Whole numbers that sum to 100, in which a lead, however small, still shows.
QList<int> percentages(const QList<double> &shares)
{
    QList<int> votes = asPercentages(shares);
    const qsizetype favourite = indexOfLargest(shares);
    if (shares.count(shares[favourite]) == 1 && votes.count(votes[favourite]) > 1) {
        // The vote comes from the weakest of those level with it, which keeps the order of the rest.
        qsizetype giver = favourite;
        for (qsizetype option = 0; option < votes.size(); ++option) {
            if (votes[option] == votes[favourite] && shares[option] < shares[giver])
                giver = option;
        }
        --votes[giver];
        ++votes[favourite];
    }
    return votes;
}

/// For a negative question it is a sentence about the options that do fit.
std::optional<LookupEvidence> findEvidence(qsizetype favourite, const Clues &clues,
                                           const QList<IndexedArticle> &articles)
{
    QList<Support> supports = measureSupport(clues, articles, Reach::Sentence);
    if (clues.isNegative)
        supports[favourite] = {};
    const Support best =
        clues.isNegative ? std::ranges::max(supports, {}, &Support::strength) : supports[favourite];
    if (best.strength <= 0)
        return {};
    const IndexedArticle &article = articles[best.bestPlace.article];
    return LookupEvidence{.text =
                              quoteSentence(article.passages[best.bestPlace.passage], best.bestPlace.word),
                          .title = article.source.title,
                          .url = article.source.url};
}

} // namespace

LookupAnswer score(const Clues &clues, const QList<IndexedArticle> &articles)
{
    const Clues weighed = weighedByRarity(clues, articles);
    const QList<Support> supports = measureSupport(weighed, articles, Reach::Paragraph);
    if (std::ranges::none_of(supports, [](const Support &support) { return support.strength > 0; }))
        return {.reason = describe(Reason::NothingFound)};

    const QList<double> optionShares = shares(supports, weighed);
    const qsizetype favourite = indexOfLargest(optionShares);
    LookupAnswer answer{.votes = percentages(optionShares),
                        .evidence = findEvidence(favourite, weighed, articles)};

    // Halfway from a guess to certainty: 63% among four options, 75% between two. Below that the favourite
    // is right only about half of the time.
    const double guess = 100.0 / double(supports.size());
    answer.isHelpful = answer.evidence && answer.votes[favourite] >= guess + (100 - guess) / 2;
    if (!answer.isHelpful)
        answer.reason = describe(Reason::WeakEvidence);
    return answer;
}

} // namespace hotseat::lookup
