#include "ui/report/reportwindow.h"

#include "teaching/attendance.h"
#include "teaching/reports/figures.h"
#include "ui/report/remarkmenu.h"
#include "ui_reportwindow.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr int idRole = Qt::UserRole;

QMessageBox *messageBox(QWidget *parent, const QString &text, QMessageBox::StandardButtons buttons)
{
    auto *box = new QMessageBox(QMessageBox::Warning, parent->windowTitle(), {}, buttons, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

} // namespace

/// A lesson with its figures worked out; by default, none.
struct ReportWindow::Contents {
    std::optional<Lesson> lesson;
    QString summary;
    ReportTable questions;
    ReportTable pupils;
    qsizetype missed = 0;
    QString problem;

    static Contents of(const Lesson &played, const MaybeError &damage)
    {
        return {played,
                Report::summary(played),
                Report::questions(played),
                Report::pupils(played),
                missedQuestions(played).questions.size(),
                damage.value_or(Error()).message};
    }
};

ReportWindow::ReportWindow(GameStore store, GameRunner &runner, Attendance &attendance,
                           Typesetter *typesetter)
    : m_ui(std::make_unique<Ui::ReportWindow>())
    , m_store(std::move(store))
    , m_runner(runner)
    , m_attendance(attendance)
    , m_typesetter(typesetter)
{
    m_ui->setupUi(this);
    m_ui->optionsCaption->setTypesetter(typesetter);
    for (ReportView *view : {m_ui->questions, m_ui->options, m_ui->pupils})
        view->setTypesetter(typesetter);
    m_ui->lessons->setModel(&m_lessons);
    QFont large = m_ui->title->font();
    large.setPointSizeF(1.4 * QFontInfo(large).pointSizeF());
    m_ui->title->setFont(large);
    m_ui->chartCaption->setText(tr("Share right for each question. Below %1, the class missed it.")
                                    .arg(ReportCell{missedBelow}.text()));

    m_ui->exportButton->setMenu(new QMenu(this));
    addExport(tr("&Workbook (xlsx)…"), ReportFormat::Xlsx, tr("Workbooks (*.xlsx)"));
    addExport(tr("&PDF…"), ReportFormat::Pdf, tr("PDF files (*.pdf)"));
    addExport(tr("P&upils as CSV…"), ReportFormat::PupilsCsv, tr("CSV files (*.csv)"));
    addExport(tr("&Questions as CSV…"), ReportFormat::QuestionsCsv, tr("CSV files (*.csv)"));
    addAction(tr("Close"), QKeySequence::Cancel, this, &QWidget::close);

    connect(m_ui->lessons->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &index) {
                if (index.isValid())
                    loadLesson(index.data(idRole).toString());
            });
    connect(m_ui->questions, &ReportView::tableRowChanged, this, &ReportWindow::showRound);
    connect(m_ui->chart, &ShareChart::picked, m_ui->questions, &ReportView::selectTableRow);
    connect(m_ui->playMissed, &QPushButton::clicked, this, [this] { Q_EMIT playMissedRequested(*m_lesson); });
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
        confirm(tr("Delete \"%1\" of %2, with its names and answers? This cannot be undone.")
                    .arg(Report::title(m_lesson->info), Report::date(m_lesson->info)),
                m_lesson->id);
    });
    connect(m_ui->deleteAll, &QPushButton::clicked, this, [this] {
        confirm(tr("Delete every lesson and every class list? This cannot be undone. Files that you have "
                   "exported stay where they are."),
                {});
    });
    connect(m_ui->closeButton, &QPushButton::clicked, this, &QWidget::close);
    connect(m_ui->cancel, &QPushButton::clicked, this, [this] {
        m_exporting.cancel();
        m_ui->status->setText(tr("The export was cancelled."));
    });
    for (BackgroundJob *job : {&m_reading, &m_exporting, &m_erasing})
        connect(job, &BackgroundJob::stopped, this, &ReportWindow::updateButtons);
    setContents({});
}

ReportWindow::~ReportWindow() = default;

void ReportWindow::addExport(const QString &text, ReportFormat format, const QString &filter)
{
    m_ui->exportButton->menu()->addAction(text, this, [this, format, filter] {
        const QString name = reportFileName(m_lesson->info, format);
        auto *dialog =
            new QFileDialog(this, tr("Export the report"),
                            QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation), filter);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QFileInfo(name).suffix());
        dialog->selectFile(name);
        connect(dialog, &QFileDialog::fileSelected, this,
                [this, format](const QString &path) { exportTo(format, path); });
        dialog->open();
    });
}

void ReportWindow::showLesson(const QString &id)
{
    m_reading.start([store = m_store](const Progress &) { return store.lessons(); },
                    [this, id](const GameStore::Listing &listing) { setLessons(listing, id); });
    updateButtons();
}

