#pragma once

#include "core/result.h"
#include "storage/library/records.h"

namespace hotseat {

struct ListedBank {
    BankKey key = 0;
    QString title;
    qsizetype questions = 0; ///< Drafts included.
};

/// The banks of a library of any version, by title. Nothing is made or migrated; no library has no banks.
Result<QList<ListedBank>> listBanks(const QString &libraryPath);

/// The same for the GUI thread: it never waits for a lock, and does not count the questions.
Result<QList<ListedBank>> glanceAtBanks(const QString &libraryPath);

} // namespace hotseat
