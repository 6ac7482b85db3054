#include "ui/report/reportwindow.h"
#include "ui_reportwindow.h"

#include "play/gamerunner.h"
#include "storage/classes/lessonerasure.h"
#include "teaching/reports/lessonreport.h"
#include "ui/dialogs/prompts.h"
#include "ui/homework/sethomeworkdialog.h"
#include "ui/look/windowsize.h"
#include "ui/report/remarkmenu.h"

#include <QGuiApplication>
#include <QMenu>
#include <QPointer>

using namespace Qt::StringLiterals;

namespace hotseat {

ReportWindow::ReportWindow(const ShowContext &context, GameRunner &runner)
    : m_ui(std::make_unique<Ui::ReportWindow>())
    , m_context(context)
    , m_runner(runner)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_QuitOnClose, false);
    // A report names the weakest pupils too, so it opens on the teacher's own screen.
    resizeWithinScreen(*this, size());
    centreOn(*this, *QGuiApplication::primaryScreen());
    m_ui->tabs->setCornerWidget(m_ui->lessonActions);
    m_ui->optionsCaption->setTypesetter(context.typesetter);
    for (ReportView *view : {m_ui->questions, m_ui->options, m_ui->pupils})
        view->setTypesetter(context.typesetter);
    m_ui->playMissed->setIcon(deskIcon(Glyph::Play));
    m_ui->keepMissed->setIcon(deskIcon(Glyph::Quiz));
    m_ui->setMissed->setIcon(deskIcon(Glyph::Homework));
    m_ui->exportButton->setIcon(deskIcon(Glyph::Export));
    m_ui->deleteLesson->setIcon(deskIcon(Glyph::Remove));

    connect(m_ui->questions, &ReportView::tableRowChanged, this, &ReportWindow::showRound);
    connect(m_ui->chart, &ShareChart::picked, m_ui->questions, &ReportView::selectTableRow);
    for (BackgroundJob *job : {&m_reading, &m_exporting, &m_writing}) {
        connect(job, &BackgroundJob::started, this, &ReportWindow::updateButtons);
        connect(job, &BackgroundJob::stopped, this, &ReportWindow::updateButtons);
    }
    connectActions();
}

ReportWindow::~ReportWindow() = default;

void ReportWindow::connectActions()
{
    m_ui->exportButton->setMenu(new QMenu(this));
    addExport(tr("&Workbook (xlsx)…"), ReportFormat::Xlsx, tr("Workbooks (*.xlsx)"));
    addExport(tr("&PDF…"), ReportFormat::Pdf, tr("PDF files (*.pdf)"));
    addExport(tr("P&upils as CSV…"), ReportFormat::PupilsCsv, tr("CSV files (*.csv)"));
    addExport(tr("&Questions as CSV…"), ReportFormat::QuestionsCsv, tr("CSV files (*.csv)"));
    addAction(tr("Close"), QKeySequence::Cancel, this, &QWidget::close);
    connect(m_ui->closeButton, &QPushButton::clicked, this, &QWidget::close);
    connect(m_ui->empty, &EmptyState::actionChosen, this, &QWidget::close);

    connect(m_ui->playMissed, &QPushButton::clicked, this, [this] { Q_EMIT playMissedRequested(*m_lesson); });
    connect(m_ui->keepMissed, &QPushButton::clicked, this, &ReportWindow::keepMissed);
    connect(m_ui->setMissed, &QPushButton::clicked, this, [this] {
        auto *dialog =
            new SetHomeworkDialog(m_context, missedQuestions(*m_lesson), m_lesson->info.classId, this);
        connect(dialog, &QDialog::finished, this, &ReportWindow::lessonsChanged);
        present(dialog);
    });
    connect(m_ui->strike, &QCheckBox::clicked, this, [this](bool isStruck) {
        correct(Struck{chosenRound(), isStruck});
    });
    m_ui->remark->setMenu(
        new RemarkMenu([this] { return m_lesson ? m_lesson->quiz.rounds().value(chosenRound()) : Round(); },
                       [this](Remarked remarked) {
                           remarked.round = chosenRound();
                           correct(remarked);
                       },
                       this));
    connect(m_ui->deleteLesson, &QPushButton::clicked, this, [this] {
        ask(this, windowTitle(),
            tr("Delete \"%1\" of %2, with its names and answers? This cannot be undone.")
                .arg(Report::title(m_lesson->info), Report::date(m_lesson->info)),
            {{tr("&Delete"), [this, id = m_lesson->id] { erase(id); }}});
    });
    connect(m_ui->cancel, &QPushButton::clicked, this, [this] {
        m_exporting.cancel();
        m_ui->status->setText(tr("The export was cancelled."));
    });
}

