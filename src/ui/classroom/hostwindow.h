#pragma once

#include "teaching/classgame.h"
#include "teaching/rostermodel.h"

#include <QPointer>
#include <QWidget>

class QSpinBox;

namespace Ui {
class HostWindow;
}

namespace hotseat {

/// The teacher's own window: the answer, who has voted, hand counts, and the controls of the show.
class HostWindow : public QWidget
{
    Q_OBJECT

public:
    /// The answer is offered only while `stage` is on another screen.
    HostWindow(Lobby &lobby, QWidget &stage);
    ~HostWindow() override;

    /// Null between games.
    void setGame(ClassGame *game);
    void refresh();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void moveEvent(QMoveEvent *) override { refresh(); }

private:
    void connectControls();
    void connectRoster();
    void refreshQuestion(const GameSession *session);
    void refreshHands();
    std::array<QSpinBox *, optionSlots> handBoxes() const;
    void rename();

    std::unique_ptr<Ui::HostWindow> m_ui;
    Lobby &m_lobby;
    QWidget &m_stage;
    QPointer<ClassGame> m_game;
    RosterModel m_roster;
    QString m_questionId;
};

} // namespace hotseat
