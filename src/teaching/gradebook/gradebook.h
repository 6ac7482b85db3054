#pragma once

#include "core/progress.h"
#include "storage/datafolder.h"
#include "storage/results/lessonsummary.h"
#include "teaching/gradebook/datespan.h"

namespace hotseat {

class ClassIndex;

/// Those whom a gradebook is about: a class, a name under which lessons were held, or nobody in particular.
struct ClassGroup {
    QString key;
    QString name;
    bool isArchived = false;
    QDateTime latestLesson; ///< Not valid before the first.

    static QString keyOf(const ClassIndex &classes, const LessonInfo &lesson);
    /// By name, then the archived ones, and last the lessons of no class. Slow, like listLessons().
    static QList<ClassGroup> allIn(const DataFolder &folder, const ClassIndex &classes,
                                   const Progress &progress = {});

    bool operator==(const ClassGroup &) const = default;
};

/// What one pupil did in one lesson.
struct Attempt {
    /// Only `Marked` has a share, or a part in any average.
    enum class State {
        NotInClass,
        Absent,
        Unmarked, ///< They were there, but did not answer by name: hands, a team, or only polls.
        Marked,
    };

    State state = State::NotInClass;
    Marks marks;
    QList<RoundResult> results; ///< For each of the lesson's questions, if `Marked`.

    bool operator==(const Attempt &) const = default;
};

struct PupilRecord {
    struct Visit {
        LessonSummary lesson;
        Attempt attempt;

        bool operator==(const Visit &) const = default;
    };

    QString key;
    QString name;
    bool isGuest = false;
    QString movedTo;         ///< The name of their class, if that is now another.
    QList<Attempt> attempts; ///< One for each lesson of the gradebook.
    QList<Visit> elsewhere;  ///< In the lessons of other classes, if those were asked for.

    /// The mean of their lessons' shares, as a spreadsheet would work it out.
    std::optional<double> average() const;
    int lessonsIn(Attempt::State state) const;

    bool operator==(const PupilRecord &) const = default;
};

/// One class's pupils against its lessons in a span of dates.
struct Gradebook {
    struct Query {
        /// With none, or one that is gone, the class that had the latest lesson.
        QString groupKey;
        DateSpan span;
        /// Takes longer, because every lesson of the span is looked into.
        bool followsPupilsElsewhere = false;
    };

    QList<ClassGroup> groups; ///< All that there are to choose from.
    ClassGroup group;
    DateSpan span;
    QList<LessonSummary> lessons; ///< Oldest first, and none that is blank.
    QList<PupilRecord> pupils;    ///< By name, with those who have left and the guests last.
    QStringList problems;

    /// Call it off the GUI thread.
    static Gradebook read(const DataFolder &folder, const Query &query, const Progress &progress = {});

    /// The mean of the lessons' shares.
    std::optional<double> average() const;
    /// How often a pupil took part, out of how often one was expected.
    Marks attendance() const;

    bool operator==(const Gradebook &) const = default;
};

} // namespace hotseat
