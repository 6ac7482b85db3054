#pragma once

#include "core/question.h"

#include <QMetaType>

#include <chrono>

namespace hotseat {

/// From 1. Never used twice in a room, and the same after the room is restored.
using PupilId = int;

/// All of a pupil's text is plain text, and a stranger may have typed the name.
struct Pupil {
    PupilId id = 0;
    QString name;
    QString team;
    QString score;         ///< As the phone shows it.
    bool hasPhone = false; ///< False while a seat waits for a phone to join under its name.
    bool isOnline = false;

    bool operator==(const Pupil &) const = default;
};

struct PhoneVote {
    PupilId pupil = 0;
    int option = 0;
    std::chrono::milliseconds after{}; ///< From the question's opening to the vote's arrival.

    bool operator==(const PhoneVote &) const = default;
};

/// What phones see of a question. It has no place for the answer, so none can leak.
struct PhoneQuestion {
    QString heading; ///< Such as "Question 3" or "Fastest finger".
    QString prompt;
    QStringList options;
    QList<int> removed; ///< By 50:50.
    Picture picture;
};

} // namespace hotseat

Q_DECLARE_METATYPE(hotseat::PhoneVote)
