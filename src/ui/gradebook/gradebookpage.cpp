#include "ui/gradebook/gradebookpage.h"
#include "ui_gradebookpage.h"

#include "formats/atomicwrite.h"
#include "play/gamerunner.h"
#include "storage/classes/classbook.h"
#include "storage/classes/lessonerasure.h"
#include "teaching/reports/figures.h"
#include "ui/dialogs/prompts.h"
#include "ui/homework/handindialog.h"
#include "ui/report/reportwindow.h"
#include "ui/widgets/droppedfiles.h"

#include <QMenu>

using namespace Qt::StringLiterals;

namespace hotseat {

GradebookPage::GradebookPage(const ShowContext &context, GameRunner &runner, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::GradebookPage>())
    , m_context(context)
    , m_runner(runner)
{
    m_ui->setupUi(this);
    m_ui->takeIn->setIcon(deskIcon(Glyph::Homework));
    m_ui->exportButton->setIcon(deskIcon(Glyph::Export));
    m_ui->openReport->setIcon(deskIcon(Glyph::Chart));
    m_ui->showProblems->setIcon(deskIcon(Glyph::Warning));
    m_ui->exportButton->setMenu(new QMenu(this));
    addExport(tr("&Workbook (xlsx)…"), GradebookFormat::Xlsx, tr("Workbooks (*.xlsx)"));
    addExport(tr("Marks as &CSV…"), GradebookFormat::Csv, tr("CSV files (*.csv)"));
    m_ui->showProblems->hide();
    m_ui->reading->hide();
    m_ui->empty->hide();

    connect(m_ui->group, &QComboBox::activated, this, [this] {
        m_groupKey = m_ui->group->currentData().toString();
        reread();
    });
    connect(m_ui->dates, &SpanChooser::changed, this, &GradebookPage::reread);
    connect(m_ui->empty, &EmptyState::actionChosen, this, [this] {
        if (m_book)
            m_ui->dates->chooseAll();
        else
            reread();
    });
    connect(&m_reading, &BackgroundJob::progressed, this, [this](int percent) {
        m_ui->progress->setValue(percent);
        m_ui->reading->setVisible(percent > 0 && percent < 100);
    });
    connect(&m_reading, &BackgroundJob::stopped, m_ui->reading, &QWidget::hide);
    connect(m_ui->takeIn, &QPushButton::clicked, this, [this] { takeInHomework({}); });
    connect(m_ui->cancel, &QPushButton::clicked, this, &GradebookPage::stopReading);
    connect(m_ui->showProblems, &QPushButton::clicked, this, [this] {
        constexpr int mostShown = 5;
        tell(this, m_ui->title->text(), m_book->problems.mid(0, mostShown).join(u"\n\n"));
    });
    connect(m_ui->deleteAll, &QPushButton::clicked, this, [this] {
        ask(this, m_ui->title->text(),
            tr("Delete every lesson and every class? This cannot be undone. Files that you have exported "
               "stay where they are."),
            {{tr("&Delete"), [this] { eraseEverything(); }}});
    });
    connectViews();
}

GradebookPage::~GradebookPage() = default;

void GradebookPage::connectViews()
{
    const auto openChosenLesson = [this] {
        if (const int row = m_ui->lessons->currentTableRow(); row >= 0)
            openReport(m_book->lessons.at(row).id);
    };
    connect(m_ui->lessons, &QAbstractItemView::activated, this, openChosenLesson);
    connect(m_ui->openReport, &QPushButton::clicked, this, openChosenLesson);
    connect(m_ui->marks, &MarksGrid::lessonChosen, this, &GradebookPage::openReport);
    connect(m_ui->pupils, &TrendPane::lessonChosen, this, &GradebookPage::openReport);
    connect(m_ui->topics, &TrendPane::lessonChosen, this, &GradebookPage::openReport);
    connect(m_ui->marks, &MarksGrid::pupilChosen, this, [this](const QString &key) {
        m_ui->tabs->setCurrentWidget(m_ui->pupils);
        m_ui->pupils->choose(key);
    });
    connect(m_ui->order, &QComboBox::activated, this, &GradebookPage::showMarks);
    connect(m_ui->tabs, &QTabWidget::currentChanged, this, [this] {
        if (m_ui->tabs->currentWidget() == m_ui->pupils)
            reread();
    });
    m_ui->lessons->sortByColumn(GradeTables::DateColumn, Qt::DescendingOrder);
}

bool GradebookPage::event(QEvent *event)
{
    // Below this, the marks need the room more than the figures above them do.
    constexpr int heightForFigures = 640;
    const bool hasReturned = event->type() == QEvent::WindowActivate && isVisible() && m_book;
    if ((event->type() == QEvent::Show || hasReturned) && !m_reading.isRunning())
        reread();
    else if (event->type() == QEvent::Hide && !event->spontaneous() && m_report)
        m_report->close();
    else if (event->type() == QEvent::Resize)
        m_ui->figures->setVisible(height() >= heightForFigures);
    return QWidget::event(event);
}

void GradebookPage::dragEnterEvent(QDragEnterEvent *event)
{
    if (!localFilesIn(*event->mimeData()).isEmpty())
        acceptAsCopy(*event);
}

void GradebookPage::dropEvent(QDropEvent *event)
{
    takeInHomework(localFilesIn(*event->mimeData()));
    acceptAsCopy(*event);
}

void GradebookPage::takeInHomework(const QStringList &files)
{
    auto *dialog = new HandInDialog(m_context, this);
    connect(dialog, &HandInDialog::recorded, this, &GradebookPage::reread);
    present(dialog);
    if (!files.isEmpty())
        dialog->addFiles(files);
}

void GradebookPage::reread()
{
    // Reading fills the index of lessons, and would put back what is being deleted.
    if (m_erasing.isRunning())
        return;
    const Gradebook::Query query{m_groupKey, m_ui->dates->span(),
                                 m_ui->tabs->currentWidget() == m_ui->pupils};
    m_reading.start([folder = m_context.folder,
                     query](const Progress &progress) { return Gradebook::read(folder, query, progress); },
                    [this](const Gradebook &book) {
                        if (m_book != book)
                            showBook(book);
                    });
}

void GradebookPage::stopReading()
{
    m_reading.cancel();
    m_book.reset();
    m_ui->showProblems->hide();
    showEmptyState();
}

void GradebookPage::showBook(const Gradebook &book)
{
    const int lessonRow = m_book && m_book->lessons.size() == book.lessons.size()
                              ? m_ui->lessons->currentTableRow()
                              : int(book.lessons.size()) - 1;
    m_book = book;
    if (book.group.latestLesson.isValid())
        m_groupKey = book.group.key;
    m_ui->group->clear();
    for (const ClassGroup &group : book.groups)
        m_ui->group->addItem(deskIcon(group.isArchived ? Glyph::Archive : Glyph::People),
                             GradeTables::name(group), group.key);
    m_ui->group->setCurrentIndex(m_ui->group->findData(book.group.key));
    m_ui->filters->setVisible(!book.groups.isEmpty());
    m_ui->showProblems->setText(tr("%Ln file(s) could not be read…", nullptr, int(book.problems.size())));
    m_ui->showProblems->setVisible(!book.problems.isEmpty());

    const QList<Topic> topics = topicsOf(book);
    const auto keysOf = [](const auto &rows) {
        QStringList keys;
        for (const auto &row : rows)
            keys.append(row.key);
        return keys;
    };
    m_ui->pupils->setList(GradeTables::pupils(book), keysOf(book.pupils),
                          [book](int row) { return GradeTables::trend(book, book.pupils[row]); });
    m_ui->topics->setList(GradeTables::topics(book, topics), keysOf(topics),
                          [book, topics](int row) { return GradeTables::trend(book, topics[row]); });
    m_ui->lessons->setTable(GradeTables::lessons(book), {{GradeTables::TitleColumn, 1}});
    m_ui->lessons->selectTableRow(lessonRow);
    const auto weakest =
        std::ranges::find_if(topics, [](const Topic &topic) { return !topic.name.isEmpty(); });
    showFigures(weakest == topics.end() ? QString() : weakest->name);
    showMarks();
    showEmptyState();
}

void GradebookPage::showFigures(const QString &weakestTopic)
{
    const auto fill = [](QLabel *label, const QString &text) {
        label->setText(text.isEmpty() ? u"–"_s : text);
    };
    fill(m_ui->average, ReportCell::ofShare(m_book->average()).text());
    fill(m_ui->lessonCount, ReportCell{int(m_book->lessons.size())}.text());
    fill(m_ui->attendance, ReportCell::ofShare(m_book->attendance().share()).text());
    fill(m_ui->weakestTopic, weakestTopic);
}

void GradebookPage::showMarks()
{
    m_ui->marks->setGradebook(*m_book, MarksModel::Order(m_ui->order->currentIndex()));
}

void GradebookPage::showEmptyState()
{
    const bool hasLessons = m_book && !m_book->lessons.isEmpty();
    m_ui->pages->setCurrentWidget(hasLessons ? m_ui->bookPage : m_ui->emptyPage);
    m_ui->exportButton->setEnabled(hasLessons);
    m_ui->empty->show();
    if (!m_book)
        m_ui->empty->describe(Glyph::Pause, tr("Reading was stopped"),
                              tr("It goes on from where it was, and is quick from then on."),
                              tr("&Go on reading"));
    else if (m_book->group.latestLesson.isValid())
        m_ui->empty->describe(
            Glyph::Search, tr("No lessons in these dates"),
            tr("The latest was on %1.").arg(locale().toString(m_book->group.latestLesson.date())),
            tr("Show &all dates"));
    else
        m_ui->empty->describe(Glyph::Chart, tr("No results yet"),
                              tr("Play a quiz with a class, or set it as homework. Each pupil's marks and "
                                 "each topic's trend then appear here by themselves."));
}

void GradebookPage::openReport(const QString &lessonId)
{
    if (!m_report) {
        m_report = std::make_unique<ReportWindow>(m_context, m_runner);
        m_report->setWindowIcon(window()->windowIcon());
        connect(m_report.get(), &ReportWindow::lessonsChanged, this, &GradebookPage::reread);
        connect(m_report.get(), &ReportWindow::playMissedRequested, this, &GradebookPage::playMissed);
    }
    m_report->showLesson(lessonId);
}

// The class is not in the room yet, so the questions wait for it in the lobby, as a quiz.
void GradebookPage::playMissed(const Lesson &lesson)
{
    m_report->close();
    m_keepingMissed.start(
        [folder = m_context.folder, lesson](const Progress &) -> Result<LessonChoice> {
            const Result<SavedQuiz> quiz = keepMissedQuestions(folder, lesson);
            const Result<QList<ClassList>> lists = quiz ? ClassBook(folder).lists() : quiz.error();
            if (!lists)
                return lists.error();
            const auto list = std::ranges::find(*lists, lesson.info.classId, &ClassList::id);
            return LessonChoice{*quiz, list == lists->end() ? std::nullopt : std::optional(*list)};
        },
        [this](Result<LessonChoice> choice) {
            if (!choice) {
                tell(this, m_ui->title->text(), choice.error().message);
                return;
            }
            choice->letsPhonesJoin = m_context.settings.get(setting::letPhonesJoin);
            Q_EMIT lessonChosen(*choice);
        });
}

void GradebookPage::addExport(const QString &text, GradebookFormat format, const QString &filter)
{
    m_ui->exportButton->menu()->addAction(text, this, [this, format, filter] {
        if (m_book)
            askWhereToSave(this, tr("Export the gradebook"), gradebookFileName(*m_book, format), filter,
                           [this, format](const QString &path) { exportTo(format, path); });
    });
}

void GradebookPage::exportTo(GradebookFormat format, const QString &path)
{
    if (!m_book)
        return;
    m_exporting.start(
        [book = *m_book, format, path](const Progress &) {
            const Result<QByteArray> bytes = gradebookFile(book, format);
            return bytes ? writeAtomically(path, *bytes) : bytes.error();
        },
        [this, path](const MaybeError &error) {
            m_ui->status->setText(error ? QString() : tr("Saved %1.").arg(QFileInfo(path).fileName()));
            if (error)
                tell(this, m_ui->title->text(), error->message);
        });
}

void GradebookPage::eraseEverything()
{
    m_report.reset();
    m_runner.abandon();
    m_reading.cancel();
    setEnabled(false);
    m_ui->status->setText(tr("Deleting…"));
    m_erasing.start([folder = m_context.folder](const Progress &) { return erasePupilsData(folder); },
                    [this](const MaybeError &error) {
                        setEnabled(true);
                        m_ui->status->setText(error ? QString() : tr("Deleted."));
                        reread();
                        if (error)
                            tell(this, m_ui->title->text(), error->message);
                    });
}

} // namespace hotseat
