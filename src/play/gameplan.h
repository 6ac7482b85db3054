#pragma once

#include "core/dealer.h"
#include "core/game.h"
#include "storage/banksource.h"

#include <QJsonObject>
#include <QMap>

namespace hotseat {

constexpr int maxNameLength = 60;

/// How a class takes part. The values are stored in saved games.
enum class ClassMode { None, HotSeat, Everyone, FastestFinger };

/// All that is chosen before a game, on the New game page or on the command line.
struct GamePlan {
    Rules rules;
    BankSource bank;
    QList<Player> players;
    QMap<int, BankSource> ownBanks; ///< By player, for those who do not play `bank`.
    DealOptions deal;
    std::optional<quint64> seed;
    /// The id of the question that a rehearsal begins with. A rehearsal leaves no trace.
    std::optional<QString> rehearsalFrom;
    ClassMode classMode = ClassMode::None;
    /// The bank that the class's results count for, when `bank` is only a selection from it.
    QString lessonBankKey;
    /// Ids of questions that the class has just seen. They are left out if the bank can spare them.
    QStringList spentQuestions;

    /// The banks that somebody plays, each once.
    QList<BankSource> banks() const;
    /// An index into banks().
    int bankOf(int player) const;

    /// What a saved game needs beside its rules and players, so that it can be played again.
    QJsonObject toJson() const;
    static GamePlan fromJson(const QJsonObject &json, const Game &game);
};

} // namespace hotseat
