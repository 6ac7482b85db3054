#include "storage/library/banklisting.h"

#include "storage/library/libraryerrors.h"
#include "storage/library/libraryfile.h"
#include "storage/library/rows.h"
#include "storage/library/schema.h"

namespace hotseat {

namespace {

Result<QList<ListedBank>> titles(Database &database)
{
    const Result<QList<BankRecord>> records = rows::banks(database);
    if (!records)
        return records.error();
    QList<ListedBank> banks;
    for (const BankRecord &record : *records)
        banks.append({record.key, record.title});
    return banks;
}

Result<QList<ListedBank>> titlesAndCounts(Database &database)
{
    Result<QList<ListedBank>> banks = titles(database);
    if (!banks)
        return banks;
    for (ListedBank &bank : *banks)
        bank.questions = rows::questionCount(database, bank.key);
    return database.result(*banks);
}

Result<QList<ListedBank>> look(const QString &path, WhenLocked whenLocked,
                               Result<QList<ListedBank>> (*read)(Database &))
{
    if (!libraryExists(path))
        return QList<ListedBank>();
    // Only a connection that may write can take back a change that a kill left half made.
    Database database(path, Database::Kind::Library, whenLocked,
                      hasWriteAheadLog(path) ? Database::Access::Read : Database::Access::Write);
    const Result<int> version =
        hasBeenEmptied(path) ? database.damaged() : checkedVersion(database, libraryMigrations().size());
    if (!version)
        return version.error();
    return *version == 0 ? QList<ListedBank>() : read(database);
}

} // namespace

Result<QList<ListedBank>> listBanks(const QString &libraryPath)
{
    return look(libraryPath, WhenLocked::Wait, titlesAndCounts);
}

Result<QList<ListedBank>> glanceAtBanks(const QString &libraryPath)
{
    Result<QList<ListedBank>> banks = look(libraryPath, WhenLocked::Fail, titles);
    if (banks || !isLibraryInUse(banks.error()))
        return banks;
    // At worst a title is out of date. Whoever chooses it reads the bank under the lock.
    Database unlocked(libraryPath, Database::Kind::Library, WhenLocked::Fail,
                      Database::Access::ReadPastLocks);
    return titles(unlocked);
}

} // namespace hotseat
