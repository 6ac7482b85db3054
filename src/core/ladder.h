#pragma once

#include <QList>

namespace hotseat {

using Money = qint64;

/// The prizes, one rung for each question. Rungs count from 1; rung 0 is the floor.
struct Ladder {
    QList<Money> prizes;
    QList<int> safeHavens;

    /// The roundest prizes that rise evenly to a million, on 1 to 361 rungs.
    static Ladder toAMillion(int rungs);

    int height() const { return static_cast<int>(prizes.size()); }
    Money prize(int rung) const;
    /// The floor for what is no prize of this ladder.
    int rungOf(Money amount) const { return static_cast<int>(prizes.indexOf(amount)) + 1; }
    bool isSafeHaven(int rung) const { return safeHavens.contains(rung); }
    /// The highest safe haven at or below this rung; the floor when there is none.
    int lastSafeRung(int rung) const;

    bool operator==(const Ladder &) const = default;
};

} // namespace hotseat
