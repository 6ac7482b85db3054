#pragma once

#include "play/stagescene.h"

#include <QCoreApplication>

#include <functional>

namespace hotseat {

class Session;

/// What the scenes of every kind of game have in common.
class SceneParts
{
    Q_DECLARE_TR_FUNCTIONS(SceneParts)

public:
    static LadderScene ladder(const Rules &rules);
    /// Tells the scene how much room the question will need.
    static void measure(StageScene &scene, const Question &question);
    /// The buttons and announcement of a welcome, whose message is written.
    static void writeStart(StageScene &scene, const Surroundings &surroundings);
    static void writeProgress(StageScene &scene, const Session &session, int questions);
    /// As much of it as has been presented.
    static void writeQuestion(StageScene &scene, const Session &session,
                              const std::function<OptionState(int)> &stateOf);
    static QString spoken(const MessageScene &message);
};

} // namespace hotseat
