#include "ui/show/showwindow.h"

#include "play/daily.h"
#include "teaching/lessonplans.h"
#include "ui/classroom/classroomflow.h"
#include "ui/look/windowsize.h"
#include "ui/menu/interruptedpage.h"
#include "ui/menu/lastplayers.h"
#include "ui/menu/logo.h"
#include "ui/menu/menupage.h"
#include "ui/menu/newgamepage.h"
#include "ui/night/nightflow.h"
#include "ui/show/helpsheets.h"
#include "ui/stage/gamepage.h"
#include "ui/widgets/droppedfiles.h"
#include "ui/widgets/showsheet.h"

#include <QShortcut>

namespace hotseat {

ShowWindow::ShowWindow(ShowContext context)
    : m_context(std::move(context))
    , m_sheet(new ShowSheet(this))
    , m_runner(m_context)
    , m_gameSheets(m_context, m_runner, *m_sheet)
    , m_opener(m_context.folder, m_context.typesetter, *m_sheet)
    , m_buttons(m_context, m_runner, *this, *m_sheet)
    , m_sidePages(m_context, m_runner, *m_sheet, *this)
    , m_ambience(m_context, *this, [this] { return !m_runner.game() && !m_isRehearsal; })
{
    setAcceptDrops(true);
    setWindowTitle(tr("Hot Seat"));
    setWindowIcon(emblemIcon());
    m_ambience.applySettings();
    setMinimumSize(800, 450);
    if (!restoreGeometry(m_context.settings.get(setting::windowGeometry)))
        resizeWithinScreen(*this, {1280, 720});
    prepareBackdrop();

    new QShortcut(Qt::Key_F11, this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    new QShortcut(Qt::Key_F1, this, [this] {
        if (m_sheet->isHidden() || (m_runner.game() && m_runner.game()->session().isPaused()))
            showKeys();
    });
    connect(&m_runner, &GameRunner::started, this, &ShowWindow::showStage);
    connect(&m_runner, &GameRunner::finished, this, &ShowWindow::finishGame);
    connect(&m_runner, &GameRunner::abandoned, this, &ShowWindow::showMenu);
    connect(&m_gameSheets, &GameSheets::menuChosen, this, &ShowWindow::showMenu);
    connect(&m_gameSheets, &GameSheets::muteToggled, &m_ambience, &Ambience::toggleMute);
    connect(&m_gameSheets, &GameSheets::keysRequested, this, &ShowWindow::showKeys);
    connect(&m_gameSheets, &GameSheets::playersRequested, this, &ShowWindow::showNightsLobby);
    connect(&m_gameSheets, &GameSheets::turnedBack, this, [this] {
        const GamePlan &plan = m_runner.plan();
        const bool isOnNewGame = qobject_cast<NewGamePage *>(m_page);
        const bool hasPlayers = goesByTurns(plan.classMode) && !plan.players.isEmpty();
        if (m_isRehearsal)
            close();
        else if (m_night || (hasPlayers && !isOnNewGame))
            showNewGame(plan.rules, plan.bank);
        else if (!isOnNewGame)
            showMenu();
    });
    connect(&m_opener, &FileOpener::playChosen, this,
            [this](const BankSource &bank) { showNewGame({}, bank); });
    connect(&m_opener, &FileOpener::editChosen, this, &ShowWindow::editorRequested);
    connect(&m_sidePages, &SidePages::made, this, &ShowWindow::setPage);
    connect(&m_sidePages, &SidePages::menuChosen, this, &ShowWindow::showMenu);
    connect(&m_sidePages, &SidePages::dataChosen, this, &ShowWindow::dataRequested);
    connect(&m_sidePages, &SidePages::settingsChanged, &m_ambience, &Ambience::applySettings);
}

ShowWindow::~ShowWindow() = default;

void ShowWindow::setOverrides(DealOptions deal, std::optional<quint64> seed)
{
    m_dealOverride = deal;
    m_seed = seed;
}

void ShowWindow::showMenu()
{
    m_runner.leave();
    if (m_isRehearsal) {
        close();
        return;
    }
    if (m_classroom) {
        setPage(m_classroom->makeLobby());
        return;
    }
    if (m_night) {
        showNightsLobby();
        return;
    }
    using enum MenuPage::Resume;
    const GameStore games = m_context.games();
    auto *page = new MenuPage(!games.interrupted().isEmpty() ? Offered
                              : games.hasUnfinished()        ? OnlyListed
                                                             : Hidden,
                              Daily(games, m_context.today()).scene(), this);
    connect(page, &MenuPage::resumeChosen, this, [this] { m_runner.resume(); });
    connect(page, &MenuPage::interruptedGamesChosen, this, &ShowWindow::showInterruptedGames);
    connect(page, &MenuPage::classroomChosen, this, &ShowWindow::homeRequested);
    connect(page, &MenuPage::playersChosen, &m_sidePages, &SidePages::showPlayers);
    connect(page, &MenuPage::settingsChosen, &m_sidePages, &SidePages::showSettings);
    connect(page, &MenuPage::aboutChosen, this, [this] { m_sheet->open(HelpSheets::about()); });
    connect(page, &MenuPage::manageQuestionsChosen, this, [this] { Q_EMIT editorRequested({}); });
    connect(page, &MenuPage::newGameChosen, this, [this] { showNewGame(); });
    connect(page, &MenuPage::dailyChosen, this, &ShowWindow::playDaily);
    connect(page, &MenuPage::hallOfFameChosen, &m_sidePages, &SidePages::showScoreboard);
    connect(page, &MenuPage::exitChosen, this, &QWidget::close);
    setPage(page);
}

void ShowWindow::showNewGame(const std::optional<Rules> &rules, const std::optional<BankSource> &bank)
{
    m_runner.leave();
    auto *page = new NewGamePage(m_context, m_runner.loader(), this);
    connect(page, &NewGamePage::started, this, &ShowWindow::startGame);
    connect(page, &NewGamePage::backChosen, this, [this] { m_night ? m_night->askToEnd() : showMenu(); });
    connect(page, &NewGamePage::problemsRequested, this, &ShowWindow::showProblems);
    page->restore();
    page->setClassMode(m_classroom ? m_classroom->mode() : ClassMode::None);
    if (rules)
        page->chooseRules(*rules);
    if (bank)
        page->chooseBank(*bank);
    setPage(page);
}

void ShowWindow::startGame(GamePlan plan)
{
    plan.seed = m_seed;
    if (m_dealOverride.questionOrder == QuestionOrder::AsWritten)
        plan.deal.questionOrder = QuestionOrder::AsWritten;
    if (m_dealOverride.optionOrder == OptionOrder::AsWritten)
        plan.deal.optionOrder = OptionOrder::AsWritten;
    if (m_classroom) {
        m_classroom->start(plan);
    } else if (isAtHome(plan.classMode) || plan.rules.isParty) {
        plan.classMode = plan.rules.isParty ? ClassMode::Party : plan.classMode;
        if (!m_night)
            openNight().restoreInterrupted();
        m_night->setPlan(plan);
        showMenu();
    } else {
        m_runner.start(plan);
    }
}

void ShowWindow::playDaily()
{
    const Daily daily(m_context.games(), m_context.today());
    if (daily.interruptedGame().isEmpty())
        m_runner.start(daily.plan(usualPlayer(m_context.settings)));
    else
        m_runner.resume(daily.interruptedGame());
}

void ShowWindow::openFile(const BankSource &file)
{
    showMenu();
    m_opener.open(file);
}

void ShowWindow::rehearse(const Rules &rules, const BankSource &bank, const QString &questionId)
{
    m_isRehearsal = true;
    setWindowTitle(tr("Rehearsal – Hot Seat"));
    m_runner.start({.rules = rules,
                    .bank = bank,
                    .players = {{tr("Rehearsal")}},
                    .deal = {QuestionOrder::AsWritten},
                    .rehearsalFrom = questionId});
}

ClassroomFlow &ShowWindow::openClassroom()
{
    if (!m_classroom) {
        m_classroom = std::make_unique<ClassroomFlow>(m_context, m_runner, *m_sheet, *this);
        connect(m_classroom.get(), &ClassroomFlow::newGameChosen, this, [this] { showNewGame(); });
        connect(m_classroom.get(), &ClassroomFlow::lobbyChosen, this, &ShowWindow::showMenu);
        connect(m_classroom.get(), &ClassroomFlow::gameChosen, this, &ShowWindow::startGame);
        connect(m_classroom.get(), &ClassroomFlow::interruptedGamesChosen, this,
                &ShowWindow::showInterruptedGames);
        connect(&m_sidePages, &SidePages::reportChosen, &m_classroom->windows(),
                &TeacherWindows::showReports);
        connect(m_classroom.get(), &ClassroomFlow::ended, this, &ShowWindow::endLesson, Qt::QueuedConnection);
    }
    return *m_classroom;
}

void ShowWindow::beginLesson(const LessonChoice &choice)
{
    openClassroom().begin(choice);
    showMenu();
}

void ShowWindow::endLesson()
{
    m_runner.cancel();
    m_runner.leave();
    // The lobby's page refers to the class until the event loop deletes it.
    const std::unique_ptr<ClassroomFlow> ended = std::move(m_classroom);
    QWidget *lobby = m_page;
    if (ended)
        ended->attendance().room().end();
    showMenu();
    delete lobby;
    Q_EMIT lessonEnded();
}

// A class whose game can be resumed keeps its seats.
void ShowWindow::dismissClass()
{
    if (m_classroom && !m_classroom->attendance().room().hasStoppedGame())
        m_classroom->attendance().room().end();
}

NightFlow &ShowWindow::openNight()
{
    if (m_night)
        return *m_night;
    m_night = std::make_unique<NightFlow>(m_context, m_runner, *m_sheet, *this);
    NightFlow *night = m_night.get();
    m_buttons.attend(*night);
    connect(night, &NightFlow::newGameChosen, this,
            [this, night] { showNewGame(night->plan().rules, night->plan().bank); });
    connect(night, &NightFlow::interruptedGamesChosen, this, &ShowWindow::showInterruptedGames);
    connect(night, &NightFlow::playersChosen, this, &ShowWindow::showNightsLobby);
    connect(night, &NightFlow::stageChosen, this, [this] {
        showGamePage();
        m_runner.game()->session().resume();
    });
    const auto end = [this] {
        closeNight();
        showMenu();
    };
    connect(night, &NightFlow::ended, this, end, Qt::QueuedConnection);
    return *night;
}

void ShowWindow::showNightsLobby()
{
    setPage(m_night->makeLobby());
}

void ShowWindow::closeNight()
{
    if (const std::unique_ptr<NightFlow> night = std::move(m_night))
        night->close();
}

void ShowWindow::showInterruptedGames()
{
    auto *page = new InterruptedPage(m_context, *m_sheet, this);
    connect(page, &InterruptedPage::resumeChosen, &m_runner, &GameRunner::resume);
    connect(page, &InterruptedPage::backChosen, this, &ShowWindow::showMenu);
    setPage(page);
}

void ShowWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!m_runner.game() && !m_classroom && !m_night && !localFilesIn(*event->mimeData()).isEmpty())
        acceptAsCopy(*event);
}

