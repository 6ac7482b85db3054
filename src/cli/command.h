#pragma once

#include <QCommandLineParser>

namespace hotseat::cli {

enum class ExitStatus { Done = 0, DoneWithProblems = 1, NothingDone = 2 };

/// One word after `hotseat-cli`. main.cpp lists them all.
struct Command {
    QString name;
    QString summary;
    int argumentCount = 0; ///< How many positional arguments follow the name.
    /// Adds the command's positional arguments and options.
    void (*declare)(QCommandLineParser &) = nullptr;
    ExitStatus (*run)(const QCommandLineParser &) = nullptr;
};

Command askCommand();
Command banksCommand();
Command checkCommand();
Command convertCommand();
Command exportCommand();
Command importCommand();
Command resultsCommand();

} // namespace hotseat::cli
