#include "ui/stage/gamepage.h"

#include "lookup/lookuptypes.h"
#include "play/gamesession.h"
#include "play/scenewriter.h"
#include "teaching/classgame.h"
#include "ui/stage/stagekeys.h"
#include "ui/widgets/announce.h"

#include <QDesktopServices>
#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace hotseat {

GamePage::GamePage(QWidget *parent)
    : StageView(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &StageView::secondaryClicked, this, &GamePage::secondaryAction);
}

GamePage::~GamePage() = default;

void GamePage::setSession(GameSession *session, int bankProblems, ClassGame *classGame)
{
    m_classGame = classGame;
    if (classGame)
        connect(classGame, &ClassGame::changed, this, &GamePage::refresh);
    m_session = session;
    m_bankProblems = bankProblems;
    connect(session, &GameSession::changed, this, &GamePage::refresh);
    connect(session, &GameSession::ticked, this, &GamePage::refreshClock);
    connect(session, &GameSession::hinted, this, [this](const QString &hint) {
        showHint(hint);
        announce(this, hint);
    });
    connect(this, &StageView::optionClicked, session, &GameSession::select);
    connect(this, &StageView::lifelineClicked, session, &GameSession::useLifeline);
    connect(this, &StageView::primaryClicked, session, &GameSession::proceed);
    connect(this, &StageView::pauseClicked, session, &GameSession::pause);
    connect(this, &StageView::friendClicked, session, &GameSession::callFriend);
    connect(this, &StageView::articleClicked, this, &GamePage::openArticle);
    refresh();
}

void GamePage::refresh()
{
    if (m_session->phase() == Phase::Finished)
        return;
    StageScene scene = SceneWriter(*m_session).scene();
    if (m_classGame)
        m_classGame->decorate(scene);
    if (offersProblems()) {
        scene.secondaryKey = u"P"_s;
        scene.secondaryAction = tr("%n problem(s) in this bank", nullptr, m_bankProblems);
    }
    setScene(scene);
    refreshClock();
    if (std::exchange(m_announced, scene.announcement) != scene.announcement && !m_announced.isEmpty())
        announce(this, m_announced);
}

void GamePage::refreshClock()
{
    const std::optional<Dial> dial = m_session->dial();
    setClock(dial ? std::optional(dial->left) : std::nullopt, dial ? dial->limit : Duration(),
             dial && dial->isRunning);
}

void GamePage::openArticle()
{
    const QUrl url(SceneWriter(*m_session).scene().audience.value_or(AudienceScene()).url);
    if (!isWebUrl(url)) {
        m_session->skipWait();
        return;
    }
    m_session->pause();
    QDesktopServices::openUrl(url);
}

bool GamePage::offersProblems() const
{
    return m_bankProblems > 0 && m_session->phase() == Phase::Welcome;
}

void GamePage::secondaryAction()
{
    if (offersProblems())
        Q_EMIT problemsRequested();
    else if (m_session->phase() == Phase::ConfirmingWalkAway)
        m_session->cancel();
    else
        m_session->askToWalkAway();
}

void GamePage::stepSelection(int step)
{
    if (m_session->phase() == Phase::ChoosingFriend) {
        m_session->stepFriend(step);
        return;
    }
    if (m_session->phase() != Phase::Asking) {
        m_session->skipWait();
        return;
    }
    const QList<int> left = m_session->game().turn().optionsLeft();
    const auto current = left.indexOf(m_session->selection().value_or(-1));
    m_session->select(current < 0 ? left.first() : left[(current + step + 2 * left.size()) % left.size()]);
}

void GamePage::keyPressEvent(QKeyEvent *event)
{
    const int key = stageKey(*event);
    const bool isModifier = key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock;
    const bool isShortcut = event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (!m_session || isModifier || isShortcut || event->isAutoRepeat())
        return;

    const int forward = isLeftToRight() ? 1 : -1;
    if (key >= Qt::Key_A && key <= Qt::Key_D)
        m_session->select(key - Qt::Key_A);
    else if (key >= Qt::Key_1 && key < Qt::Key_1 + lifelineKinds)
        m_session->useLifeline(static_cast<Lifeline>(key - Qt::Key_1));
    else if (key == Qt::Key_Return)
        m_session->proceed();
    else if (key == Qt::Key_Escape)
        m_session->cancel();
    else if (key == Qt::Key_W)
        m_session->askToWalkAway();
    else if (key == Qt::Key_H && m_classGame)
        Q_EMIT hostRequested();
    else if (key == Qt::Key_M)
        Q_EMIT muteToggled();
    else if (key == Qt::Key_L)
        openArticle();
    else if (key == Qt::Key_P && offersProblems())
        Q_EMIT problemsRequested();
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        stepSelection(key == Qt::Key_Right ? forward : -forward);
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        stepSelection(key == Qt::Key_Down ? 1 : -1);
    else if (!m_session->skipWait())
        showHint(tr("That key does nothing here. F1 lists the keys."));
}

void GamePage::mousePressEvent(QMouseEvent *)
{
    if (m_session && m_session->phase() != Phase::ChoosingFriend && m_session->phase() != Phase::RealCall)
        m_session->skipWait();
}

} // namespace hotseat
