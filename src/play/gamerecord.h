#pragma once

#include "play/famerecord.h"

namespace hotseat {

/// All that a Game leaves on disk: its moves, its players' history, and its results in the hall of fame.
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
    QMap<int, FameEntry> entries() const { return m_fame.entries(); }

private:
    void warn(const MaybeError &error);

    DataFolder m_folder;
    QString m_id;
    LogWriter &m_writer;
    FameRecord m_fame;
    MaybeError m_warning;
    QStringList m_warned;
};

} // namespace hotseat
