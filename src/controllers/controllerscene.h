#pragma once

#include "controllers/shownquestion.h"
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
    ShownQuestion question;
    QList<int> removed;
    /// None until the reveal, so that no controller can leak it.
    std::optional<Solution> solution;

    std::optional<Duration> timeLeft;
    bool isClockRunning = false;

    bool hasQuestion() const { return kind != Kind::Waiting && kind != Kind::End; }
};

/// What only one participant's controller shows.
struct OwnScreen {
    QString score;
    std::optional<Answer> answer;
    Grade grade = Grade::Unmarked; ///< Until the reveal.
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
