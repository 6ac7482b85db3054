#include "ui/night/nightflow.h"

#include "play/gathering.h"
#include "play/homescreenwriter.h"
#include "storage/playerbook.h"
#include "ui/night/gatheringpage.h"
#include "ui/widgets/showsheet.h"

namespace hotseat {

NightFlow::NightFlow(const ShowContext &context, GameRunner &runner, ShowSheet &sheet, QWidget &stage)
    : m_context(context)
    , m_runner(runner)
    , m_sheet(sheet)
    , m_stage(stage)
    , m_room(context, runner, Company::Home)
{
    connect(&m_room, &Room::pressed, this, &NightFlow::obey);
    connect(&m_room, &Room::changed, this, &NightFlow::welcomeNewcomers);
    connect(&m_room, &Room::changed, this, &NightFlow::showLobbyScene);
    showLobbyScene();
}

void NightFlow::restoreInterrupted()
{
    if (const std::optional<GameLog> log = m_room.takeInterrupted()) {
        m_lastWelcomed = log->quiz.nextId() - 1;
        m_room.restore(*log);
    }
}

QWidget *NightFlow::makeLobby()
{
    auto *page =
        new GatheringPage(m_context, m_room, m_room.isInGame() ? m_runner.plan() : m_plan, m_sheet, &m_stage);
    connect(page, &GatheringPage::startChosen, this, &NightFlow::start);
    connect(page, &GatheringPage::backChosen, this, &NightFlow::newGameChosen);
    connect(page, &GatheringPage::resumeChosen, this, &NightFlow::interruptedGamesChosen);
    connect(page, &QObject::destroyed, this, &NightFlow::showLobbyScene, Qt::QueuedConnection);
    // A controller can end the pause that this lobby was opened from.
    if (const RunningGame *game = m_runner.game())
        connect(game, &RunningGame::changed, page, [this, game, page] {
            if (page->isVisible() && !game->session().isPaused())
                Q_EMIT stageChosen();
        });
    m_lobby = page;
    showLobbyScene();
    return page;
}

void NightFlow::start()
{
    if (m_room.isInGame())
        Q_EMIT stageChosen();
    else if (const Result<GamePlan> plan = planForSeats(m_plan, m_room.phones().roster().seats()))
        m_runner.start(*plan);
}

// A running game obeys the other presses itself.
void NightFlow::obey(const Press &press)
{
    const RunningGame *game = m_runner.game();
    if (m_runner.work() || !m_sheet.isHidden())
        return;
    if (press.button == Press::Button::Start && !game && m_lobby)
        start();
    else if (press.button == Press::Button::Rematch && game && game->session().phase() == Phase::Finished)
        m_runner.playAgain();
}

void NightFlow::showLobbyScene()
{
    if (m_runner.game())
        return;
    const Roster roster = m_room.phones().roster();
    QStringList freeNames;
    for (const Player &player : goesByTurns(m_plan.classMode) ? m_plan.players : QList<Player>()) {
        if (!roster.withName(player.name))
            freeNames.append(player.name);
    }
    const bool canStart = m_lobby && planForSeats(m_plan, roster.seats());
    m_room.show(lobbyScene(canStart ? LobbyState::ReadyToStart : LobbyState::Waiting, freeNames));
}

// Each begins with the avatar that New game gave them, or else the one that they last played with.
void NightFlow::welcomeNewcomers()
{
    const Roster roster = m_room.phones().roster();
    for (const Participant &who : roster.seats()) {
        if (who.id <= m_lastWelcomed)
            continue;
        m_lastWelcomed = who.id;
        std::optional<Avatar> own = PlayerBook(m_context.folder).avatarOf(who.name);
        for (const Player &player : std::as_const(m_plan.players))
            own = player.avatar && roster.withName(player.name) == who.id ? player.avatar : own;
        if (own)
            m_room.phones().change([&](PhoneProtocol &phones) { phones.setAvatar(who.id, *own); });
    }
}

void NightFlow::join()
{
    RunningGame &game = *m_runner.game();
    const bool isResumed = game.interruptedAt().isValid();
    if (isResumed) {
        m_plan = game.plan();
        m_lastWelcomed = std::max(m_lastWelcomed, game.log()->quiz().nextId() - 1);
    }
    // Whoever is here finds their seat by name, or gets a new one.
    const bool isDeserted = isResumed && m_room.phones().online().isEmpty();
    if (const MaybeError error = m_room.join(game, isDeserted ? Room::Seats::TheGames : Room::Seats::Ours)) {
        game.session().pause();
        m_sheet.open({.title = tr("Phones cannot join"),
                      .text = error->message,
                      .actions = {{tr("Choose another address"), [this] { Q_EMIT playersChosen(); }}},
                      .onEscape = [this] { Q_EMIT stageChosen(); }});
    } else if (m_context.pace() == Pace::Instant && game.mode() == ClassMode::Party
               && game.bankProblems().isEmpty() && game.session().phase() == Phase::Welcome) {
        game.session().proceed();
    }
}

void NightFlow::askToEnd()
{
    if (m_room.phones().roster().seats().isEmpty()) {
        Q_EMIT ended();
        return;
    }
    m_sheet.open({.title = tr("End the game night?"),
                  .text = tr("Everybody will have to join again for another game."),
                  .actions = {{tr("End the game night"), [this] { Q_EMIT ended(); }}, {tr("Go on")}}});
}

void NightFlow::close()
{
    m_room.hasStoppedGame() ? m_room.close() : m_room.end();
}

} // namespace hotseat
