#include "lookup/hits.h"

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace hotseat::lookup {

namespace {

constexpr double kinQuality = 0.7;
constexpr double lesserRankQuality = 0.2;

bool isLesserRank(const QList<Word> &words, int position, const Clues &clues)
{
    if (position == 0 || !words[position].isSuperlative())
        return false;
    const Word &before = words[position - 1];
    if (before.isOrdinal() && !before.isSuperlative())
        return indexOfTerm(clues.keywords, before.stem) < 0;
    // "One of the largest"
    for (int other = std::max(0, position - 4); other + 1 < position; ++other) {
        if (words[other].stem == "1"_L1 && words[other + 1].stem == "of"_L1)
            return true;
    }
    return false;
}

/// Labels shorten words and run them together: "pop", "birthplace", "Einwohnerzahl".
bool isInLabel(const QString &label, const QString &keyword)
{
    constexpr int shortestAbbreviation = 3;
    constexpr int shortestPart = 4;
    return (label.size() >= shortestAbbreviation && keyword.startsWith(label))
           || (label.size() >= shortestPart && keyword.endsWith(label))
           || (keyword.size() >= shortestPart && label.contains(keyword));
}

Hit hitAt(const QList<Word> &words, int position, const Clues &clues)
{
    const Word &word = words[position];
    Hit hit{indexOfTerm(clues.keywords, word.stem), position};
    if (hit.clue >= 0) {
        hit.isLesserRank = isLesserRank(words, position, clues);
        hit.quality = hit.isLesserRank ? lesserRankQuality : 1;
        return hit;
    }
    const auto kin = std::ranges::find_if(clues.keywords, [&](const Term &keyword) {
        return (word.root == keyword.root && areAkin(word.stem, keyword.stem))
               || (word.isLabel && !word.isNumber && isInLabel(word.stem, keyword.stem));
    });
    return {kin == clues.keywords.end() ? -1 : int(kin - clues.keywords.begin()), position, kinQuality};
}

} // namespace

QList<Hit> findHits(const QList<Word> &words, const Clues &clues)
{
    QList<Hit> hits;
    Hit previous{.clue = -1};
    const bool *isKeywordRoot = clues.keywordRoots.data();
    int position = -1;
    for (const Word &word : words) {
        ++position;
        if (word.isFiller)
            continue;
        if (!isKeywordRoot[word.root] && !word.isLabel) {
            previous.clue = -1;
            continue;
        }
        const Hit hit = hitAt(words, position, clues);
        if (hit.clue >= 0) {
            hits.append(hit);
            const qsizetype phrase =
                previous.clue < 0 ? -1 : clues.phrases.indexOf(std::pair(previous.clue, hit.clue));
            if (phrase >= 0)
                hits.append({int(clues.keywords.size() + phrase), position, hit.quality * previous.quality});
        }
        previous = hit;
    }
    return hits;
}

Clues weighedByRarity(Clues clues, const QList<IndexedArticle> &articles)
{
    int passages = 0;
    QList<int> passagesWith(clues.keywords.size());
    QList<int> lastPassageWith(clues.keywords.size());
    for (const IndexedArticle &article : articles) {
        for (const Passage &passage : article.passages) {
            // A heading is repeated in every row, which does not make its words common.
            if (passage.shape == Passage::Shape::Row)
                continue;
            ++passages;
            for (const Hit &hit : findHits(passage.words, clues)) {
                if (hit.clue < passagesWith.size()
                    && std::exchange(lastPassageWith[hit.clue], passages) != passages)
                    ++passagesWith[hit.clue];
            }
        }
    }
    double total = 0;
    for (int keyword = 0; keyword < clues.keywords.size(); ++keyword) {
        double &weight = clues.keywords[keyword].weight;
        weight *= std::log(1 + (passages + 1.0) / (passagesWith[keyword] + 1.0));
        total += weight;
    }
    for (Term &keyword : clues.keywords)
        keyword.weight /= total;
    return clues;
}

} // namespace hotseat::lookup
