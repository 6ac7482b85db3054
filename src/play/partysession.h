#pragma once

#include "play/quizsession.h"

namespace hotseat {

/// The show of a party. It has no host, so unless the pace is instant it runs itself: a round closes when all
/// have decided, and the next comes after a reading time.
class PartySession : public QuizSession
{
    Q_OBJECT

public:
    /// What the clock is cut to for the sake of those who wait. With the suspense it stays under 20 seconds.
    static constexpr Duration lastCall{15'000};

    PartySession(LiveLog &log, Deck deck, Pace pace, Clock clock);

    void askToWalkAway() override;
    void useLifeline(Lifeline lifeline) override;
    /// For those who have decided: cuts the clock to the last call, or closes a round that has no clock.
    void hurryTheRest();
    /// That of the best climb.
    Outcome outcome() const override;

    /// Whether the prizes are settled. A tie-break may still come.
    bool isDecided() const { return deck().isPlayedOut(log().quiz()); }
    bool hasTieBreakToCome() const { return isDecided() && encore(); }
    bool goesOnByItself() const { return lingerTime() > Duration::zero(); }

protected:
    Duration lingerTime() const override;
    void waitEnded() override;
    /// A silent player does not cost the others their suspense.
    void timeOut() override;
    bool acceptsDraft() override;
    /// Spares stand in for the questions that not everybody could type an answer to.
    const Deck &deck() const override;
    std::optional<QuizEvent> encore() const override;

private:
    void followDecisions();
    void makeLastCall();

    mutable Deck m_withStandIns;
    /// All that those depend on: whether everybody can type, and how many rounds there have been.
    mutable std::optional<std::pair<bool, qsizetype>> m_standInsFor;
};

} // namespace hotseat
