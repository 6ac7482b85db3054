#pragma once

#include "core/badges.h"
#include "core/game.h"
#include "core/result.h"
#include "storage/datafolder.h"

#include <QMap>

namespace hotseat {

/// All that is remembered of one player.
struct PlayerRecord {
    using Tally = Accuracy;
    struct Best {
        Money prize = 0;
        QString prizeText;
        QString rulesName;
    };

    QString name;
    int games = 0;
    QHash<QString, int> timesMet;    ///< By question id.
    QMap<QString, Tally> categories; ///< Questions with no category are under the empty one.
    QMap<QString, Best> best;        ///< By hall-of-fame file, since prizes of other ladders do not compare.
    std::optional<Avatar> avatar;    ///< The one that they last played with.
    Badges feats;                    ///< The badges that single games have earned.

    Badges badges() const;
};

/// What one game adds to a player's record.
struct PlayerNews {
    bool isPersonalBest = false; ///< A first result is not: it has beaten nothing.
    Badges badges;
};

/// One file for each player, in the data folder. Names are the same whatever their letter case.
class PlayerBook
{
public:
    explicit PlayerBook(const DataFolder &folder);

    /// Most recent first.
    QStringList names() const;
    /// A new player's record is empty.
    Result<PlayerRecord> record(const QString &name) const;
    /// Notes how this player's game stands. Calling it again for the same game replaces that note.
    [[nodiscard]] MaybeError note(const QString &gameId, const Story &story, int who) const;
    /// The same whether or not the game has been noted. Nothing for a record that cannot be read.
    PlayerNews news(const QString &gameId, const Story &story, int who) const;
    /// The one that they last played with.
    std::optional<Avatar> avatarOf(const QString &name) const;
    /// The one that they last played with, unless it is taken; or else their default.
    Avatar avatarFor(const QString &name, const QList<Avatar> &taken = {}) const;
    [[nodiscard]] MaybeError forget(const QString &name) const;

private:
    QString pathOf(const QString &name) const;

    QDir m_folder;
};

} // namespace hotseat
