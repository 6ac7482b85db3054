#include "ui/home/homewindow.h"
#include "ui_homewindow.h"

#include "ui/classes/classespage.h"
#include "ui/data/datapage.h"
#include "ui/desk/deskicon.h"
#include "ui/dialogs/prompts.h"
#include "ui/gradebook/gradebookpage.h"
#include "ui/home/startpage.h"
#include "ui/homework/sethomeworkdialog.h"
#include "ui/look/windowsize.h"
#include "ui/menu/logo.h"
#include "ui/quizzes/quizzespage.h"

namespace hotseat {

HomeWindow::HomeWindow(const ShowContext &context, GameRunner &runner, const DataPlace &place)
    : m_ui(std::make_unique<Ui::HomeWindow>())
    , m_context(context)
    , m_runner(runner)
{
    m_ui->setupUi(this);
    setWindowIcon(emblemIcon());
    m_ui->emblem->setPixmap(windowIcon().pixmap({40, 40}, devicePixelRatioF()));
    for (const auto &[button, glyph] : {std::pair{m_ui->startTab, Glyph::Home},
                                        {m_ui->quizzesTab, Glyph::Quiz},
                                        {m_ui->classesTab, Glyph::People},
                                        {m_ui->resultsTab, Glyph::Chart},
                                        {m_ui->questions, Glyph::Questions},
                                        {m_ui->dataTab, Glyph::Archive},
                                        {m_ui->backToMenu, Glyph::Back}})
        button->setIcon(deskIcon(glyph));
    if (!restoreGeometry(context.settings.get(setting::homeGeometry)))
        resizeWithinScreen(*this, size());

    addPage(m_ui->resultsTab, [this] { return makeResultsPage(); });
    addPage(m_ui->startTab, [this] { return makeStartPage(); });
    addPage(m_ui->quizzesTab, [this] { return makeQuizzesPage(); });
    addPage(m_ui->classesTab, [this] { return new ClassesPage(m_context, this); });
    addPage(m_ui->dataTab, [this, place] {
        m_data = new DataPage(m_context.folder, place, this);
        connect(m_data, &DataPage::changeChosen, this, &HomeWindow::dataChangeChosen);
        return m_data;
    });
    connect(m_ui->questions, &QAbstractButton::clicked, this, &HomeWindow::editorChosen);
    connect(m_ui->backToMenu, &QAbstractButton::clicked, this, &QWidget::close);
    m_ui->startTab->setChecked(true);
}

HomeWindow::~HomeWindow() = default;

DataPage &HomeWindow::showData()
{
    m_ui->dataTab->setChecked(true);
    m_ui->dataTab->setFocus();
    return *m_data;
}

void HomeWindow::addPage(QAbstractButton *tab, const std::function<QWidget *()> &make)
{
    connect(tab, &QAbstractButton::toggled, this, [this, make, index = -1](bool isChosen) mutable {
        if (!isChosen)
            return;
        if (index < 0)
            index = m_ui->pages->addWidget(make());
        m_ui->pages->setCurrentIndex(index);
    });
}

QWidget *HomeWindow::makeStartPage()
{
    m_start = new StartPage(m_context, this);
    connect(m_start, &StartPage::lessonChosen, this, &HomeWindow::lessonChosen);
    connect(m_start, &StartPage::importChosen, this, &HomeWindow::importChosen);
    connect(m_start, &StartPage::quizzesChosen, m_ui->quizzesTab, &QAbstractButton::click);
    connect(m_start, &StartPage::classesChosen, m_ui->classesTab, &QAbstractButton::click);
    connect(m_start, &StartPage::reportChosen, this, [this](const QString &lessonId) {
        m_ui->resultsTab->click();
        m_results->openReport(lessonId);
    });
    return m_start;
}

QWidget *HomeWindow::makeQuizzesPage()
{
    auto *page = new QuizzesPage(m_context, this);
    // The class is chosen on the Start page.
    connect(page, &QuizzesPage::playRequested, this, [this](const QString &quizId) {
        m_start->offerQuiz(quizId);
        m_ui->startTab->click();
    });
    connect(page, &QuizzesPage::homeworkRequested, this, [this](const Bank &questions) {
        const QString classId = m_context.settings.get(setting::lastClass);
        present(new SetHomeworkDialog(m_context, questions, classId, this));
    });
    return page;
}

QWidget *HomeWindow::makeResultsPage()
{
    m_results = new GradebookPage(m_context, m_runner, this);
    connect(m_results, &GradebookPage::lessonChosen, this, &HomeWindow::lessonChosen);
    return m_results;
}

void HomeWindow::closeEvent(QCloseEvent *)
{
    m_context.settings.set(setting::homeGeometry, saveGeometry());
    Q_EMIT closed();
}

} // namespace hotseat
