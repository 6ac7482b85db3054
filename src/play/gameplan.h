#pragma once

#include "core/classmode.h"
#include "core/dealer.h"
#include "storage/banksource.h"
#include "storage/games/gamelog.h"

#include <QMap>

namespace hotseat {

/// A seat can become a player, and a player take a seat.
constexpr int maxNameLength = longestPupilName;

/// All that is chosen before a game, on the New game page or on the command line.
struct GamePlan {
    /// For Fastest finger, these and the bank are those of the game that the winner then plays.
    Rules rules;
    BankSource bank;
    /// When many answer at once, only the first one's `hasClock` counts.
    QList<Player> players;
    QMap<int, BankSource> ownBanks; ///< By player, for those who do not play `bank`.
    DealOptions deal;
    std::optional<quint64> seed;
    /// The id of the question that a rehearsal begins with. A rehearsal leaves no trace.
    std::optional<QString> rehearsalFrom;
    ClassMode classMode = ClassMode::None;
    QString className;
    QString classId;
    /// Played in place of `bank`, which is then not read.
    std::optional<Bank> selection;
    /// The bank that the class's results count for, when there is a selection.
    QString selectionKey;
    /// Ids of questions that the class has just seen. They are left out if the bank can spare them.
    QStringList spentQuestions;
    /// For each seat, the language of its bank. Known once the banks are read.
    QStringList languages;
    /// The categories of `bank` that are played; none for all.
    QStringList topics;
    /// Whose daily ladder this is; null for any other game.
    QDate day;
    /// What the show's host said in the game before.
    QList<int> linesHeard;

    /// The rules as this mode plays them: in a class that answers at once, nobody falls or is helped.
    Rules playedRules() const;
    /// Whether it has a host in captions, events and awards. A lesson and a rehearsal do not.
    bool isShow() const { return !hasClass(classMode) && !rehearsalFrom; }
    /// How many ladders need questions of their own.
    int seats() const { return goesByTurns(classMode) ? static_cast<int>(players.size()) : 1; }
    /// The banks that somebody plays, each once.
    QList<BankSource> banks() const;
    /// An index into banks().
    int bankOf(int seat) const;
    QString bankKey() const { return selection ? selectionKey : bank.key(); }

    /// What a log needs beside its set-up, so that the game can be played again.
    QJsonObject toJson() const;
    static GamePlan of(const GameSetup &setup, const DataFolder &folder);
};

} // namespace hotseat
