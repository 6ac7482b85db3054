#pragma once

#include "storage/classes/classbook.h"
#include "teaching/attendance.h"

#include <QTimer>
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

Q_SIGNALS:
    void modeChosen(hotseat::ClassMode mode);
    void resumeChosen();
    void hostChosen();
    void reportsChosen();
    void endChosen();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void listAddresses();
    void toggleListening();
    void refresh();
    void explainSilence();
    void editClassList();

    std::unique_ptr<Ui::LobbyPage> m_ui;
    ClassBook m_classes;
    Attendance &m_attendance;
    ShowSheet &m_sheet;
    QTimer m_patience;
    BackgroundJob m_saving;
};

} // namespace hotseat
