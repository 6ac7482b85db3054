#include "lookup/findings.h"

#include "lookup/passagereader.h"

#include <algorithm>
#include <cmath>

namespace hotseat::lookup {

namespace {

constexpr int mostFindings = 8;
constexpr double elsewhereInArticle = 0.1;
constexpr double leastOwnership = 0.05;

struct Candidate {
    double promise = 0;
    Finding finding;
};

/// How far each clue goes without saying in an article: its title holds for every statement.
QList<double> backgroundOf(const IndexedArticle &article, const QList<QList<Hit>> &hitsByPassage,
                           const Clues &clues)
{
    QList<double> background(clues.keywords.size() + clues.phrases.size());
    for (const QList<Hit> &hits : hitsByPassage) {
        for (const Hit &hit : hits)
            background[hit.clue] = elsewhereInArticle;
    }
    for (const QList<Word> &name : article.names) {
        for (const Hit &hit : findHits(name, clues))
            background[hit.clue] = std::max(background[hit.clue], hit.quality * PassageReader::inTitle);
    }
    return background;
}

double askedShareOfTitle(const IndexedArticle &article, const Clues &clues)
{
    double best = 0;
    for (const QList<Word> &name : article.names) {
        double asked = 0;
        for (const Hit &hit : findHits(name, clues))
            asked += hit.clue < clues.keywords.size() ? hit.quality : 0;
        if (asked > 0)
            best = std::max(best, asked / double(std::ranges::count(name, false, &Word::isFiller)));
    }
    return best;
}

/// Adds each option's best place in each passage to its list.
void searchArticle(const IndexedArticle &article, int articleIndex, const Clues &clues,
                   QList<QList<Candidate>> &candidates)
{
    QList<QList<Hit>> hitsByPassage;
    for (const Passage &passage : article.passages)
        hitsByPassage.append(findHits(passage.words, clues));
    const QList<double> background = backgroundOf(article, hitsByPassage, clues);
    if (std::ranges::all_of(background, [](double value) { return value == 0; }))
        return;
    const double titleAsked = askedShareOfTitle(article, clues);
    QList<double> owners;
    for (const OptionClue &option : clues.options)
        owners.append(ownership(article, option, clues));
    const bool isOwned = std::ranges::any_of(owners, [](double owner) { return owner > leastOwnership; });
    const qsizetype firstParagraph =
        std::ranges::find(article.passages, Passage::Shape::Paragraph, &Passage::shape)
        - article.passages.begin();

    for (int index = 0; index < article.passages.size(); ++index) {
        const Passage &passage = article.passages[index];
        const QList<Hit> &hits = hitsByPassage.at(index);
        const QList<Mention> mentions = findMentions(passage, clues);
        if (mentions.isEmpty() && (!isOwned || hits.isEmpty()))
            continue;
        const PassageReader reader(passage, clues, hits, mentions, background);
        QList<std::optional<Candidate>> best(clues.options.size());
        const auto offer = [&](int option, int word, Traits traits) {
            traits[OwnArticle] = owners[option];
            traits[TitleAsked] = titleAsked;
            traits[InFirstParagraph] = index == firstParagraph;
            const double promise = weigh(traits, priorWeights());
            if (!best[option] || promise > best[option]->promise)
                best[option] = Candidate{promise, {articleIndex, index, word, traits}};
        };
        for (const Mention &mention : mentions)
            offer(mention.option, mention.position, reader.traitsOf(mention));
        for (int option = 0; option < clues.options.size(); ++option) {
            for (const Hit &hit : owners[option] > leastOwnership ? hits : QList<Hit>()) {
                if (hit.clue >= clues.keywords.size())
                    continue;
                Traits traits = reader.traitsAsSubject(option, hit.position);
                traits[Certainty] = std::log(owners[option]);
                offer(option, hit.position, traits);
            }
            if (best[option])
                candidates[option].append(*best[option]);
        }
    }
}

} // namespace

Findings gatherFindings(const Clues &clues, const QList<IndexedArticle> &articles)
{
    constexpr double usualKeywordCount = 5;
    const Clues weighed = weighedByRarity(clues, articles);
    QList<QList<Candidate>> candidates(clues.options.size());
    for (int index = 0; index < articles.size(); ++index)
        searchArticle(articles[index], index, weighed, candidates);

    Findings findings(clues.options.size());
    for (int option = 0; option < clues.options.size(); ++option) {
        QList<Candidate> &all = candidates[option];
        std::ranges::stable_sort(all, std::greater(), &Candidate::promise);
        for (const Candidate &candidate : all.mid(0, mostFindings)) {
            Traits &traits = findings[option].emplace_back(candidate.finding).traits;
            // An option that is named everywhere has more chances to be near the keywords by luck.
            traits[Popularity] = clues.isNegative ? 0 : std::log(double(all.size()));
            traits[EchoesQuestion] = clues.options[option].echoesQuestion;
            traits[KeywordCount] = std::log(double(clues.keywords.size()) / usualKeywordCount);
            traits[NegativeQuestion] = clues.isNegative;
        }
    }
    return findings;
}

} // namespace hotseat::lookup
