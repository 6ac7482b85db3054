#pragma once

#include "core/ladder.h"

namespace hotseat {

class Game;

struct Standing {
    int place = 1; ///< Equal prizes share a place, and the next is skipped: 1, 1, 3.
    int player = 0;
    Money prize = 0;

    bool operator==(const Standing &) const = default;
};

/// From best to worst; equals in the order in which they play.
QList<Standing> standings(const QList<Money> &prizes);
QList<Standing> standings(const Game &game);

} // namespace hotseat
