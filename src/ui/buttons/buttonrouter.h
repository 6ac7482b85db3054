#pragma once

#include "controllers/buttons/keygroups.h"
#include "play/gamerunner.h"
#include "ui/buttons/stagepilot.h"

namespace hotseat {

class ButtonPlayers;
class FocusRing;
class GamePage;
class NightFlow;

/// Takes the presses of gamepads, buzzers and key groups to what is in front in the show's window: a sheet, a
/// menu, the lobby or the stage. It also gives the lobby, the stage and the result their legends.
class ButtonRouter : public QObject
{
    Q_OBJECT

public:
    ButtonRouter(const ShowContext &context, GameRunner &runner, QWidget &window, QWidget &sheet);
    ~ButtonRouter() override;

    void setPage(QWidget *page);
    /// Lets buttons take seats in its room, for as long as it lasts.
    void attend(NightFlow &night);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void takeFromPad(const ButtonPress &press);
    bool takeKey(const QKeyEvent &event);
    void pressInLobby(const ButtonPress &press);
    void pressOnStage(const ButtonPress &press);
    /// False if the press is not one by which the player in the hot seat works the stage's buttons.
    bool steerOwnTurn(const ButtonPress &press);
    void steerPage(Steer steer);
    /// Null unless the stage is the page, and its game still runs.
    GamePage *stage() const;
    void refresh();
    QWidget *ringedControl();

    const ShowContext &m_context;
    GameRunner &m_runner;
    QWidget &m_window;
    QWidget &m_sheet;
    KeyGroups m_keys;
    QPointer<QWidget> m_page;
    QPointer<ButtonPlayers> m_players;
    std::optional<StagePilot> m_pilot;
    std::optional<Duration> m_leftStageAt;
    /// What last steered, until a key or the mouse is used. The ring shows meanwhile.
    std::optional<ControllerKind> m_steerer;
    FocusRing *m_ring = nullptr;
};

} // namespace hotseat
