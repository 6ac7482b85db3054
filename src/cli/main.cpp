#include "cli/command.h"
#include "cli/console.h"
#include "cli/drawingapplication.h"
#include "storage/keeping/dataplace.h"
#include "storage/keeping/restoring.h"
#include "storage/translations.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace hotseat::cli {

namespace {

struct Main {
    Q_DECLARE_TR_FUNCTIONS(Main)
};

QList<Command> commands()
{
    return {
        askCommand(),     backupCommand(),  banksCommand(),     cardsCommand(),  checkCommand(),
        convertCommand(), exportCommand(),  gradebookCommand(), handInCommand(), importCommand(),
        restoreCommand(), resultsCommand(), scanCommand(),
    };
}

QString overview()
{
    QString text = Main::tr("Usage: hotseat-cli COMMAND [options]\n\nCommands:\n");
    for (const Command &command : commands())
        text += u"  %1%2\n"_s.arg(command.name.leftJustified(10), command.summary);
    return text
           + Main::tr(
               "\n\"hotseat-cli COMMAND --help\" lists a command's options; --version gives the version.");
}

ExitStatus show(const QString &text)
{
    printLine(text);
    return ExitStatus::Done;
}

void declare(const Command &command, QCommandLineParser &parser)
{
    parser.setApplicationDescription(command.summary);
    parser.addOption({{u"h"_s, u"help"_s}, Main::tr("Show this help.")});
    if (command.declare)
        command.declare(parser);
    if (std::holds_alternative<RunInFolder>(command.run))
        parser.addOption(
            {u"data-dir"_s,
             QCoreApplication::translate("DataFolderFlag", "Keep all stored data in this folder."),
             u"DIR"_s});
}

/// Refuses a data folder that has gone or is being changed.
Result<ExitStatus> runInFolder(const Command &command, const QCommandLineParser &parser)
{
    const Result<DataFolder> folder = DataPlace(parser.value(u"data-dir"_s)).find();
    if (!folder)
        return Error{folder.error().message + u' '
                     + QCoreApplication::translate("DataFolderFlag", "Or name a folder with --data-dir.")};
    const Result<FolderHold> hold = command.needsFolderAlone ? FolderHold() : openFolder(*folder);
    return hold ? std::get<RunInFolder>(command.run)(parser, *folder) : hold.error();
}

using StartDrawing = std::function<void()>;

// QCommandLineParser::process() would exit with 1 on a mistake, which here means "done, with problems".
Result<ExitStatus> run(const Command &command, const QStringList &arguments, const StartDrawing &startDrawing)
{
    QCommandLineParser parser;
    declare(command, parser);

    const QString hint = Main::tr("See \"hotseat-cli %1 --help\".").arg(command.name);
    if (!parser.parse(arguments))
        return Error{parser.errorText() + u' ' + hint};
    if (parser.isSet(u"help"_s))
        return show(parser.helpText()
                        .replace(arguments.first() + u" ["_s, u"hotseat-cli %1 ["_s.arg(command.name))
                        .trimmed());
    const qsizetype given = parser.positionalArguments().size();
    if (given < command.argumentCount || (given > command.argumentCount && !command.repeatsLastArgument)) {
        const QString rule =
            command.repeatsLastArgument
                ? Main::tr("%1 takes at least %n argument(s).", nullptr, command.argumentCount)
                : Main::tr("%1 takes %n argument(s).", nullptr, command.argumentCount);
        return Error{rule.arg(command.name) + u' ' + hint};
    }
    if (command.draws && command.draws(parser))
        startDrawing();
    const Run *withoutFolder = std::get_if<Run>(&command.run);
    return withoutFolder ? (*withoutFolder)(parser) : runInFolder(command, parser);
}

/// A command's options may come before it, and their values name no command: "--data-dir backup banks".
bool mayFollow(const Command &command, const QStringList &before)
{
    QCommandLineParser parser;
    declare(command, parser);
    return parser.parse(before) && parser.positionalArguments().isEmpty();
}

Result<ExitStatus> dispatch(QStringList arguments, const StartDrawing &startDrawing)
{
    const QString first = arguments.value(1);
    if (first == u"--version" || first == u"-v")
        return show(u"hotseat-cli "_s + QStringLiteral(HOTSEAT_VERSION));
    const QList<Command> all = commands();
    for (qsizetype at = 1; at < arguments.size(); ++at) {
        const auto command = std::ranges::find(all, arguments[at], &Command::name);
        if (command != all.end() && mayFollow(*command, arguments.first(at))) {
            arguments.removeAt(at);
            return run(*command, arguments, startDrawing);
        }
    }
    if (first == u"--help" || first == u"-h" || first == u"help")
        return show(overview());
    const QString mistake =
        first.isEmpty() ? Main::tr("Name a command.") : Main::tr("\"%1\" is not a command.").arg(first);
    return Error{mistake + u'\n' + overview()};
}

ExitStatus reported(const Result<ExitStatus> &outcome)
{
    if (outcome)
        return *outcome;
    printProblem(outcome.error().message);
    return ExitStatus::NothingDone;
}

} // namespace

} // namespace hotseat::cli

int main(int argc, char *argv[])
{
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    QCoreApplication::setApplicationVersion(QStringLiteral(HOTSEAT_VERSION));
    hotseat::installTranslations();
    const auto startDrawing = [&] {
        application.reset();
        application = hotseat::cli::makeDrawingApplication(argc, argv);
        hotseat::installTranslations();
    };
    return static_cast<int>(
        hotseat::cli::reported(hotseat::cli::dispatch(QCoreApplication::arguments(), startDrawing)));
}
