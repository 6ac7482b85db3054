#include "cli/command.h"

#include "cli/console.h"
#include "storage/keeping/backupwriter.h"
#include "storage/keeping/restoring.h"

using namespace Qt::StringLiterals;

namespace hotseat::cli {

namespace {

struct BackupCommands {
    Q_DECLARE_TR_FUNCTIONS(BackupCommands)
};

void declareBackupFile(QCommandLineParser &parser)
{
    parser.addPositionalArgument(u"FILE"_s, BackupCommands::tr("The backup, such as june.hotseat-backup."));
}

Result<ExitStatus> runBackup(const QCommandLineParser &parser, const DataFolder &folder)
{
    const QString path = parser.positionalArguments().constFirst();
    if (const MaybeError error = writeBackup(folder, path, QDateTime::currentDateTime()))
        return *error;
    printLine(
        BackupCommands::tr("Saved in %1. Deleting a pupil does not reach this file: it is yours to delete.")
            .arg(QDir::toNativeSeparators(path)));
    return ExitStatus::Done;
}

Result<ExitStatus> runRestore(const QCommandLineParser &parser, const DataFolder &folder)
{
    const qsizetype keptBefore = replacedData(folder).size();
    if (const MaybeError error =
            restoreData(folder, parser.positionalArguments().constFirst(), QDateTime::currentDateTime()))
        return *error;
    const QList<ReplacedData> kept = replacedData(folder);
    printLine(kept.size() == keptBefore ? BackupCommands::tr("Restored.")
                                        : BackupCommands::tr("Restored. What was there is kept in %1.")
                                              .arg(QDir::toNativeSeparators(kept.first().path)));
    return ExitStatus::Done;
}

} // namespace

Command backupCommand()
{
    return {u"backup"_s, BackupCommands::tr("Write all stored data into one file."), 1, declareBackupFile,
            runBackup};
}

Command restoreCommand()
{
    return {.name = u"restore"_s,
            .summary = BackupCommands::tr("Put a backup in place of all stored data, which is kept."),
            .argumentCount = 1,
            .declare = declareBackupFile,
            .run = runRestore,
            .needsFolderAlone = true};
}

} // namespace hotseat::cli
