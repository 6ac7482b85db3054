#pragma once

#include "storage/halloffame.h"
#include "storage/playerbook.h"
#include "storage/savedgame.h"

namespace hotseat {

/// All that one game leaves on disk: its moves, its players' history, and its results in the hall of fame.
/// Each result is entered once, wherever the program is killed.
class GameRecord
{
public:
    /// With no id, a new game.
    explicit GameRecord(const DataFolder &folder, const QString &id = SavedGame::newId());

    void begin(const Game &game, const Deck &deck, const QJsonObject &plan);
    /// Also enters what was decided just before the interruption.
    Result<SavedGame::Contents> resume();
    /// Call this after each move, before the stage shows it.
    void add(const Game &game, const Event &event);
    /// Enters the results that are decided and not yet entered. Call it again to retry after an error.
    void enterResults(const Game &game);
    /// Call this when the host has taken moves back. A result that no longer stands leaves the list.
    void rewind(const Game &game);
    /// The game will not be offered again.
    void discard() { m_saved.remove(); }
    void setAside() { m_saved.setAside(); }

    const MaybeError &resultError() const { return m_resultError; }
    /// Why the game or a player's history could not be saved. Each reason is given once.
    MaybeError takeWarning() { return std::exchange(m_warning, {}); }
    /// The entries that got a place, by player.
    const QMap<int, FameEntry> &entries() const { return m_entries; }

private:
    MaybeError enter(const Game &game, int player);
    void withdraw(const Game &game, int player);
    void warn(const MaybeError &error);
    void discardOthers() const;

    DataFolder m_folder;
    SavedGame m_saved;
    /// For a player whose entry was begun: how many equal entries the list held before.
    QMap<int, int> m_equalsBefore;
    QList<int> m_enteredPlayers;
    QMap<int, FameEntry> m_entries;
    QMap<int, FameEntry> m_displaced; ///< What each entry pushed off the end of the list.
    MaybeError m_resultError;
    MaybeError m_warning;
    QStringList m_warned;
};

} // namespace hotseat
