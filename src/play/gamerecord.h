#pragma once

#include "storage/games/gamelog.h"
#include "storage/games/logwriter.h"
#include "storage/halloffame.h"
#include "storage/playerbook.h"

namespace hotseat {

/// All that a Game leaves on disk: its moves, its players' history, and its results in the hall of fame.
/// Each result is entered once, wherever the program is killed.
class GameRecord
{
public:
    /// Also enters what was decided just before an interruption.
    GameRecord(DataFolder folder, const GameLog &log, LogWriter &writer);

    /// Call this after each move.
    void add(const Game &game, const Event &event);
    /// Enters the results that are decided and not yet entered. Call it again to retry after an error.
    MaybeError enterResults(const Game &game);
    /// Call this when the host has taken moves back. A result that no longer stands leaves the list.
    void rewind(const Game &game);

    /// Why a list or a player's history could not be saved. Each reason is given once.
    MaybeError takeWarning() { return std::exchange(m_warning, {}); }
    /// The entries that got a place, by player.
    const QMap<int, FameEntry> &entries() const { return m_entries; }

private:
    void recall(const Game &game, const QJsonObject &note);
    MaybeError enter(const Game &game, int player);
    void withdraw(const Game &game, int player);
    void warn(const MaybeError &error);

    DataFolder m_folder;
    QString m_id;
    LogWriter &m_writer;
    /// For a player whose entry was begun: how many equal entries the list held before.
    QMap<int, int> m_equalsBefore;
    QList<int> m_enteredPlayers;
    QMap<int, FameEntry> m_entries;
    QMap<int, FameEntry> m_displaced; ///< What each entry pushed off the end of the list.
    MaybeError m_warning;
    QStringList m_warned;
};

} // namespace hotseat
