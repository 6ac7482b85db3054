#pragma once

#include "play/stagescene.h"

#include <QCoreApplication>

namespace hotseat {

class GameSession;

/// Describes the audience and the friend for the stage.
class LifelineWriter
{
    Q_DECLARE_TR_FUNCTIONS(LifelineWriter)

public:
    static void write(StageScene &scene, const GameSession &session);

private:
    static AudienceScene audience(const AudienceVoted &voted);
};

} // namespace hotseat
