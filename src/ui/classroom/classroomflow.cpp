#include "ui/classroom/classroomflow.h"

#include "teaching/lessonplans.h"
#include "ui/classroom/lobbypage.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/showsheet.h"

namespace hotseat {

ClassroomFlow::ClassroomFlow(const ShowContext &context, GameRunner &runner, ShowSheet &sheet, QWidget &stage)
    : m_context(context)
    , m_runner(runner)
    , m_sheet(sheet)
    , m_stage(stage)
    , m_attendance(context, runner)
    , m_windows(context, runner, m_attendance, stage)
{
    connect(&m_attendance, &Attendance::failed, this, [this](const QString &message) {
        tell(m_windows.hostWindow().isVisible() ? &m_windows.hostWindow() : &m_stage, tr("Classroom"),
             message);
    });
    connect(&m_windows, &TeacherWindows::gameChosen, this, &ClassroomFlow::start);
}

void ClassroomFlow::begin(const LessonChoice &choice)
{
    m_quiz = choice.quiz;
    m_letsPhonesJoin = choice.letsPhonesJoin;
    m_attendance.restoreInterrupted();
    // A class that has just come back keeps its teams, but its list may have been edited meanwhile.
    if (choice.list && choice.list->id != m_attendance.classId())
        seat(*choice.list, 1);
    else if (!m_attendance.classId().isEmpty())
        m_attendance.followClassBook();
    report(m_attendance.room().listenAgain());
}

void ClassroomFlow::seat(const ClassList &list, int teams)
{
    Chance chance(QRandomGenerator::system()->generate64());
    if (const QStringList failures = m_attendance.seat(list, teams, chance); !failures.isEmpty())
        showOverNextPage({.title = tr("Not all of the list came in"), .details = failures.join(u'\n')});
}

QWidget *ClassroomFlow::makeLobby()
{
    auto *page = new LobbyPage(m_context, m_attendance, m_sheet, &m_stage);
    if (m_preset && m_preset->classMode == ClassMode::OwnPace)
        page->leadWithOwnPace();
    connect(page, &LobbyPage::modeChosen, this, &ClassroomFlow::choose);
    connect(page, &LobbyPage::classChosen, this, &ClassroomFlow::seat);
    connect(page, &LobbyPage::resumeChosen, this, &ClassroomFlow::interruptedGamesChosen);
    connect(page, &LobbyPage::hostChosen, &m_windows, &TeacherWindows::showHost);
    connect(page, &LobbyPage::reportsChosen, &m_windows, &TeacherWindows::showReports);
    connect(page, &LobbyPage::endChosen, this, &ClassroomFlow::askToEnd);
    connect(page, &LobbyPage::quizChosen, this,
            [this](const std::optional<SavedQuiz> &quiz) { m_quiz = quiz; });
    if (!m_preset)
        page->offerQuizzes(m_quiz);
    if (std::exchange(m_letsPhonesJoin, false))
        page->letPhonesJoin();
    return page;
}

void ClassroomFlow::choose(ClassMode mode)
{
    m_mode = mode;
    const bool playsQuiz = m_quiz && (mode == ClassMode::Everyone || mode == ClassMode::OwnPace);
    m_skipsWelcome = playsQuiz || (m_preset && m_preset->classMode == mode);
    if (m_skipsWelcome)
        Q_EMIT gameChosen(playsQuiz ? planForQuiz(*m_quiz, mode) : *m_preset);
    else
        Q_EMIT newGameChosen();
}

void ClassroomFlow::start(GamePlan plan)
{
    if (plan.classMode == ClassMode::None)
        plan.classMode = m_mode;
    plan.className = m_attendance.className();
    plan.classId = m_attendance.classId();
    for (Player &player : plan.players)
        player.name = m_attendance.shownName(player.name);
    m_runner.start(plan);
}

void ClassroomFlow::join()
{
    RunningGame &game = *m_runner.game();
    const Attendance::Sameness sameness = m_attendance.samenessWith(game);
    if (sameness == Attendance::Sameness::Unknown) {
        askWhichClass(game);
        return;
    }
    report(m_attendance.join(game, sameness));
    // The lobby was the welcome, unless there is something to say about the bank.
    if (std::exchange(m_skipsWelcome, false) && game.bankProblems().isEmpty()
        && game.session().phase() == Phase::Welcome)
        game.session().proceed();
}

void ClassroomFlow::askWhichClass(RunningGame &game)
{
    // The sheet goes when the game does, and its actions with it.
    const auto answer = [this, &game](Attendance::Sameness sameness) {
        return [this, &game, sameness] {
            report(m_attendance.join(game, sameness));
            game.session().releaseClock(ClockHolder::Host);
        };
    };
    const auto goBack = [this] { Q_EMIT lobbyChosen(); };
    game.session().holdClock(ClockHolder::Host);
    m_sheet.open({.title = tr("Is this the same class?"),
                  .text = tr("None of the phones in the room was in this game. The same class finds its "
                             "seats by name; another class is sent away."),
                  .actions = {{tr("The same class"), answer(Attendance::Sameness::Same)},
                              {tr("Another class"), answer(Attendance::Sameness::Other)},
                              {tr("Back"), goBack}},
                  .onEscape = goBack});
}

void ClassroomFlow::report(const MaybeError &error)
{
    if (error)
        showOverNextPage({.title = tr("Phones cannot join"), .text = error->message});
}

void ClassroomFlow::showOverNextPage(const SheetContent &content)
{
    QTimer::singleShot(0, this, [this, content] { m_sheet.open(content); });
}

void ClassroomFlow::askToEnd()
{
    if (m_attendance.phones().roster().seats().isEmpty()) {
        Q_EMIT ended();
        return;
    }
    m_sheet.open({.title = tr("End the lesson?"),
                  .text = tr("The phones are disconnected. The reports stay."),
                  .actions = {{tr("End the lesson"), [this] { Q_EMIT ended(); }}, {tr("Go on")}}});
}

} // namespace hotseat
