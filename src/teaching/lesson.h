#pragma once

#include "storage/games/gamelog.h"

namespace hotseat {

/// One game of a class, as far as it has got.
struct Lesson {
    QString id;
    LessonInfo info;
    Quiz quiz;

    /// The rounds whose answer is out, which a report lists. Those that were struck are among them.
    QList<int> reportedRounds() const
    {
        QList<int> reported;
        for (int round = 0; round < quiz.rounds().size(); ++round) {
            if (quiz.rounds()[round].state == RoundState::Revealed)
                reported.append(round);
        }
        return reported;
    }

    QList<Round> countedRounds() const
    {
        QList<Round> counted;
        std::ranges::copy_if(quiz.rounds(), std::back_inserter(counted), &Round::counts);
        return counted;
    }
};

} // namespace hotseat