void ReportWindow::setLessons(GameStore::Listing listing, const QString &selected)
{
    for (const std::shared_ptr<LiveLog> &log : m_runner.liveLogs()) {
        if (isLesson(log->setup().mode) && log->writer().fault()
            && std::ranges::count(listing.lessons, log->id(), &GameStore::Listing::Entry::id) == 0)
            listing.lessons.append({log->id(), log->setup().info});
    }
    m_lessons.clear();
    setContents({});
    m_ui->notice->setText(listing.lessons.isEmpty()
                              ? tr("No lessons yet. After a game with a class, its report is here.")
                              : QString());
    if (!listing.problems.isEmpty())
        showError({listing.problems.join(u"\n\n")});
    std::ranges::reverse(listing.lessons);
    QModelIndex current;
    for (const GameStore::Listing::Entry &entry : std::as_const(listing.lessons)) {
        auto *item =
            new QStandardItem(Report::title(entry.info).simplified() + u'\n' + Report::date(entry.info));
        item->setData(entry.id, idRole);
        m_lessons.appendRow(item);
        current = entry.id == selected || !current.isValid() ? item->index() : current;
    }
    m_ui->lessons->setCurrentIndex(current);
}

void ReportWindow::loadLesson(const QString &id)
{
    // While the disk fails, the file lacks answers, and an export is the teacher's way to keep them.
    std::optional<Lesson> live;
    for (const std::shared_ptr<LiveLog> &log : m_runner.liveLogs()) {
        if (log->id() != id)
            continue;
        live = Lesson{id, log->setup().info, log->quiz()};
        m_ui->status->setText(log->writer().fault() ? tr("This lesson is not saved yet.") : QString());
    }
    m_reading.start(
        [store = m_store, id, live](const Progress &) {
            if (live)
                return Contents::of(*live, {});
            const Result<GameLog> log = store.read(id);
            return log ? Contents::of({id, log->setup.info, log->quiz}, log->damage)
                       : Contents{.problem = log.error().message};
        },
        [this](const Contents &contents) {
            setContents(contents);
            m_ui->notice->setText(contents.problem);
            if (contents.lesson && !contents.problem.isEmpty())
                showError({contents.problem});
        });
    updateButtons();
}

void ReportWindow::setContents(const Contents &contents)
{
    const bool isSameLesson = m_lesson && contents.lesson && m_lesson->id == contents.lesson->id;
    const int row = isSameLesson ? std::max(0, m_ui->questions->currentTableRow()) : 0;
    m_lesson = contents.lesson;
    m_missed = contents.missed;
    m_ui->pages->setCurrentWidget(m_lesson ? m_ui->reportPage : m_ui->noticePage);
    m_ui->title->setText(m_lesson ? Report::title(m_lesson->info).simplified() : QString());
    m_ui->summary->setText(contents.summary);

    ReportTable questions = contents.questions;
    questions.headers.resize(questions.mainColumns);
    m_ui->chart->setQuestions(questions);
    m_ui->questions->setTable(
        questions, {{Report::PromptColumn, 2}, {Report::RightColumn, 1}, {Report::TemptingColumn, 1}});
    m_ui->pupils->setTable(contents.pupils);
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
            if (error)
                self->showError(*error);
            if (self->m_lesson && self->m_lesson->id == id)
                self->loadLesson(id);
        });
}

void ReportWindow::exportTo(ReportFormat format, const QString &path)
{
    if (!m_lesson)
        return;
    const QString name = QFileInfo(path).fileName();
    m_exporting.start(
        [lesson = *m_lesson, format, path, typesetter = m_typesetter](const Progress &progress) {
            return exportReport(lesson, format, path, progress, typesetter);
        },
        [this, name](const MaybeError &error) {
            m_ui->status->setText(error ? QString() : tr("Saved %1.").arg(name));
            if (error)
                showError(*error);
        });
    m_ui->status->setText(tr("Saving %1…").arg(name));
    updateButtons();
}

void ReportWindow::confirm(const QString &question, const QString &lesson)
{
    QMessageBox *box = messageBox(this, question, QMessageBox::Cancel);
    QPushButton *yes = box->addButton(tr("&Delete"), QMessageBox::DestructiveRole);
    yes->setObjectName("confirmDelete");
    box->setDefaultButton(QMessageBox::Cancel);
    connect(yes, &QPushButton::clicked, this, [this, lesson] { erase(lesson); });
    box->open();
}

void ReportWindow::erase(const QString &lesson)
{
    m_runner.abandon(lesson);
    if (lesson.isEmpty())
        m_attendance.dismissClass();
    m_erasing.start(
        [store = m_store, lesson, room = m_attendance.logId()](const Progress &) {
            return lesson.isEmpty() ? store.erasePupilsData(room) : store.eraseLesson(lesson);
        },
        [this](const MaybeError &error) {
            m_ui->status->setText(error ? QString() : tr("Deleted."));
            showLesson();
            if (error)
                showError(*error);
        });
    m_ui->status->setText(tr("Deleting…"));
    updateButtons();
}

void ReportWindow::showError(const Error &error)
{
    messageBox(this, error.message, QMessageBox::Ok)->open();
}

void ReportWindow::updateButtons()
{
    const bool isWorking = m_exporting.isRunning() || m_erasing.isRunning();
    const bool canAct = m_lesson && !isWorking && !m_reading.isRunning();
    m_ui->progress->setVisible(isWorking);
    m_ui->cancel->setVisible(m_exporting.isRunning());
    m_ui->exportButton->setEnabled(canAct);
    m_ui->deleteLesson->setEnabled(canAct);
    m_ui->deleteAll->setEnabled(!isWorking);
    m_ui->playMissed->setEnabled(canAct && m_missed > 0);
    m_ui->playMissed->setText(tr("Play the &missed questions (%L1)").arg(m_missed));
}

} // namespace hotseat
