#include "app/desktop.h"
#include "app/launchoptions.h"
#include "controllers/gamepads/gamepads.h"
#include "play/wording.h"
#include "storage/builtins.h"
#include "storage/translations.h"
#include "typeset/typesetter.h"
#include "ui/classroom/classroomflow.h"
#include "ui/data/datasteward.h"
#include "ui/desk/deskstyle.h"
#include "ui/look/look.h"
#include "ui/night/nightflow.h"
#include "ui/windows.h"

#include <QApplication>
#include <QScopeGuard>
#include <QTextStream>
#include <QThreadPool>

using namespace hotseat;
using namespace Qt::StringLiterals;

namespace {

constexpr int usageError = 2;

/// Reads the command line before any display is asked for, so that --help and errors work without one.
Result<LaunchOptions> readCommandLine(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    Result<LaunchOptions> options = LaunchOptions::parse(QCoreApplication::arguments());
    if (options && options->printout.isEmpty())
        return options;
    // Only text that is printed from here is worth loading a language twice for.
    installTranslations(options ? options->language : QString());
    return LaunchOptions::parse(QCoreApplication::arguments());
}

/// Whether the game that would be resumed is a game night's.
bool resumesAtHome(const GameStore &games)
{
    const QString id = games.interrupted().value(0);
    const Result<GameSetup> setup = id.isEmpty() ? Error() : games.setupOf(id);
    return setup && isAtHome(setup->mode);
}

/// Takes the window to where the command line wants it.
MaybeError begin(ShowWindow &window, const LaunchOptions &options)
{
    const ShowContext &context = window.context();
    const bool hasPreset = options.play != ClassMode::None;
    // With nothing to resume, a shortcut that also names a game starts that.
    const bool resumes =
        options.resumes
        && ((options.players.isEmpty() && !hasPreset) || !context.games().interrupted().isEmpty());
    const bool isNight = resumes ? resumesAtHome(context.games()) : isAtHome(options.play);
    if (!options.classroomAddress.isEmpty()) {
        Room &room = isNight ? window.openNight().room() : window.openClassroom().attendance().room();
        if (hasPreset && !isNight && !isAtHome(options.play))
            window.classroom()->setPreset(options.plan(context.folder));
        // The seats come first, or a phone that knocks at once would be told that it has none.
        if (resumes || !hasPreset)
            isNight ? window.night()->restoreInterrupted()
                    : window.classroom()->attendance().restoreInterrupted();
        if (const MaybeError error =
                room.listen(options.classroomAddress, options.classroomPort, Room::Origin::CommandLine))
            return error;
    }
    if (resumes)
        window.runner().resumeAtOnce();
    else if (isNight || (!hasPreset && !options.players.isEmpty()))
        window.startGame(options.plan(context.folder));
    else if (!hasPreset && options.opensFile)
        window.openFile(*options.bank);
    else if (!hasPreset && (options.bank || options.rules))
        window.showNewGame(options.rules, options.bank);
    else
        window.showMenu();
    return std::nullopt;
}

MaybeError launch(ShowWindow &window, const LaunchOptions &options)
{
    const bool picksBank = !options.bank && (!options.players.isEmpty() || options.play != ClassMode::None);
    if (picksBank && isForeignBuiltIn(options.plan(window.context().folder).bank.key()))
        QTextStream(stderr) << "hotseat: " << Wording::foreignQuestions() << '\n';
    if (const MaybeError error = begin(window, options))
        return error;
    if (options.isFullScreen)
        window.showFullScreen();
    else
        window.show();
    return std::nullopt;
}

struct Ending {
    int status = 0;
    std::optional<DataChange> change;
};

/// Until the user quits, or asks for a change of the data folder. After one, `outcome` says how it went.
Ending runWindows(LaunchOptions options, const DataSteward &steward,
                  const std::optional<Result<QString>> &outcome)
{
    const DataFolder &folder = steward.folder();
    Settings settings(folder);
    QApplication::setLayoutDirection(
        installTranslations(options.language.isEmpty() ? settings.get(setting::language) : options.language));
    // Its name is in the user's language only now.
    if (options.rules)
        options.rules = builtInRules(options.rules->id).value_or(*options.rules);
    const std::unique_ptr<Soundtrack> soundtrack = makeSoundtrack();
    const std::unique_ptr<Narrator> narrator = makeNarrator();
    Typesetter typesetter;
    Gamepads gamepads;
    // A job that the windows have cancelled may still be waiting for a formula.
    const auto lastJobs = qScopeGuard([] { QThreadPool::globalInstance()->waitForDone(); });

    Windows windows({.folder = folder,
                     .settings = settings,
                     .paceFlag = options.pace,
                     .isOffline = options.isOffline,
                     .lookupUrlFlag = options.lookupUrl,
                     .muteFlag = options.isMuted,
                     .joinCodeFlag = options.joinCode,
                     .soundtrack = soundtrack.get(),
                     .narrator = narrator.get(),
                     .typesetter = &typesetter,
                     .gamepads = &gamepads},
                    steward.place());
    ShowWindow &window = windows.show();
    window.setOverrides(options.deal, options.seed);
    QObject::connect(&window.runner(), &GameRunner::bankRead, [](const QStringList &problems) {
        for (const QString &problem : problems)
            QTextStream(stderr) << problem << '\n';
    });
    Ending ending;
    QObject::connect(&windows, &Windows::dataChangeChosen, [&ending](const DataChange &change) {
        ending.change = change;
        QCoreApplication::exit();
    });
    if (outcome) {
        windows.showData(*outcome);
    } else if (const MaybeError error = launch(window, options)) {
        printUsage(u"hotseat: %1\n"_s.arg(error->message), stderr);
        return {usageError};
    }
    ending.status = QApplication::exec();
    return ending;
}

} // namespace

int main(int argc, char *argv[])
{
    QCoreApplication::setApplicationName(u"hotseat"_s);
    Result<LaunchOptions> options = readCommandLine(argc, argv);
    if (!options) {
        printUsage(u"hotseat: %1\n"_s.arg(options.error().message), stderr);
        return usageError;
    }
    if (!options->printout.isEmpty()) {
        printUsage(options->printout, stdout);
        return 0;
    }

    const std::future<void> fontSettings = preloadFonts();
    QApplication application(argc, argv);
    joinDesktop();
    DeskStyle::install();
    [[maybe_unused]] const std::future<void> fontList = std::async(std::launch::async, [&fontSettings] {
        fontSettings.wait();
        Look::typeface();
    });
    DataSteward steward{DataPlace(options->dataFolder)};
    for (std::optional<Result<QString>> outcome;;) {
        while (const MaybeError error = steward.open()) {
            QApplication::setLayoutDirection(installTranslations(options->language));
            if (!steward.askAbout(*error))
                return 0;
        }
        const Ending ending = runWindows(*options, steward, outcome);
        if (!ending.change)
            return ending.status;
        outcome = steward.apply(*ending.change);
    }
}
