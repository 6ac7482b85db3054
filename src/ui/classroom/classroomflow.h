#pragma once

#include "teaching/agenda.h"
#include "ui/classroom/teacherwindows.h"

namespace hotseat {

class ShowSheet;
struct SheetContent;

/// The show while the classroom is open: its lobby, and the ways from there into games and out of the lesson.
/// A family game has none of this.
class ClassroomFlow : public QObject
{
    Q_OBJECT

public:
    ClassroomFlow(const ShowContext &context, GameRunner &runner, ShowSheet &sheet, QWidget &stage);

    Attendance &attendance() { return m_attendance; }
    TeacherWindows &windows() { return m_windows; }
    /// What was last chosen in the lobby.
    ClassMode mode() const { return m_mode; }

    void begin(const LessonChoice &choice);
    /// The lobby starts this game at once, without asking for a bank and rules.
    void setPreset(const GamePlan &plan) { m_preset = plan; }
    QWidget *makeLobby();
    void start(GamePlan plan);
    /// Lets the class take part in the game that has started.
    void join();
    /// Shows the error, if there is one, over whatever page comes next.
    void report(const MaybeError &error);

Q_SIGNALS:
    void newGameChosen();
    void gameChosen(const hotseat::GamePlan &plan);
    void interruptedGamesChosen();
    void lobbyChosen();
    void ended();

private:
    void seat(const ClassList &list, int teams);
    void showOverNextPage(const SheetContent &content);
    void choose(ClassMode mode);
    void askWhichClass(RunningGame &game);
    void askToEnd();

    const ShowContext &m_context;
    GameRunner &m_runner;
    ShowSheet &m_sheet;
    QWidget &m_stage;
    Attendance m_attendance;
    TeacherWindows m_windows;
    ClassMode m_mode = ClassMode::HotSeat;
    std::optional<GamePlan> m_preset;
    std::optional<SavedQuiz> m_quiz; ///< The one that is chosen in the lobby.
    bool m_letsPhonesJoin = false;
    bool m_skipsWelcome = false;
};

} // namespace hotseat
