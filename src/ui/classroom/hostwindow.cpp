#include "ui/classroom/hostwindow.h"
#include "ui_hostwindow.h"

#include "play/scenewriter.h"
#include "ui/dialogs/prompts.h"
#include "ui/stage/stagekeys.h"

#include <QInputDialog>
#include <QScreen>
#include <QShortcut>

using namespace std::chrono_literals;

using namespace Qt::StringLiterals;

namespace hotseat {

HostWindow::HostWindow(Lobby &lobby, QWidget &stage)
    : m_ui(std::make_unique<Ui::HostWindow>())
    , m_lobby(lobby)
    , m_stage(stage)
{
    m_ui->setupUi(this);
    setWindowIcon(stage.windowIcon());
    setAttribute(Qt::WA_QuitOnClose, false);
    connectControls();
    connectRoster();
    connect(&lobby, &Lobby::changed, this, &HostWindow::refresh);
    refresh();
}

HostWindow::~HostWindow() = default;

void HostWindow::connectControls()
{
    const auto control = [this](QAbstractButton *button, const std::function<void(GameSession &)> &act) {
        connect(button, &QAbstractButton::clicked, this, [this, act] {
            if (m_game)
                act(m_game->session());
        });
    };
    control(m_ui->goOn, &GameSession::proceed);
    new QShortcut(QKeySequence(u"Ctrl+Return"_s), this, m_ui->goOn, &QAbstractButton::click);
    control(m_ui->pause,
            [](GameSession &session) { session.isPaused() ? session.resume() : session.pause(); });
    control(m_ui->moreTime, [](GameSession &session) { session.addTime(15s); });
    control(m_ui->replace, &GameSession::replaceQuestion);
    control(m_ui->undo, &GameSession::undo);
    connect(m_ui->showAnswer, &QAbstractButton::clicked, this, &HostWindow::refresh);
    for (QSpinBox *box : handBoxes()) {
        connect(box, &QSpinBox::valueChanged, this, [this] {
            QList<int> hands;
            for (const QSpinBox *each : handBoxes())
                hands.append(each->value());
            if (m_game)
                m_game->setHands(hands);
        });
    }
}

void HostWindow::connectRoster()
{
    m_ui->roster->setModel(&m_roster);
    m_ui->roster->horizontalHeader()->setSectionResizeMode(RosterModel::NameColumn, QHeaderView::Stretch);
    for (int column = RosterModel::TeamColumn; column < RosterModel::ColumnCount; ++column)
        m_ui->roster->setColumnWidth(column, 11 * fontMetrics().horizontalAdvance(u'0'));
    m_ui->roster->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    m_ui->roster->installEventFilter(this);
    const auto chosen = [this] { return m_roster.participant(m_ui->roster->currentIndex().row()).id; };
    connect(m_ui->roster->selectionModel(), &QItemSelectionModel::currentChanged, this, &HostWindow::refresh,
            Qt::QueuedConnection);
    connect(m_ui->rename, &QAbstractButton::clicked, this, &HostWindow::rename);
    connect(m_ui->freeSeat, &QAbstractButton::clicked, this,
            [this, chosen] { m_lobby.room().freeSeat(chosen()); });
    connect(m_ui->remove, &QAbstractButton::clicked, this, [this] {
        const Participant who = m_roster.participant(m_ui->roster->currentIndex().row());
        const auto remove = [this, who] {
            m_lobby.room().remove(who.id);
            if (m_game)
                m_game->forgetPupil(who.id);
        };
        ask(this, windowTitle(), tr("Remove %1, with their answers in this game?").arg(who.name),
            {{tr("Remove"), remove}});
    });
    connect(m_ui->lock, &QAbstractButton::clicked, this,
            [this](bool isLocked) { m_lobby.room().setLocked(isLocked); });
}

void HostWindow::setGame(ClassGame *game)
{
    m_game = game;
    if (game) {
        connect(game, &ClassGame::changed, this, &HostWindow::refresh);
        connect(&game->session(), &GameSession::changed, game, [this] { refresh(); });
        connect(&game->session(), &GameSession::hinted, game,
                [this](const QString &hint) { m_ui->status->setText(hint); });
    }
    refresh();
}

std::array<QSpinBox *, optionSlots> HostWindow::handBoxes() const
{
    return {m_ui->handsA, m_ui->handsB, m_ui->handsC, m_ui->handsD};
}

void HostWindow::refresh()
{
    const Classroom &room = m_lobby.room();
    const int chosenId = m_roster.participant(m_ui->roster->currentIndex().row()).id;
    m_roster.refresh(room, m_game);
    for (int row = 0; row < m_roster.rowCount() && !m_ui->roster->currentIndex().isValid(); ++row) {
        if (m_roster.participant(row).id == chosenId)
            m_ui->roster->selectRow(row);
    }
    for (QWidget *button : {m_ui->rename, m_ui->freeSeat, m_ui->remove})
        button->setEnabled(m_roster.isPupil(m_ui->roster->currentIndex().row()));
    m_ui->lock->setChecked(room.isLocked());
    m_ui->joining->setText(room.isListening() ? tr("%1, code %2").arg(room.pageUrl(), room.joinCode())
                                              : QString());

    const GameSession *session =
        m_game && m_game->session().phase() != Phase::Finished ? &m_game->session() : nullptr;
    const bool isOpen = session && session->game().hasOpenQuestion() && session->phase() != Phase::Suspense;
    m_ui->goOn->setEnabled(session);
    m_ui->pause->setEnabled(session);
    m_ui->pause->setChecked(session && session->isPaused());
    m_ui->moreTime->setEnabled(isOpen && session->timeLeft());
    m_ui->replace->setEnabled(isOpen);
    m_ui->undo->setEnabled(session && !session->game().events().isEmpty());
    refreshQuestion(session);
    refreshHands();
}

void HostWindow::refreshQuestion(const GameSession *session)
{
    const bool hasQuestion = session && !session->game().turns().isEmpty();
    const Question question = hasQuestion ? session->game().turn().question : Question();
    const bool isPrivate =
        screen() != m_stage.screen() && !m_stage.screen()->geometry().intersects(frameGeometry());
    if (std::exchange(m_questionId, question.id) != question.id) {
        m_ui->showAnswer->setChecked(false);
        m_ui->roster->selectRow(0);
    }
    if (!isPrivate)
        m_ui->showAnswer->setChecked(false);
    const bool isRevealed = hasQuestion && session->phase() == Phase::Revealed;
    m_ui->showAnswer->setEnabled(hasQuestion && isPrivate && !isRevealed);
    m_ui->showAnswer->setToolTip(
        isPrivate ? QString() : tr("Only when this window has a screen that the class cannot see"));

    StageScene scene = session ? SceneWriter(*session).scene() : StageScene();
    if (session)
        m_game->decorate(scene);
    m_ui->status->setText(session ? scene.player + u"  ·  "_s + scene.progress : tr("No game is running"));
    m_ui->goOn->setText(session ? QString(scene.primaryAction).replace(u'&', "&&"_L1) : tr("Go on"));
    QStringList lines;
    if (hasQuestion && (isPrivate || !scene.prompt.isEmpty())) {
        lines << question.prompt << QString();
        for (int option = 0; option < question.options.size(); ++option)
            lines.append(u"%1: %2"_s.arg(optionLetter(option), question.options[option]));
    }
    if (isRevealed || m_ui->showAnswer->isChecked())
        lines << QString()
              << tr("The answer is %1: %2").arg(optionLetter(*question.answer), question.answerText())
              << question.explanation;
    if (const QString text = lines.join(u'\n'); text != m_ui->question->toPlainText())
        m_ui->question->setPlainText(text);
}

void HostWindow::refreshHands()
{
    const Round round = m_game ? m_game->round() : Round();
    const QList<int> open =
        m_game && m_game->isVoteOpen() ? m_game->session().game().turn().optionsLeft() : QList<int>();
    for (int option = 0; QSpinBox * box : handBoxes()) {
        const QSignalBlocker quiet(box);
        box->setEnabled(open.contains(option));
        if (box->value() != round.hands.value(option))
            box->setValue(round.hands.value(option));
        ++option;
    }
}

void HostWindow::rename()
{
    const Participant who = m_roster.participant(m_ui->roster->currentIndex().row());
    auto *dialog = new QInputDialog(this);
    dialog->setLabelText(tr("New name:"));
    dialog->setTextValue(who.name);
    present(dialog, [this, dialog, who] {
        if (const MaybeError error = m_lobby.room().rename(who.id, dialog->textValue()))
            tell(this, windowTitle(), error->message);
    });
}

// In the list, a letter is the answer of the current row's team or pupil, and goes on to the next row.
bool HostWindow::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    auto *press = static_cast<QKeyEvent *>(event);
    const int option = stageKey(*press) - Qt::Key_A;
    const int row = m_ui->roster->currentIndex().row();
    if (press->text().trimmed().isEmpty() || press->modifiers() & (Qt::ControlModifier | Qt::AltModifier))
        return false;
    if (m_game && m_game->isVoteOpen() && option >= 0 && option < optionSlots && row >= 0) {
        m_game->enterAnswer(m_roster.participant(row), option);
        m_ui->roster->selectRow(std::min(row + 1, m_roster.rowCount() - 1));
    } else {
        keyPressEvent(press);
    }
    return true;
}

// The teacher runs the stage from here, so keys that this window has no use for go there.
void HostWindow::keyPressEvent(QKeyEvent *event)
{
    if (qobject_cast<QSpinBox *>(focusWidget())) {
        if (stageKey(*event) == Qt::Key_Return)
            focusNextChild();
    } else if (QWidget *onStage = m_stage.focusWidget(); onStage && m_game) {
        QCoreApplication::sendEvent(onStage, event);
    }
    event->accept();
}

} // namespace hotseat
