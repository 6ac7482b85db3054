#include "ui/buttons/buttonrouter.h"

#include "controllers/gamepads/gamepads.h"
#include "play/guidewriter.h"
#include "ui/buttons/focusring.h"
#include "ui/buttons/menupilot.h"
#include "ui/menu/avatarpicker.h"
#include "ui/night/gatheringpage.h"
#include "ui/night/nightflow.h"
#include "ui/scoreboard/standingspage.h"
#include "ui/stage/gamepage.h"
#include "ui/stage/optionbutton.h"

#include <QApplication>
#include <QKeyEvent>

namespace hotseat {

namespace {

/// The stage asks the player in the hot seat something else than the question.
bool isAside(Phase phase)
{
    return phase == Phase::ConfirmingWalkAway || phase == Phase::ChoosingFriend || phase == Phase::RealCall;
}

} // namespace

ButtonRouter::ButtonRouter(const ShowContext &context, GameRunner &runner, QWidget &window, QWidget &sheet)
    : m_context(context)
    , m_runner(runner)
    , m_window(window)
    , m_sheet(sheet)
{
    if (context.gamepads)
        connect(context.gamepads, &Gamepads::pressed, this, &ButtonRouter::takeFromPad);
    connect(qApp, &QApplication::focusChanged, this, &ButtonRouter::refresh, Qt::QueuedConnection);
}

ButtonRouter::~ButtonRouter() = default;

void ButtonRouter::attend(NightFlow &night)
{
    m_keys = KeyGroups(QGuiApplication::inputMethod()->locale());
    m_players = new ButtonPlayers(m_context, night.room(), [this, &night] {
        return night.room().isInGame() ? m_runner.plan() : night.plan();
    });
    connect(m_players, &ButtonPlayers::changed, this, &ButtonRouter::refresh);
    connect(m_players, &ButtonPlayers::startChosen, this, [this] { steerMenu(*m_page, Steer::Start); });
    qApp->installEventFilter(this);
    refresh();
}

void ButtonRouter::setPage(QWidget *page)
{
    if (m_pilot)
        m_leftStageAt = m_context.clock();
    m_pilot.reset();
    m_page = page;
    if (qobject_cast<GamePage *>(page)) {
        m_pilot.emplace(*page, m_runner.game()->session());
        connect(m_runner.game(), &RunningGame::changed, this, &ButtonRouter::refresh,
                Qt::ConnectionType(Qt::QueuedConnection | Qt::UniqueConnection));
    }
    if (m_players && (m_pilot || qobject_cast<GatheringPage *>(page)))
        m_steerer.reset();
    refresh();
}

GamePage *ButtonRouter::stage() const
{
    return m_pilot && m_pilot->hasSession() ? qobject_cast<GamePage *>(m_page) : nullptr;
}

bool ButtonRouter::eventFilter(QObject *watched, QEvent *event)
{
    const bool isKey = event->type() == QEvent::KeyPress;
    if ((!isKey && event->type() != QEvent::MouseButtonPress) || !event->spontaneous()
        || !watched->isWidgetType())
        return false;
    if (isKey && static_cast<QWidget *>(watched)->window() == &m_window
        && takeKey(*static_cast<QKeyEvent *>(event)))
        return true;
    if (std::exchange(m_steerer, std::nullopt))
        refresh();
    return false;
}

bool ButtonRouter::takeKey(const QKeyEvent &event)
{
    if (!m_players)
        return false;
    if (m_keys.learnFrom(event))
        refresh();
    const std::optional<ButtonPress> press = KeyGroups::pressOf(event, m_players->sharing());
    const QWidget *focus = m_window.focusWidget();
    if (!press || m_sheet.isVisible() || (focus && focus->testAttribute(Qt::WA_InputMethodEnabled)))
        return false;
    const bool isLobby = qobject_cast<GatheringPage *>(m_page);
    const bool isResult = qobject_cast<StandingsPage *>(m_page);
    if (!isLobby && (!m_players->holderOf(press->from).id || (!stage() && !isResult)))
        return false;
    if (event.isAutoRepeat())
        return true;
    if (isLobby)
        m_players->pressInLobby(*press);
    else if (!isResult)
        m_players->pressInGame(*press);
    else if (press->isExtra())
        steerPage(Steer::Start);
    return true;
}

void ButtonRouter::takeFromPad(const ButtonPress &press)
{
    if (QWidget *active = QApplication::activeWindow(); active != &m_window || !m_page) {
        // A dialog or the editor wants a keyboard. Until one is used, the gamepad that opened it can close
        // it.
        if (active && (active->isModal() || m_window.isHidden()) && m_steerer
            && steerOf(press) == Steer::Back)
            active->close();
        return;
    }
    qApp->installEventFilter(this);
    if (m_sheet.isVisible()) {
        m_steerer = press.from.kind;
        steerMenu(m_sheet, steerOf(press));
        if (m_players && stage() && !m_sheet.isVisible())
            m_steerer.reset();
    } else if (stage()) {
        pressOnStage(press);
    } else if (m_players && qobject_cast<GatheringPage *>(m_page)) {
        pressInLobby(press);
    } else {
        m_steerer = press.from.kind;
        steerPage(steerOf(press));
    }
    refresh();
}

// Presses that were meant for the last answer must not skip the result.
void ButtonRouter::steerPage(Steer steer)
{
    if (auto *picker = m_window.findChild<AvatarPicker *>(QString(), Qt::FindDirectChildrenOnly);
        picker && picker->isVisible())
        steerMenu(*picker, steer);
    else if (!m_leftStageAt || m_context.clock() - *m_leftStageAt >= m_context.lateButtonGuard())
        steerMenu(*m_page, steer);
}

// A gamepad without a seat works the lobby like any menu, except that its face buttons join. Its lower button
// chooses only once it has moved to something.
void ButtonRouter::pressInLobby(const ButtonPress &press)
{
    const Steer steer = steerOf(press);
    const bool isSeated = m_players->holderOf(press.from).id != 0;
    const bool isFreeGamepad = press.from.kind == ControllerKind::Gamepad && !isSeated;
    const bool isMove = press.button >= PadButton::Fifth && press.button <= PadButton::Right;
    if (steer == Steer::Start || (isFreeGamepad && steer == Steer::Back)) {
        steerMenu(*m_page, steer);
    } else if (isFreeGamepad
               && (isMove || (steer == Steer::Confirm && m_steerer) || QApplication::activePopupWidget())) {
        m_steerer =
            isMove || QApplication::activePopupWidget() ? std::optional(press.from.kind) : std::nullopt;
        steerMenu(*m_page, steer);
    } else if (press.button == PadButton::Pause) {
        // A buzzer that is held has only just joined, or means to start.
        steerMenu(*m_page, press.from.kind == ControllerKind::Gamepad ? Steer::Back : Steer::None);
    } else {
        m_players->pressInLobby(press);
    }
}

void ButtonRouter::pressOnStage(const ButtonPress &press)
{
    if (press.button == PadButton::Start || press.button == PadButton::Pause) {
        m_steerer = press.from.kind;
        m_runner.game()->session().pause();
    } else if (!m_players) {
        m_steerer = press.from.kind;
        m_pilot->steer(steerOf(press));
    } else if (!steerOwnTurn(press)) {
        m_players->pressInGame(press);
    }
}

bool ButtonRouter::steerOwnTurn(const ButtonPress &press)
{
    const Phase phase = m_runner.game()->session().phase();
    const ParticipantId who = m_players->holderOf(press.from).id;
    if (!m_players->view().scene.own.value(who).game.isInHotSeat
        || (phase != Phase::Asking && !isAside(phase)))
        return false;
    const Steer steer = steerOf(press);
    if (isAside(phase)) {
        m_pilot->steer(steer);
        m_steerer =
            isAside(m_runner.game()->session().phase()) ? std::optional(press.from.kind) : std::nullopt;
    } else if (!m_steerer) {
        if (press.option())
            return false;
        m_steerer = press.from.kind;
        m_pilot->leaveOptions();
    } else if (steer == Steer::Back) {
        m_steerer.reset();
    } else {
        const bool isOnOption = qobject_cast<OptionButton *>(m_pilot->control());
        m_pilot->steer(steer);
        if (steer == Steer::Confirm && !isOnOption && !isAside(m_runner.game()->session().phase()))
            m_steerer.reset();
    }
    return true;
}

void ButtonRouter::refresh()
{
    if (GamePage *page = stage()) {
        const Phase phase = m_runner.game()->session().phase();
        if (m_players && !m_sheet.isVisible() && phase != Phase::Asking && !isAside(phase))
            m_steerer.reset();
        ButtonGuide guide = m_players ? GuideWriter(*m_players, m_keys).stageGuide() : ButtonGuide();
        // The controllers hear of the reveal only once it is on disk.
        guide.takesAnswers = guide.takesAnswers && phase <= Phase::Suspense;
        if (m_steerer && (!m_players || !m_sheet.isVisible()))
            guide.tips = GuideWriter::steeringTips(*m_steerer, phase);
        page->setGuide(guide);
    } else if (auto *lobby = qobject_cast<GatheringPage *>(m_page); lobby && m_players) {
        const GuideWriter writer(*m_players, m_keys);
        lobby->setButtons(writer.lobbyTips(), writer.seatNotes());
    } else if (auto *result = qobject_cast<StandingsPage *>(m_page); result && m_players) {
        result->setTips(GuideWriter(*m_players, m_keys).resultTips());
    }
    if (m_steerer && !m_ring)
        m_ring = new FocusRing(&m_window);
    if (m_ring)
        m_ring->surround(ringedControl());
}

QWidget *ButtonRouter::ringedControl()
{
    if (!m_steerer || !m_page)
        return nullptr;
    if (stage() && !m_sheet.isVisible())
        return m_pilot->control();
    QWidget *focus = m_window.focusWidget();
    return controlsOn(m_sheet.isVisible() ? m_sheet : *m_page).contains(focus) ? focus : nullptr;
}

} // namespace hotseat
