#pragma once

#include "ui/stage/stageview.h"

#include <QPointer>

namespace hotseat {

class RunningGame;

/// The stage with a game behind it: sends keys and clicks to the session, and shows what comes of them.
class GamePage : public StageView
{
    Q_OBJECT

public:
    GamePage(RunningGame &game, Typesetter *typesetter, QWidget *parent);
    ~GamePage() override;

Q_SIGNALS:
    void problemsRequested();
    void muteToggled();
    void hostRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void refresh();
    void refreshClock();
    void openArticle();
    bool offersProblems() const;
    bool takeHostsKey(const QKeyEvent &event);
    bool takeTyping(const QKeyEvent &event);
    void takeKey(int key);
    void toggleMute();

    QPointer<RunningGame> m_game;
    QString m_announced;
};

} // namespace hotseat
