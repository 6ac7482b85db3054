#include "ui/report/reportwindow.h"

#include "storage/datafolder.h"
#include "storage/lessons/lessonstore.h"
#include "teaching/reports/figures.h"
#include "ui_reportwindow.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr int keyRole = Qt::UserRole;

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
    Bank missed;
};

ReportWindow::ReportWindow(const DataFolder &folder, QWidget *parent)
    : QWidget(parent, Qt::Window)
    , m_ui(std::make_unique<Ui::ReportWindow>())
    , m_path(LessonStore::pathIn(folder))
{
    m_ui->setupUi(this);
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
                    loadLesson(index.data(keyRole).toLongLong());
            });
    connect(m_ui->questions, &ReportView::tableRowChanged, this, &ReportWindow::showRound);
    connect(m_ui->chart, &ShareChart::picked, m_ui->questions, &ReportView::selectTableRow);
    connect(m_ui->playMissed, &QPushButton::clicked, this,
            [this] { Q_EMIT playMissedRequested(m_missed, m_lesson->info.bankKey); });
    connect(m_ui->deleteLesson, &QPushButton::clicked, this, [this] {
        confirm(tr("Delete \"%1\" of %2, with its names and answers? This cannot be undone.")
                    .arg(Report::title(m_lesson->info), Report::date(m_lesson->info)),
                m_lesson->info.key);
    });
    connect(m_ui->deleteAll, &QPushButton::clicked, this, [this] {
        confirm(tr("Delete every lesson and every class list? This cannot be undone. Files that you have "
                   "exported stay where they are."),
                std::nullopt);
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

void ReportWindow::showLesson(LessonKey key)
{
    m_reading.start(
        [path = m_path](const Progress &) -> Result<QList<LessonInfo>> {
            // Looking must not make a file for a family that has no class.
            if (!QFile::exists(path))
                return QList<LessonInfo>();
            return LessonStore::with(path, [](LessonStore &store) { return store.lessons(); });
        },
        [this, key](const Result<QList<LessonInfo>> &lessons) {
            setLessons(lessons ? *lessons : QList<LessonInfo>(), key);
            if (!lessons)
                m_ui->notice->setText(lessons.error().message);
        });
    updateButtons();
}

void ReportWindow::setLessons(const QList<LessonInfo> &lessons, LessonKey selected)
{
    m_lessons.clear();
    setContents({});
    m_ui->notice->setText(
        lessons.isEmpty() ? tr("No lessons yet. After a game with a class, its report is here.") : QString());
    int row = 0;
    for (const LessonInfo &info : lessons) {
        auto *item = new QStandardItem(Report::title(info).simplified() + u'\n' + Report::date(info));
        item->setData(info.key, keyRole);
        m_lessons.appendRow(item);
        row = info.key == selected ? item->row() : row;
    }
    m_ui->lessons->setCurrentIndex(m_lessons.index(row, 0));
}

void ReportWindow::loadLesson(LessonKey key)
{
    m_reading.start(
        [path = m_path, key](const Progress &) -> Result<Contents> {
            const auto lesson =
                LessonStore::with(path, [key](LessonStore &store) { return store.lesson(key); });
            if (!lesson)
                return lesson.error();
            return Contents{*lesson, Report::summary(*lesson), Report::questions(*lesson),
                            Report::pupils(*lesson), missedQuestions(*lesson)};
        },
        [this](const Result<Contents> &contents) {
            setContents(contents ? *contents : Contents());
            if (!contents)
                m_ui->notice->setText(contents.error().message);
        });
    updateButtons();
}

void ReportWindow::setContents(const Contents &contents)
{
    m_lesson = contents.lesson;
    m_missed = contents.missed;
    m_ui->pages->setCurrentWidget(m_lesson ? m_ui->reportPage : m_ui->noticePage);
    m_ui->title->setText(m_lesson ? Report::title(m_lesson->info).simplified() : QString());
    m_ui->summary->setText(contents.summary);

    ReportTable questions = contents.questions;
    questions.headers.resize(questions.mainColumns);
    QList<ReportCell> shares;
    for (const QList<ReportCell> &row : std::as_const(questions.rows))
        shares.append(row[Report::ShareColumn]);
    m_ui->chart->setShares(shares);
    m_ui->questions->setTable(questions, m_lesson ? QList<int>{Report::PromptColumn} : QList<int>());
    m_ui->pupils->setTable(contents.pupils);
    showRound(-1);
    m_ui->questions->selectTableRow(0);
    updateButtons();
}

void ReportWindow::showRound(int index)
{
    const Round round = m_lesson ? m_lesson->rounds.value(index) : Round();
    m_ui->chart->setCurrent(index);
    constexpr int longestCaption = 200;
    QString prompt = round.question.prompt.simplified();
    if (prompt.size() > longestCaption)
        prompt = prompt.left(longestCaption) + u'…';
    //: A question's number and its text.
    m_ui->optionsCaption->setText(index < 0 ? QString() : tr("%L1. %2").arg(index + 1).arg(prompt));
    m_ui->options->setTable(Report::options(round), {0});
}

void ReportWindow::exportTo(ReportFormat format, const QString &path)
{
    if (!m_lesson)
        return;
    const QString name = QFileInfo(path).fileName();
    m_exporting.start([lesson = *m_lesson, format, path](
                          const Progress &progress) { return exportReport(lesson, format, path, progress); },
                      [this, name](const MaybeError &error) {
                          m_ui->status->setText(error ? QString() : tr("Saved %1.").arg(name));
                          if (error)
                              showError(*error);
                      });
    m_ui->status->setText(tr("Saving %1…").arg(name));
    updateButtons();
}

void ReportWindow::confirm(const QString &question, std::optional<LessonKey> lesson)
{
    QMessageBox *box = messageBox(this, question, QMessageBox::Cancel);
    QPushButton *yes = box->addButton(tr("&Delete"), QMessageBox::DestructiveRole);
    yes->setObjectName("confirmDelete");
    box->setDefaultButton(QMessageBox::Cancel);
    connect(yes, &QPushButton::clicked, this, [this, lesson] { erase(lesson); });
    box->open();
}

void ReportWindow::erase(std::optional<LessonKey> lesson)
{
    m_erasing.start(
        [path = m_path, lesson](const Progress &) {
            return LessonStore::with(path, [lesson](LessonStore &store) {
                return lesson ? store.eraseLesson(*lesson) : store.eraseEverything();
            });
        },
        [this, lesson](const MaybeError &error) {
            m_ui->status->setText(error ? QString() : tr("Deleted."));
            showLesson();
            if (error)
                showError(*error);
            else if (!lesson)
                Q_EMIT everythingErased();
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
    m_ui->playMissed->setEnabled(canAct && !m_missed.questions.isEmpty());
    m_ui->playMissed->setText(tr("Play the &missed questions (%L1)").arg(m_missed.questions.size()));
}

} // namespace hotseat
