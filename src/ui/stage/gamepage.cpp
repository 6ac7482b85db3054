#include "ui/stage/gamepage.h"

#include "lookup/lookuptypes.h"
#include "play/runninggame.h"
#include "ui/stage/stagekeys.h"
#include "ui/widgets/announce.h"

#include <QDesktopServices>
#include <QKeyEvent>

namespace hotseat {

GamePage::GamePage(RunningGame &game, QWidget *parent)
    : StageView(parent)
    , m_game(&game)
{
    setFocusPolicy(Qt::StrongFocus);
    Session *session = &game.session();
    connect(&game, &RunningGame::changed, this, &GamePage::refresh);
    connect(session, &Session::ticked, this, &GamePage::refreshClock);
    connect(session, &Session::hinted, this, [this](const QString &hint) {
        showHint(hint);
        announce(this, hint);
    });
    connect(this, &StageView::optionClicked, session, &Session::select);
    connect(this, &StageView::lifelineClicked, session, &Session::useLifeline);
    connect(this, &StageView::primaryClicked, session, &Session::proceed);
    connect(this, &StageView::pauseClicked, session, &Session::pause);
    connect(this, &StageView::friendClicked, session, &Session::callFriend);
    connect(this, &StageView::articleClicked, session, [this] { openArticle(); });
    connect(this, &StageView::secondaryClicked, session, [this, session] {
        if (offersProblems())
            Q_EMIT problemsRequested();
        else
            session->takeSecondaryAction();
    });
    refresh();
}

GamePage::~GamePage() = default;

void GamePage::refresh()
{
    if (m_game->session().phase() == Phase::Finished)
        return;
    const StageScene scene = m_game->scene();
    setScene(scene);
    refreshClock();
    if (std::exchange(m_announced, scene.announcement) != scene.announcement && !m_announced.isEmpty())
        announce(this, m_announced);
}

void GamePage::refreshClock()
{
    const std::optional<Dial> dial = m_game->session().dial();
    setClock(dial ? std::optional(dial->left) : std::nullopt, dial ? dial->limit : Duration(),
             dial && dial->isRunning);
}

void GamePage::openArticle()
{
    const QUrl url(m_game->scene().audience.value_or(AudienceScene()).url);
    if (!isWebUrl(url)) {
        m_game->session().skipWait();
        return;
    }
    m_game->session().pause();
    QDesktopServices::openUrl(url);
}

bool GamePage::offersProblems() const
{
    return !m_game->bankProblems().isEmpty() && m_game->session().phase() == Phase::Welcome;
}

void GamePage::keyPressEvent(QKeyEvent *event)
{
    const int key = stageKey(*event);
    const bool isModifier = key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock;
    if (!m_game || isModifier || event->isAutoRepeat() || takeHostsKey(*event))
        return;
    if (!(event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)))
        takeKey(key);
}

bool GamePage::takeHostsKey(const QKeyEvent &event)
{
    const int key = stageKey(event);
    const Qt::KeyboardModifiers held = event.modifiers() & ~Qt::ShiftModifier;
    if (!m_game->hasHost())
        return false;
    if (key == Qt::Key_Z && held == Qt::ControlModifier)
        m_game->session().undo();
    else if (key == Qt::Key_X && !held)
        m_game->session().strike();
    else if (key == Qt::Key_H && !held)
        Q_EMIT hostRequested();
    else
        return false;
    return true;
}

void GamePage::takeKey(int key)
{
    Session &session = m_game->session();
    const int forward = isLeftToRight() ? 1 : -1;
    if (key >= Qt::Key_A && key < Qt::Key_A + optionSlots)
        session.select(key - Qt::Key_A);
    else if (key >= Qt::Key_1 && key < Qt::Key_1 + lifelineKinds)
        session.useLifeline(static_cast<Lifeline>(key - Qt::Key_1));
    else if (key == Qt::Key_Return)
        session.proceed();
    else if (key == Qt::Key_Escape)
        session.cancel();
    else if (key == Qt::Key_W)
        session.askToWalkAway();
    else if (key == Qt::Key_M)
        Q_EMIT muteToggled();
    else if (key == Qt::Key_L)
        openArticle();
    else if (key == Qt::Key_P && offersProblems())
        Q_EMIT problemsRequested();
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        session.step(key == Qt::Key_Right ? forward : -forward);
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        session.step(key == Qt::Key_Down ? 1 : -1);
    else if (!session.skipWait())
        showHint(tr("That key does nothing here. F1 lists the keys."));
}

void GamePage::mousePressEvent(QMouseEvent *)
{
    if (m_game)
        m_game->session().hurry();
}

} // namespace hotseat
