#include "ui/classroom/hostwindow.h"
#include "ui_hostwindow.h"

#include "ui/cards/cardspanel.h"
#include "ui/classroom/answerentry.h"
#include "ui/classroom/gridpanel.h"
#include "ui/classroom/rosterpanel.h"
#include "ui/classroom/typedanswerlist.h"
#include "ui/desk/deskicon.h"
#include "ui/dialogs/prompts.h"
#include "ui/report/remarkmenu.h"
#include "ui/stage/stagekeys.h"

#include <QKeyEvent>
#include <QScreen>
#include <QShortcut>

using namespace std::chrono_literals;

using namespace Qt::StringLiterals;

namespace hotseat {

HostWindow::HostWindow(const ShowContext &context, GameRunner &runner, Attendance &attendance, QWidget &stage)
    : m_ui(std::make_unique<Ui::HostWindow>())
    , m_runner(runner)
    , m_attendance(attendance)
    , m_stage(stage)
{
    m_ui->setupUi(this);
    m_cards = new CardsPanel(attendance, *this);
    m_ui->rosterColumn->insertWidget(0, m_cards);
    m_roster = std::make_unique<RosterPanel>(*m_ui, runner, attendance);
    m_entry = std::make_unique<AnswerEntry>(*m_ui, runner, m_roster->model());
    m_typedAnswers = std::make_unique<TypedAnswerList>(*m_ui, runner);
    m_grid = std::make_unique<GridPanel>(*m_ui, runner);
    m_ui->question->setTypesetter(context.typesetter);
    m_ui->closeEarly->setChecked(context.settings.get(setting::closeWhenAllAnswered));
    connect(m_ui->closeEarly, &QAbstractButton::toggled, this,
            [&settings = context.settings](bool isOn) { settings.set(setting::closeWhenAllAnswered, isOn); });
    dress();
    setWindowIcon(stage.windowIcon());
    setAttribute(Qt::WA_QuitOnClose, false);
    connectControls();
    connect(&attendance, &Attendance::changed, this, &HostWindow::refresh);
    connect(&runner, &GameRunner::started, this, &HostWindow::followGame);
    connect(&runner, &GameRunner::leaving, this, &HostWindow::refresh, Qt::QueuedConnection);
    followGame();
}

HostWindow::~HostWindow() = default;

void HostWindow::dress()
{
    m_ui->questionView->viewport()->setBackgroundRole(QPalette::Base);
    for (const auto &[button, glyph] : {std::pair{m_ui->goOn, Glyph::Next},
                                        {m_ui->showAnswer, Glyph::Eye},
                                        {m_ui->pause, Glyph::Pause},
                                        {m_ui->moreTime, Glyph::ClockFace},
                                        {m_ui->undo, Glyph::Undo},
                                        {m_ui->replace, Glyph::Shuffle},
                                        {m_ui->strike, Glyph::Close},
                                        {m_ui->remark, Glyph::Check},
                                        {m_ui->enterForClass, Glyph::People},
                                        {m_ui->rename, Glyph::Edit},
                                        {m_ui->merge, Glyph::Merge},
                                        {m_ui->remove, Glyph::Remove},
                                        {m_ui->freeSeat, Glyph::Phone}})
        button->setIcon(deskIcon(glyph));
}

void HostWindow::connectControls()
{
    const auto control = [this](QAbstractButton *button, const std::function<void(Session &)> &act) {
        connect(button, &QAbstractButton::clicked, this, [this, act] {
            if (m_runner.game())
                act(m_runner.game()->session());
        });
    };
    control(m_ui->goOn, &Session::proceed);
    new QShortcut(QKeySequence(u"Ctrl+Return"_s), this, m_ui->goOn, &QAbstractButton::click);
    control(m_ui->pause, [](Session &session) { session.isPaused() ? session.resume() : session.pause(); });
    control(m_ui->moreTime, [](Session &session) { session.addTime(15s); });
    control(m_ui->replace, &Session::replaceQuestion);
    connect(m_ui->strike, &QAbstractButton::clicked, this, [this] { desk().strike(); });
    control(m_ui->undo, &Session::undo);
    m_ui->remark->setMenu(new RemarkMenu([this] { return desk().view(privacy()).revealed; },
                                         [this](const Remarked &remarked) { desk().remark(remarked); },
                                         this));
    connect(m_ui->showAnswer, &QAbstractButton::clicked, this, &HostWindow::refresh);
    connect(m_grid.get(), &GridPanel::uncovered, this, [this] {
        m_isDeclaredPrivate = true;
        refresh();
        m_ui->grid->setFocus();
    });
    for (const auto &[label, box] : handBoxes()) {
        connect(box, &QSpinBox::valueChanged, this, [this] {
            QList<int> hands;
            for (const auto &each : handBoxes())
                hands.append(each.second->value());
            desk().countHands(hands);
        });
    }
}

void HostWindow::followGame()
{
    m_isDeclaredPrivate = false;
    if (const RunningGame *game = m_runner.game()) {
        connect(game, &RunningGame::changed, this, &HostWindow::refresh);
        connect(&game->session(), &Session::hinted, m_ui->status, &QLabel::setText);
    }
    refresh();
}

std::array<std::pair<QLabel *, QSpinBox *>, optionSlots> HostWindow::handBoxes() const
{
    return {{{m_ui->labelA, m_ui->handsA},
             {m_ui->labelB, m_ui->handsB},
             {m_ui->labelC, m_ui->handsC},
             {m_ui->labelD, m_ui->handsD},
             {m_ui->labelE, m_ui->handsE},
             {m_ui->labelF, m_ui->handsF}}};
}

HostDesk::Privacy HostWindow::privacy() const
{
    const bool hasOwnScreen =
        screen() != m_stage.screen() && !m_stage.screen()->geometry().intersects(frameGeometry());
    return hasOwnScreen || (m_isDeclaredPrivate && m_runner.game()) ? HostDesk::Privacy::Private
                                                                    : HostDesk::Privacy::Shared;
}

void HostWindow::refresh()
{
    if (isHidden())
        return;
    HostDesk::View view = desk().view(privacy());
    const bool isNewQuestion = std::exchange(m_questionId, view.questionId) != view.questionId;
    if (isNewQuestion || privacy() == HostDesk::Privacy::Shared)
        m_ui->showAnswer->setChecked(false);
    if (m_ui->showAnswer->isChecked())
        view = desk().view(HostDesk::Privacy::Peeking);

    m_ui->status->setText(view.status);
    m_ui->turnout->setText(view.turnout);
    const MaybeError fault = m_attendance.room().fault();
    m_ui->fault->setVisible(fault.has_value());
    m_ui->fault->setText(fault.value_or(Error()).message);
    refreshQuestion(view);
    refreshControls(view);
    refreshHands(view);
    m_roster->refresh(privacy());
    if (isNewQuestion)
        m_ui->roster->selectRow(0);
    m_entry->refresh(view);
    m_typedAnswers->refresh(view);
    m_grid->refresh(view, privacy());
    m_cards->setShared(privacy() == HostDesk::Privacy::Shared);
}

void HostWindow::refreshControls(const HostDesk::View &view)
{
    m_ui->showAnswer->setEnabled(view.canPeek);
    m_ui->showAnswer->setToolTip(privacy() == HostDesk::Privacy::Shared
                                     ? tr("Only when this window has a screen that the class cannot see")
                                     : QString());
    m_ui->goOn->setText(asLabel(view.goOn));
    m_ui->goOn->setEnabled(view.isRunning);
    m_ui->pause->setEnabled(view.isRunning);
    m_ui->pause->setChecked(view.isPaused);
    m_ui->moreTime->setEnabled(view.canAddTime);
    m_ui->replace->setEnabled(view.canReplace);
    m_ui->strike->setEnabled(view.canStrike);
    m_ui->strike->setText(view.isStruck ? tr("Un&strike") : tr("&Strike"));
    m_ui->remark->setEnabled(view.revealed.has_value());
    m_ui->undo->setEnabled(view.canUndo);
    for (QWidget *ofTheStage : std::initializer_list<QWidget *>{m_ui->showAnswer, m_ui->closeEarly,
                                                                m_ui->moreTime, m_ui->replace, m_cards})
        ofTheStage->setVisible(!view.isAtOwnPace);
}

void HostWindow::refreshQuestion(const HostDesk::View &view)
{
    if (view.question == m_ui->question->shown().content())
        return;
    m_ui->question->setContent(view.question);
    m_ui->questionView->setAccessibleDescription(view.question.plain());
}

void HostWindow::refreshHands(const HostDesk::View &view)
{
    m_ui->hands->setVisible(takesOnePick(view.kind) && !view.isAtOwnPace);
    for (int option = 0; const auto &[label, box] : handBoxes()) {
        const QSignalBlocker quiet(box);
        label->setVisible(option < std::max(usualOptions, view.options));
        box->setVisible(!label->isHidden());
        box->setEnabled(view.handsWanted.contains(option));
        if (box->value() != view.hands.value(option))
            box->setValue(view.hands.value(option));
        ++option;
    }
}

// The teacher runs the stage from here, so keys that this window has no use for go there.
void HostWindow::keyPressEvent(QKeyEvent *event)
{
    if (qobject_cast<QSpinBox *>(focusWidget())) {
        if (stageKey(*event) == Qt::Key_Return)
            focusNextChild();
    } else if (QWidget *onStage = m_stage.focusWidget();
               onStage && m_runner.game() && !m_ui->entry->hasFocus()) {
        QCoreApplication::sendEvent(onStage, event);
    }
    event->accept();
}

} // namespace hotseat
