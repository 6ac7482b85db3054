#pragma once

#include "play/boardwriter.h"

#include <QCoreApplication>

namespace hotseat {

class Session;

/// What the scenes of every kind of game have in common.
class SceneParts
{
    Q_DECLARE_TR_FUNCTIONS(SceneParts)

public:
    static LadderScene ladder(const Rules &rules);
    /// As much of it as has been presented.
    static void writeQuestion(StageScene &scene, const Question &question, const Answering &answering,
                              const Surroundings &surroundings);
    /// The session's draft, and the step that its phase means.
    static Answering answering(const Session &session);
    /// The buttons and announcement of a welcome, whose message is written.
    static void writeStart(StageScene &scene, const Surroundings &surroundings);
    static void writeProgress(StageScene &scene, const Session &session, int questions);
    /// After all else that stands in the middle, since only a framed message goes over that.
    static void writeMessage(StageScene &scene, const MessageScene &message);
    /// The question and message of a round that many answer, and what is said of them.
    static void writeRound(StageScene &scene, const Session &session, const Answering &answering,
                           const MessageScene &message, const Surroundings &surroundings);
    /// The buttons under such a round, but for the primary one's words. `strike` names the other.
    static void writeRoundActions(StageScene &scene, const Session &session, const QString &strike);
    static QString spoken(const MessageScene &message);
    static MessageScene struckOut();
};

} // namespace hotseat
