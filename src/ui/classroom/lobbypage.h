#pragma once

#include "storage/quizzes/savedquiz.h"
#include "teaching/attendance.h"

#include <QWidget>

namespace Ui {
class LobbyPage;
}

namespace hotseat {

class ShowSheet;

/// What the class sees before a game: how to join, and who has.
class LobbyPage : public QWidget
{
    Q_OBJECT

public:
    LobbyPage(const ShowContext &context, Attendance &attendance, ShowSheet &sheet,
              QWidget *parent = nullptr);
    ~LobbyPage() override;

    /// Lists the kept quizzes, and selects this one.
    void offerQuizzes(const std::optional<SavedQuiz> &chosen);
    /// At the address of last time, if this computer still has it. Without a network it does nothing.
    void letPhonesJoin();
    /// Makes that the game which Enter starts.
    void leadWithOwnPace();

Q_SIGNALS:
    void modeChosen(hotseat::ClassMode mode);
    void quizChosen(const std::optional<hotseat::SavedQuiz> &quiz);
    void classChosen(const hotseat::ClassList &list, int teams);
    void resumeChosen();
    void hostChosen();
    void reportsChosen();
    void endChosen();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void refresh();
    void explainSilence();
    void chooseClass();

    std::unique_ptr<Ui::LobbyPage> m_ui;
    const ShowContext &m_context;
    Attendance &m_attendance;
    ShowSheet &m_sheet;
    BackgroundJob m_listingQuizzes;
};

} // namespace hotseat