void ShowWindow::dropEvent(QDropEvent *event)
{
    acceptAsCopy(*event);
    openFile(BankSource::file(localFilesIn(*event->mimeData()).value(0)));
}

void ShowWindow::closeEvent(QCloseEvent *event)
{
    if (const MaybeError error = m_mayCloseUnsaved ? std::nullopt : m_runner.unsaved()) {
        event->ignore();
        const auto quit = [this] {
            m_mayCloseUnsaved = true;
            close();
        };
        m_sheet->open({.title = tr("Answers would be lost"),
                       .text = error->message,
                       .actions = {{tr("Keep trying")}, {tr("Close anyway"), quit}}});
        return;
    }
    m_runner.leave();
    if (m_context.soundtrack)
        m_context.soundtrack->setBed(Bed::None);
    if (m_night)
        m_night->close();
    if (!m_classroom)
        m_context.settings.set(setting::windowGeometry, saveGeometry());
    dismissClass();
}

void ShowWindow::paintEvent(QPaintEvent *event)
{
    ShowSurface::paintEvent(event);
    m_ambience.notePainted();
}

void ShowWindow::setPage(QWidget *page)
{
    if (QWidget *old = std::exchange(m_page, page)) {
        old->hide();
        old->deleteLater();
    }
    if (!qobject_cast<GamePage *>(page))
        setTier(0);
    adopt(page);
    page->lower();
    page->show();
    page->setFocus();
    // With a proxy, Qt would take the page for one control, and Shift+Tab would jump out of it.
    page->setFocusProxy(nullptr);
    m_buttons.setPage(page);
    m_ambience.playMenuMusic();
}

