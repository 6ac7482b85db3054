#pragma once

#include "play/resultscene.h"
#include "storage/games/gamestore.h"

namespace hotseat {

struct InterruptedGame {
    QString id;
    ReviewItem description;
    bool isLesson = false;
    QString otherComputer; ///< That holds the game, and may have crashed.

    /// The last played first. Slow, and safe on any thread.
    static QList<InterruptedGame> list(const GameStore &store, const Progress &progress);
    /// Enters what was decided before the interruption, and offers the game no more. Likewise.
    [[nodiscard]] static MaybeError discard(const DataFolder &folder, const GameStore &store,
                                            const QString &id);

    Q_DECLARE_TR_FUNCTIONS(InterruptedGame)
};

} // namespace hotseat
