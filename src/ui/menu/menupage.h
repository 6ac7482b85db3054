#pragma once

#include <QWidget>

namespace hotseat {

/// The main menu.
class MenuPage : public QWidget
{
    Q_OBJECT

public:
    enum class Resume { Hidden, OnlyListed, Offered };

    explicit MenuPage(Resume resume, QWidget *parent = nullptr);

Q_SIGNALS:
    void resumeChosen();
    void interruptedGamesChosen();
    void newGameChosen();
    void classroomChosen();
    void playersChosen();
    void settingsChosen();
    void aboutChosen();
    void hallOfFameChosen();
    void manageQuestionsChosen();
    void exitChosen();
};

} // namespace hotseat
