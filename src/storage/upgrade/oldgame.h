#pragma once

#include "storage/upgrade/oldlessons.h"

namespace hotseat {

/// Whether these bytes begin a saved game of version 1.
bool isOldGame(const QByteArray &bytes);

/// What version 1 kept beside a class's game.
struct OldCompany {
    QList<OldLesson> lessons; ///< The game takes the newest of these that asked its questions.
    std::optional<OldClassroom> room;
};

/// A saved game of version 1 as a log of today. Nothing is written.
Result<GameLog> upgradeGame(const QString &id, const QByteArray &bytes, const QString &path,
                            const OldCompany &company = {});
/// A lesson whose game is gone. Which of its questions were revealed is not known, so those with answers
/// count.
GameLog upgradeLesson(const OldLesson &lesson);
/// A class that was in no game.
GameLog upgradeClassroom(const OldClassroom &room);

} // namespace hotseat
