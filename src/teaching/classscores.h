#pragma once

#include "controllers/phones/roomtypes.h"
#include "storage/lessons/lesson.h"

namespace hotseat {

/// A team, or a pupil who is in none, and how far up their ladder they are. Speed earns nothing.
struct ClassScore {
    int id = 0;
    QString name;
    int right = 0;
};

/// A team's id among the participants, clear of all pupils' ids.
int teamId(const QString &team);

/// Best first. A team is right if the answer that the host entered for it is or, without one, if no
/// option had more of its members than the right one.
QList<ClassScore> classScores(const QList<Pupil> &pupils, const QList<Round> &rounds);

/// The best five, but never anyone who shares the last place.
QList<ClassScore> topFive(const QList<ClassScore> &scores);

/// Whole percentages that sum to 100. There must be a vote.
QList<int> asPercentages(const QList<int> &counts);

} // namespace hotseat
