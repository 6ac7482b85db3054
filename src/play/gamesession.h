#pragma once

#include "core/chance.h"
#include "core/deck.h"
#include "core/game.h"
#include "play/session.h"

namespace hotseat {

class AudienceSource;

/// The show of a Game: one player at a time, with lifelines.
class GameSession : public Session
{
    Q_OBJECT

public:
    /// A game that has moves already goes on at its open question, or at its last verdict.
    /// With no `audience`, it is simulated.
    GameSession(Game game, Deck deck, Pace pace, const Chance &chance, Clock clock,
                AudienceSource *audience = nullptr);

    void step(int by) override;
    void takeSecondaryAction() override;
    void askToWalkAway() override;
    void useLifeline(Lifeline lifeline) override;
    void callFriend(int choice) override;
    /// One player's question is struck by replacing it.
    void strike() override;
    /// Takes back the last move that was not a reading of the clock.
    void undo() override;
    bool canUndo() const override { return !m_game.events().isEmpty() && phase() != Phase::Finished; }

    const Rules &rules() const override { return m_game.rules(); }
    std::optional<Spotlight> spotlight() const override;
    Outcome outcome() const override;
    const Game &game() const { return m_game; }
    std::optional<Lifeline> lifelineAtWork() const { return m_lifelineAtWork; }
    /// Chosen at random for each question, to vary what the host and the friend say.
    int phrasing() const { return m_phrasing; }
    int chosenFriend() const { return m_friend; }
    /// The outside audience, while it is voting.
    const AudienceSource *awaitedAudience() const { return m_awaitsAudience ? m_audience : nullptr; }

Q_SIGNALS:
    /// Moves were taken back; comes before any new one.
    void rewound();
    /// A move entered the game, which may be a while before the stage shows it.
    void played(const hotseat::Event &event);

protected:
    void goOn() override;
    void waitEnded() override;
    void timeOut() override;
    bool dealSpare() override;
    void presentQuestion() override;
    bool record(const ClockStopped &stopped) override { return play(stopped); }
    bool record(const TimeAdded &added) override { return play(added); }
    bool holdsClock() const override { return m_awaitsAudience; }

private:
    bool play(const Event &event);
    void lockIn();
    void takeUpGame();
    void nextQuestion();
    void askAudience();
    void hearAudience(const AudienceVoted &voted);
    void dismissAudience();
    void consult(Lifeline lifeline, const Event &advice);
    int level() const;

    Game m_game;
    Deck m_deck;
    Chance m_chance;
    AudienceSource *m_audience;
    bool m_awaitsAudience = false;
    std::optional<Lifeline> m_lifelineAtWork;
    int m_phrasing = 0;
    int m_friend = 0;
};

} // namespace hotseat
