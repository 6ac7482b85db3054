#pragma once

#include "lookup/hits.h"
#include "lookup/mentions.h"
#include "lookup/weights.h"

namespace hotseat::lookup {

/// Measures how much of the question is said around the options in one passage.
class PassageReader
{
public:
    /// `background` says for each clue how far it goes without saying in the article, from 0 to 1.
    PassageReader(const Passage &passage, const Clues &clues, const QList<Hit> &hits,
                  const QList<Mention> &mentions, const QList<double> &background);

    Traits traitsOf(const Mention &mention) const;
    /// In its own article an option is the subject of every sentence, named or not.
    Traits traitsAsSubject(int option, int anchor) const;

    static constexpr double inTitle = 0.9;

private:
    /// How far each clue counts as said of a place, within each reach.
    struct Coverage {
        double nearby = 0;
        double adjacent = 0;
        double inSentence = 0;
        double inPassage = 0;
        bool isNearerToRival = false;
    };

    Traits traitsAround(const Mention &place) const;
    Coverage coverageBy(const Hit &hit, const Mention &place) const;
    double tieInRow(int position, const Mention &place) const;
    bool sameSentence(int one, int other) const;
    bool isRival(const Mention &other, int option) const;
    bool isBesideKindOfAnswer(const Mention &mention) const;
    bool isIntroducedAsName(const Mention &mention) const;
    double askedShareOfLabel(const Mention &mention) const;

    const Passage &m_passage;
    const QList<Word> &m_words;
    const Clues &m_clues;
    const QList<Hit> &m_hits;
    const QList<Mention> &m_mentions;
    const QList<double> &m_background;
    QList<Hit> m_headingHits;
};

} // namespace hotseat::lookup
