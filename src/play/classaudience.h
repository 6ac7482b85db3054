#pragma once

#include "play/audiencesource.h"

namespace hotseat {

class Game;
class LiveLog;

/// Ask the audience, answered by the class in a round of the quiz that runs beside the game.
class ClassAudience : public AudienceSource
{
    Q_OBJECT

public:
    explicit ClassAudience(LiveLog &log);

    void ask(const Turn &turn) override;
    void dismiss() override;
    bool wasVotingOn(const Turn &turn) const override;
    bool waitsForHost() const override { return true; }
    void close() override;
    QString status() const override;
    QString progress() const override;

    /// A round with votes is revealed for as long as its turn is among the first `turnsShown`, whose verdicts
    /// the stage has shown. A question whose answer was shown takes no votes when an undo brings it back.
    void follow(const Game &game, qsizetype turnsShown);

private:
    void seal(const Question &question);

    LiveLog &m_log;
    QList<Question> m_givenAway;
};

} // namespace hotseat
