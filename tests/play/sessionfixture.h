#pragma once

#include "play/gamesession.h"
#include "play/scenewriter.h"
#include "support/banks.h"

namespace hotseat::test {

/// A session on a bank of sums, in order, with a clock that moves only when told to.
class SessionFixture
{
public:
    explicit SessionFixture(const Rules &ruleSet, Pace pace = Pace::Instant,
                            const QList<Player> &who = players(1))
        : m_game(ruleSet, who)
        , m_session(m_game, deckInOrder(ruleSet, who.size()), pace, Chance(2), [this] { return m_now; })
    {
    }

    GameSession *operator->() { return &m_session; }
    GameSession *get() { return &m_session; }
    StageScene scene() const { return SceneWriter(m_session).scene(); }
    int right() const { return *m_session.game().turn().question.answer; }

    void wait(Duration time)
    {
        m_now += time;
        m_session.tick();
    }

    /// Plays this many questions right at the instant pace, and stops at the next.
    void climb(int questions)
    {
        for (int question = 0; question < questions; ++question) {
            m_session.select(right());
            m_session.proceed();
            m_session.proceed();
        }
    }

private:
    Duration m_now{};
    Game m_game;
    GameSession m_session;
};

} // namespace hotseat::test
