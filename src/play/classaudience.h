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

    /// A round is revealed for as long as its turn is among the first `turnsShown`, whose verdicts the
    /// stage has shown.
    void follow(const Game &game, qsizetype turnsShown);

private:
    LiveLog &m_log;
};

} // namespace hotseat