void ReportWindow::addExport(const QString &text, ReportFormat format, const QString &filter)
{
    m_ui->exportButton->menu()->addAction(text, this, [this, format, filter] {
        askWhereToSave(this, tr("Export the report"), reportFileName(m_lesson->info, format), filter,
                       [this, format](const QString &path) { exportTo(format, path); });
    });
}

void ReportWindow::showLesson(const QString &id)
{
    if (!m_lesson || m_lesson->id != id) {
        showReport({});
        m_ui->empty->describe(Glyph::Chart, tr("Reading the lesson…"), {});
    }
    loadLesson(id);
    show();
    raise();
    activateWindow();
}

void ReportWindow::loadLesson(const QString &id)
{
    // While the disk fails, the file lacks answers, and an export is the teacher's way to keep them.
    std::optional<Lesson> live;
    ClassMode mode = ClassMode::None;
    m_ui->status->clear();
    for (const std::shared_ptr<LiveLog> &log : m_runner.liveLogs()) {
        if (log->id() != id)
            continue;
        live = Lesson{id, log->setup().info, log->quiz()};
        mode = log->setup().mode;
        m_ui->status->setText(log->writer().fault() ? tr("This lesson is not saved yet.") : QString());
    }
    m_reading.start(
        [folder = m_context.folder, id, live, mode](const Progress &progress) {
            return live ? LessonReport::of(folder, *live, mode, {})
                        : LessonReport::read(folder, id, progress);
        },
        [this](const LessonReport &report) { showReport(report); });
}

void ReportWindow::showReport(const LessonReport &report)
{
    const bool isSameLesson = m_lesson && report.lesson && m_lesson->id == report.lesson->id;
    const int row = isSameLesson ? std::max(0, m_ui->questions->currentTableRow()) : 0;
    const LessonSummary &summary = report.summary;
    m_lesson = report.lesson;
    m_missed = std::ranges::count_if(summary.questions, &LessonSummary::Item::wasMissed);
    m_ui->pages->setCurrentWidget(m_lesson ? m_ui->reportPage : m_ui->noticePage);
    if (const QString problem = report.problems.value(0); problem.isEmpty())
        m_ui->empty->describe(Glyph::Chart, tr("No lessons yet"),
                              tr("After a game with a class, its report is here."), tr("&Close"));
    else if (m_lesson)
        tell(this, windowTitle(), problem);
    else
        m_ui->empty->describe(Glyph::Warning, tr("This lesson cannot be shown"), problem, tr("&Close"));

    m_ui->title->setText(Report::name(summary.info));
    QStringList details{summary.info.className, Report::name(summary.mode),
                        locale().toString(summary.info.started.date()),
                        locale().toString(summary.info.started.time(), QLocale::ShortFormat)};
    details.removeAll(QString());
    m_ui->details->setText(details.join(u"  ·  "));
    m_ui->average->setText(summary.shareRight() ? ReportCell{*summary.shareRight()}.text() : u"–"_s);
    m_ui->pupilCount->setText(locale().toString(summary.pupilsThere()));
    m_ui->summary->setText(report.tally);
    m_ui->missed->setText(m_missed > 0 ? tr("%Ln missed question(s):", nullptr, int(m_missed))
                                       : tr("No question was missed."));

    m_ui->chart->setPoints(Report::points(report.questions), ShareChart::Shape::Columns, report.tally);
    m_ui->questions->setTable(
        report.questions.mainPart(),
        {{Report::PromptColumn, 9}, {Report::RightColumn, 4}, {Report::TemptingColumn, 5}});
    m_ui->pupils->setTable(report.pupils);
    m_ui->questions->selectTableRow(row);
    showRound();
    updateButtons();
}

