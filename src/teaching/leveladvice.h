#pragma once

#include "core/result.h"
#include "storage/banksource.h"
#include "storage/datafolder.h"

namespace hotseat {

/// The levels that a bank's questions have earned in lessons.
struct LevelAdvice {
    Change change;
    QString summary;

    /// Slow. The bank must be in the library.
    static Result<LevelAdvice> of(const DataFolder &folder, const BankSource &bank, const Progress &progress);

    Q_DECLARE_TR_FUNCTIONS(LevelAdvice)
};

} // namespace hotseat
