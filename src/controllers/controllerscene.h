#pragma once

#include "core/round.h"

#include <QHash>

namespace hotseat {

/// Why the screen is not the one that a participant would expect.
enum class Notice { None, Paused, Replaced, Undone, Struck, Remarked, LessonEnded };

/// What every controller shows of the stage.
struct SharedScreen {
    enum class Kind { Waiting, Open, Closed, Revealed, End };

    Kind kind = Kind::Waiting;
    Notice notice = Notice::None;
    QString gameId;
    int round = -1;
    QString heading;
    QString text;
    QStringList options;
    QList<int> removed;
    Picture picture;
    /// Both stay empty until the reveal, so that no controller can leak them. The key comes first.
    QList<int> rightOptions;
    QString explanation;

    std::optional<Duration> timeLeft;
    bool isClockRunning = false;

    bool hasQuestion() const { return kind != Kind::Waiting && kind != Kind::End; }
};

/// What only one participant's controller shows.
struct OwnScreen {
    QString score;
    std::optional<Answer> answer;
    bool isTeamAnsweredFor = false;

    bool operator==(const OwnScreen &) const = default;
};

struct ControllerScene {
    SharedScreen shared;
    QHash<ParticipantId, OwnScreen> own;
    /// False while the disk is behind. Answers that it does not hold must not be acknowledged.
    bool isStored = true;
};

} // namespace hotseat
