#pragma once

#include "core/bank.h"
#include "storage/lessons/lesson.h"

#include <QHash>

namespace hotseat {

/// The class missed a question if a smaller share than this got it right.
constexpr double missedBelow = 0.6;
/// Fewer answers than this say too little about a question's level.
constexpr int answersForALevel = 10;

/// How the class did on one question. Hands count like answers.
struct QuestionFigures {
    QList<int> counts; ///< For each option.
    int answers = 0;
    int right = 0;
    /// The wrong option that was chosen most: several in a tie, none if nobody was wrong.
    QList<int> tempting;

    /// From 0 to 1; none if nobody answered.
    std::optional<double> shareRight() const;
    bool wasMissed() const { return shareRight().value_or(1) < missedBelow; }
};

QuestionFigures figuresOf(const Round &round);

struct PupilFigures {
    Participant who;
    int right = 0;
    int wrong = 0;
    /// Leaves out questions that nobody answered by name, such as those with a show of hands.
    int unanswered = 0;

    /// Of right, wrong and unanswered together; none if the pupil gave no answer at all.
    std::optional<double> shareRight() const;
};

/// By name, because a report is no ranking.
QList<PupilFigures> pupilFigures(const Lesson &lesson);

/// Each missed question once, in the order asked. A question asked again goes by its last answers.
Bank missedQuestions(const Lesson &lesson);

struct LevelSuggestion {
    int level = 0;
    int answers = 0;
    int right = 0;

    bool operator==(const LevelSuggestion &) const = default;
};

/// By Question::stableId(), from LessonStore::roundsOnBank(). Level 1 is a question that everyone gets
/// right, and 15 one where the class does no better than by guessing.
QHash<QString, LevelSuggestion> suggestLevels(const QList<Round> &rounds);

} // namespace hotseat