GamePage *ShowWindow::showGamePage()
{
    RunningGame &game = *m_runner.game();
    auto *page = new GamePage(game, m_context.typesetter, this);
    connect(page, &GamePage::muteToggled, &m_ambience, &Ambience::toggleMute);
    connect(page, &GamePage::problemsRequested, this,
            [this, problems = game.bankProblems()] { showProblems(problems); });
    setPage(page);
    return page;
}

// A resumed game brings its lesson or its game night back with it, and there is one room at a time.
void ShowWindow::showStage()
{
    const GamePage *page = showGamePage();
    const RunningGame &game = *m_runner.game();
    if (isAtHome(game.mode())) {
        dismissClass();
        m_classroom.reset();
        openNight().join();
        return;
    }
    closeNight();
    if (game.hasHost()) {
        connect(page, &GamePage::hostRequested, &openClassroom().windows(), &TeacherWindows::showHost);
        m_classroom->join();
    }
}

void ShowWindow::finishGame()
{
    if (const RunningGame &game = *m_runner.game(); game.mode() == ClassMode::FastestFinger)
        m_classroom->start(planAfterRace(game));
    else
        m_sidePages.showStandings();
    m_gameSheets.enterResults();
}

void ShowWindow::showKeys()
{
    SheetContent keys = HelpSheets::keys(m_night ? m_night->plan().classMode : ClassMode::None);
    if (m_runner.game() && qobject_cast<GamePage *>(m_page)) {
        Session *session = &m_runner.game()->session();
        session->pause();
        keys.onEscape = [paused = QPointer(session)] {
            if (paused)
                paused->resume();
        };
    }
    m_sheet->open(keys);
}

void ShowWindow::showProblems(const QStringList &problems)
{
    m_sheet->open(HelpSheets::bankProblems(problems));
}

} // namespace hotseat
