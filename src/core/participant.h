#pragma once

#include <QString>

namespace hotseat {

/// From 1, and never used twice in a game.
using ParticipantId = int;

/// One of many who answer at once. All of it is plain text, and a stranger may have typed the name.
struct Participant {
    ParticipantId id = 0;
    QString name;
    QString team;
    /// The secret by which their phone proves who it is. Empty while the seat waits for one.
    QString token;
    /// False for a name from a class list, until a phone takes the seat or the host answers for it.
    bool isPresent = false;

    bool operator==(const Participant &) const = default;
};

} // namespace hotseat