int ReportWindow::chosenRound() const
{
    return m_lesson ? m_lesson->reportedRounds().value(m_ui->questions->currentTableRow(), -1) : -1;
}

void ReportWindow::showRound()
{
    const int index = chosenRound();
    const Round round = m_lesson ? m_lesson->quiz.rounds().value(index) : Round();
    m_ui->chart->setCurrent(m_ui->questions->currentTableRow());
    m_ui->strike->setChecked(round.isStruck);
    m_ui->strike->setEnabled(index >= 0);
    m_ui->remark->setEnabled(round.isScored());
    constexpr int longestCaption = 200;
    const QString reading = round.question.prompt.plain().simplified();
    m_ui->optionsCaption->setContent(reading.size() > longestCaption
                                         ? Content(reading.left(longestCaption) + u'…')
                                         : round.question.prompt);
    m_ui->options->setTable(Report::answers(round), {{0, 1}});
}

void ReportWindow::correct(const QuizEvent &event)
{
    if (!m_lesson)
        return;
    m_runner.amend(
        m_lesson->id, [event](const Quiz &) { return QList{event}; },
        [self = QPointer(this), id = m_lesson->id](const MaybeError &error) {
            if (!self)
                return;
            self->conclude(error, {});
            if (self->m_lesson && self->m_lesson->id == id)
                self->loadLesson(id);
            Q_EMIT self->lessonsChanged();
        });
}

void ReportWindow::exportTo(ReportFormat format, const QString &path)
{
    if (!m_lesson)
        return;
    const QString name = QFileInfo(path).fileName();
    m_ui->status->setText(tr("Saving %1…").arg(name));
    m_exporting.start(
        [lesson = *m_lesson, format, path, typesetter = m_context.typesetter](const Progress &progress) {
            return exportReport(lesson, format, path, progress, typesetter);
        },
        [this, name](const MaybeError &error) { conclude(error, tr("Saved %1.").arg(name)); });
}

void ReportWindow::keepMissed()
{
    m_writing.start([folder = m_context.folder,
                     lesson = *m_lesson](const Progress &) { return keepMissedQuestions(folder, lesson); },
                    [this](const Result<SavedQuiz> &kept) {
                        if (kept)
                            conclude({}, tr("Kept under Quizzes as \"%1\".").arg(kept->name));
                        else
                            conclude(kept.error(), {});
                    });
}

void ReportWindow::erase(const QString &id)
{
    m_runner.abandon(id);
    m_ui->status->setText(tr("Deleting…"));
    m_writing.start([folder = m_context.folder, id](const Progress &) { return eraseLesson(folder, id); },
                    [this](const MaybeError &error) {
                        conclude(error, {});
                        if (!error) {
                            showReport({});
                            close();
                        }
                        Q_EMIT lessonsChanged();
                    });
}

void ReportWindow::conclude(const MaybeError &error, const QString &success)
{
    m_ui->status->setText(error ? QString() : success);
    if (error)
        tell(this, windowTitle(), error->message);
}

void ReportWindow::updateButtons()
{
    const bool isWorking = m_exporting.isRunning() || m_writing.isRunning();
    const bool canAct = m_lesson && !isWorking && !m_reading.isRunning();
    m_ui->progress->setVisible(isWorking);
    m_ui->cancel->setVisible(m_exporting.isRunning());
    m_ui->exportButton->setEnabled(canAct);
    m_ui->deleteLesson->setEnabled(canAct);
    for (QPushButton *button : {m_ui->playMissed, m_ui->keepMissed, m_ui->setMissed})
        button->setEnabled(canAct && m_missed > 0);
}

} // namespace hotseat
