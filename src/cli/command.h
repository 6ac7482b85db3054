#pragma once

#include "core/result.h"
#include "storage/datafolder.h"

#include <QCommandLineParser>

namespace hotseat::cli {

enum class ExitStatus { Done = 0, DoneWithProblems = 1, NothingDone = 2 };

/// An error is printed, and means that nothing could be done.
using Run = Result<ExitStatus> (*)(const QCommandLineParser &);
/// A command that runs like this takes --data-dir.
using RunInFolder = Result<ExitStatus> (*)(const QCommandLineParser &, const DataFolder &);

/// One word after `hotseat-cli`. main.cpp lists them all.
struct Command {
    QString name;
    QString summary;
    int argumentCount = 0; ///< How many positional arguments follow the name.
    /// Adds the command's positional arguments and options, if it has any.
    void (*declare)(QCommandLineParser &) = nullptr;
    std::variant<Run, RunInFolder> run;
    /// Whether this call paints or lays out text. It then runs under a QGuiApplication, which is slower to
    /// start.
    bool (*draws)(const QCommandLineParser &) = nullptr;
    bool repeatsLastArgument = false;
    /// It takes the data folder for itself, where other commands share it.
    bool needsFolderAlone = false;
};

Command askCommand();
Command backupCommand();
Command banksCommand();
Command cardsCommand();
Command checkCommand();
Command convertCommand();
Command exportCommand();
Command gradebookCommand();
Command handInCommand();
Command importCommand();
Command restoreCommand();
Command resultsCommand();
Command scanCommand();

} // namespace hotseat::cli
