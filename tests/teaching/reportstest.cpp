#include "core/papersize.h"
#include "play/gamerunner.h"
#include "storage/quizzes/quizbook.h"
#include "storage/results/lessonindex.h"
#include "support/files.h"
#include "support/lessons.h"
#include "support/suite.h"
#include "teaching/lessonplans.h"
#include "teaching/reports/figures.h"
#include "ui/report/reportview.h"
#include "ui/report/reportwindow.h"

#include <QAbstractItemModelTester>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QProcess>
#include <QTemporaryDir>

#include <zip.h>

using namespace hotseat;
using namespace Qt::StringLiterals;

/// A lesson's figures, its exports and the window that shows both.
class ReportsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    const Lesson m_lesson = sampleLesson();

    static Lesson sampleLesson(const QList<QuizEvent> &more = {})
    {
        Lesson lesson{{}, test::sampleInfo(), Quiz(test::rules("marathon"))};
        test::play(lesson.quiz, test::sampleEvents() + more);
        return lesson;
    }

    /// Ada is right, and chooses Yes in the poll. Bob and Cy are wrong.
    static Lesson mixedLesson(const QList<QuizEvent> &more = {})
    {
        const QList<QList<Response>> given{{Picks{{2, 0}}, Picks{{0}}, Picks{{0}}},
                                           {Sequence{{2, 0, 1}}, Sequence{{0, 1, 2}}, Sequence{{0, 1, 2}}},
                                           {Sequence{{2, 0}}, Sequence{{0, 2}}, Sequence{{2, 1}}},
                                           {Typed{u" lima"_s}, Typed{u"=1+1"_s}, Typed{u"Limma"_s}},
                                           {Typed{u"3,14"_s}, Typed{u"1/2"_s}, Typed{u"0.5 m"_s}},
                                           {Pick{0}, Pick{1}, Pick{1}}};
        Lesson lesson{{}, test::sampleInfo(), Quiz(test::rules("marathon"))};
        test::play(lesson.quiz, {test::pupil(1, "Ada"), test::pupil(2, "Bob"), test::pupil(3, "Cy")});
        for (int round = 0; round < given.size(); ++round)
            test::play(lesson.quiz,
                       {Asked{test::otherKinds().at(round)}, Responded{round, 1, given[round][0]},
                        Responded{round, 2, given[round][1]}, Responded{round, 3, given[round][2]},
                        Revealed{round}});
        test::play(lesson.quiz, more);
        return lesson;
    }

    QString exported(const Lesson &lesson, ReportFormat format) const
    {
        const QString path = m_folder.filePath(reportFileName(lesson.info, format));
        if (const MaybeError error = exportReport(lesson, format, path))
            qFatal("%s", qPrintable(error->message));
        return path;
    }

    static QByteArray unzipped(const QString &path, const char *name)
    {
        const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
            zip_open(path.toUtf8().constData(), ZIP_RDONLY, nullptr), zip_discard);
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen(archive.get(), name, 0),
                                                                      zip_fclose);
        QByteArray bytes(100'000, 0);
        return file ? bytes.left(zip_fread(file.get(), bytes.data(), bytes.size())) : QByteArray();
    }

    template <typename Widget = QPushButton>
    static Widget *child(const QWidget &window, const char *name)
    {
        return window.findChild<Widget *>(QLatin1StringView(name));
    }

private Q_SLOTS:
    void paperGoesByTheRegion()
    {
        for (const char *region : {"en_US", "es_US", "en_CA", "fr_CA"})
            QVERIFY2(usesLetterPaper(QLocale(QString::fromLatin1(region))), region);
        for (const char *region : {"en_GB", "es_ES", "fr_FR", "C"})
            QVERIFY2(!usesLetterPaper(QLocale(QString::fromLatin1(region))), region);
    }

    void init() { QLocale::setDefault(QLocale(u"en_GB"_s)); }

    void questionsCountAnswersAndHands()
    {
        const auto figures = [this](int round) { return figuresOf(m_lesson.quiz.rounds()[round]); };
        const auto tempting = [&](int round) {
            QList<int> options;
            for (const Tally &tally : figures(round).tempting)
                options += optionsIn(tally.response);
            return options;
        };
        QCOMPARE(figures(0).shareRight(), 0.75);
        QCOMPARE(tempting(0), QList{2});
        QCOMPARE(figures(1).counts, (QList{1, 1, 0, 2}));
        QCOMPARE(tempting(1), QList{3});
        QCOMPARE(tempting(2), (QList{0, 1}));
        QCOMPARE(figuresOf({.question = test::sum(1)}).shareRight(), std::nullopt);
        QVERIFY2(Report::questions(m_lesson).rows.size() == 3, "The open question is in no report");
        QCOMPARE(Report::tally(m_lesson), u"Questions: 3. Answers: 28, of which 50% were right.");
    }

    void missedQuestionsFollowStrikesAndRemarks()
    {
        QCOMPARE(missedQuestions(m_lesson),
                 (Bank{u"Sums: missed questions"_s, u"en"_s, {test::sum(2), test::sum(3)}}));
        const Lesson corrected = sampleLesson({Remarked{1, Pick{3}}, Struck{2}});
        QCOMPARE(missedQuestions(corrected).questions, QList<Question>());
        const ReportTable table = Report::questions(corrected);
        QCOMPARE(table.rows[1][Report::RightColumn].text(), u"B: 102; D: 104");
        QCOMPARE(table.rows[2][Report::PromptColumn].text(), u"Struck out: What is 3 plus 100?");
    }

    void everyKindIsReportedWithItsWrongAnswers()
    {
        const Lesson lesson = mixedLesson();
        const QByteArrayList rows = test::readFile(exported(lesson, ReportFormat::QuestionsCsv))
                                        .replace('"', "")
                                        .replace('\r', "")
                                        .split('\n');
        QVERIFY(rows[0].endsWith("Option C,Chose C,Kind,Wrong answers"));
        QVERIFY(rows[1].startsWith("1,Which are even?,33%,3,A, C: 2; 4,A: 2 (67%),2,3,3,0,4,1,"));
        QVERIFY(rows[2].startsWith(
            "2,Smallest first,33%,3,C A B: ant → cat → horse,A B C (67%),cat,,horse,,ant,,"));
        QVERIFY(rows[3].contains("1C 2A: dog → Hund; cat → Katze")
                && rows[3].endsWith("1A 2C (1); 1C 2B (1)"));
        QVERIFY(rows[4].endsWith(",'=1+1 (1); Limma (1)"));
        QVERIFY(rows[5].contains(",3.14 ± 0.01 m,1/2 (67%),"));
        QVERIFY(rows[6].startsWith("6,Poll: Was that hard?,,3,,,Yes,1,No,2,"));
        QVERIFY(Report::tally(lesson).endsWith(u"Questions: 6. Answers: 15, of which 33% were right."));

        const QByteArray pupils = test::readFile(exported(lesson, ReportFormat::PupilsCsv)).replace('"', "");
        QVERIFY(pupils.contains("Ada,100%,5,0,0,A, C ✓,C A B ✓,1C 2A ✓,lima ✓,3,14 ✓,A\r\n"));
        QVERIFY(pupils.contains("Bob,0%,0,5,0,A ✗,A B C ✗,1A 2C ✗,'=1+1 ✗,1/2 ✗,B\r\n"));
        const QString workbook = exported(lesson, ReportFormat::Xlsx);
        QVERIFY(unzipped(workbook, "xl/sharedStrings.xml").contains("<t>✗ Limma (near miss)</t>"));
        QVERIFY(unzipped(workbook, "xl/worksheets/sheet3.xml").contains("<v>2</v>"));
        QCOMPARE(Report::questions(mixedLesson({Remarked{3, Typed{u"Limma"_s}}}))
                     .rows[3][Report::RightColumn]
                     .text(),
                 u"Lima; Limma");
    }

    void missedQuestionsOfEveryKindAreDealtAgain()
    {
        const GamePlan plan = planForMissed(mixedLesson());
        QCOMPARE(plainTexts(plan.selection->questions.at(1).options),
                 (QStringList{u"ant"_s, u"cat"_s, u"horse"_s}));
        QCOMPARE(plan.rules.ladder.height(), 5);
        Chance chance(1);
        QVERIFY(drawDeck(plan.playedRules(), {*plan.selection}, QList<Seat>(1), plan.deal, chance));
    }

    void luckDependsOnTheKind()
    {
        const QList<Round> rounds = mixedLesson().quiz.rounds();
        const QHash<QString, LevelSuggestion> levels = suggestLevels(rounds + rounds + rounds + rounds);
        QList<int> found;
        for (const Round &round : rounds)
            found.append(levels.value(round.question.stableId()).level);
        // A third were right, where luck gives a seventh, a sixth, a sixth, nothing and nothing.
        QCOMPARE(found, (QList{12, 12, 12, 10, 10, 0}));
    }

    void levelsAllowForGuessing_data()
    {
        QTest::addColumn<QList<int>>("hands");
        QTest::addColumn<int>("level");
        QTest::newRow("everyone") << QList{5, 0, 0, 0} << 1;
        QTest::newRow("half knew") << QList{5, 1, 1, 1} << 8;
        QTest::newRow("guessing") << QList{2, 2, 2, 2} << 15;
        QTest::newRow("misled") << QList{0, 8, 0, 0} << 15;
        QTest::newRow("half knew, of two options") << QList{6, 2} << 8;
        QTest::newRow("too few answers") << QList{4, 0, 0, 0} << 0;
    }

    void levelsAllowForGuessing()
    {
        QFETCH(QList<int>, hands);
        Round round{.question = test::sum(1), .state = RoundState::Revealed, .hands = hands};
        round.question.options.resize(hands.size());
        QTEST(suggestLevels({round, round}).value(round.question.stableId()).level, "level");
    }

    void csvKeepsNamesAsText()
    {
        const QByteArray pupils = test::readFile(exported(m_lesson, ReportFormat::PupilsCsv));
        QVERIFY(pupils.startsWith(
            "\xEF\xBB\xBF\"Name\",\"Team\",\"Share right\",\"Right\",\"Wrong\",\"No answer\",\"Q1\""));
        QVERIFY(pupils.contains("\r\n\"'=1+1\",\"Red\",50%,1,1,0,\"A ✓\",\"D ✗\",\r\n"));
        QVERIFY(pupils.contains("\r\n\"Ada\",\"'@Blue\",0%,0,1,1,\"C ✗\",,\r\n"));
        QVERIFY(pupils.contains("\r\n\"Dee\",\"<r>_x0041_</r>\",,,,,,,\r\n"));
        QVERIFY(pupils.contains("\r\n\"Zoë \"\"Z\"\", Jr\",\"Red\",100%,2,0,0,\"A ✓\",\"B ✓\",\r\n"));
        QVERIFY2(pupils.contains("\r\n\"Red\",\"\",100%,2,0,0,\"A ✓\",\"B ✓\",\r\n"),
                 "A team's row is its score");

        QLocale::setDefault(QLocale(u"de"_s));
        QVERIFY(
            test::readFile(exported(m_lesson, ReportFormat::QuestionsCsv))
                .contains(
                    "\n2;\"What is 2 plus 100?\";25%;4;\"B: 102\";\"D: 104 (50%)\";\"101\";1;\"102\";1;"));
    }

    void xlsxHasNumbersAChartAndNoFormula()
    {
        const QString path = exported(m_lesson, ReportFormat::Xlsx);
        const QByteArray strings = unzipped(path, "xl/sharedStrings.xml");
        for (const char *name :
             {"<t>=1+1</t>", "<t>&lt;img src=x&gt;</t>", "<t>&lt;r&gt;_x005F_x0041_&lt;/r&gt;</t>"})
            QVERIFY2(strings.contains(name), name);
        const QByteArray pupils = unzipped(path, "xl/worksheets/sheet2.xml");
        QVERIFY(pupils.contains("<v>0.5</v>") && !pupils.contains("<f>"));
        QVERIFY(unzipped(path, "xl/charts/chart1.xml").contains("Questions!$C$2:$C$4"));
    }

    void pdfKeepsNamesAsText()
    {
        const QString path = exported(m_lesson, ReportFormat::Pdf);
        QVERIFY(test::readFile(path).startsWith("%PDF"));
        QProcess reader;
        reader.start(u"pdftotext"_s, {u"-layout"_s, path, u"-"_s});
        const bool wasRead = reader.waitForFinished();
        QVERIFY2(wasRead || !qEnvironmentVariableIsSet("CI"), "pdftotext is missing, and CI skips nothing");
        if (!wasRead)
            QSKIP("Reading the PDF back needs pdftotext.");
        const QByteArrayList pages = reader.readAllStandardOutput().split('\f');
        QVERIFY(pages.value(0).simplified().contains("What is 2 plus 100? 25% 4 B: 102 D: 104 (50%)"));
        QVERIFY(pages.value(1).simplified().contains("<img src=x> @Blue 50% 1 1 0"));
    }

    void anExportThatFailsOrIsCancelledWritesNothing()
    {
        const QString path = m_folder.filePath(u"old"_s);
        test::writeFile(path, "old");
        for (const auto format : {ReportFormat::Xlsx, ReportFormat::Pdf, ReportFormat::PupilsCsv}) {
            QVERIFY(exportReport(m_lesson, format, path, {.isCancelled = [] { return true; }}));
            QCOMPARE(test::readFile(path), "old");
            QVERIFY(
                exportReport(m_lesson, format, path + u"/inside"_s)->message.contains(u"could not be saved"));
            QVERIFY(!test::readFile(exported(Lesson{.quiz = Quiz()}, format)).isEmpty());
        }
        QCOMPARE(
            reportFileName({.title = u"../a:b\n<c>"_s, .started = m_lesson.info.started}, ReportFormat::Pdf),
            u"2026-03-09 a b c.pdf");
    }

    void theWindowShowsExportsReplaysAndDeletes()
    {
        const DataFolder folder(m_folder.filePath(u"data"_s));
        Settings settings(folder);
        const ShowContext context{.folder = folder, .settings = settings};
        const GameStore store = context.games();
        GameRunner runner(context);
        ReportWindow window(context, runner);
        for (QAbstractItemModel *model : window.findChildren<QAbstractItemModel *>())
            new QAbstractItemModelTester(model, model);
        window.showLesson();
        QTRY_VERIFY(child<QLabel>(window, "emptyTitle")->text().startsWith(u"No lessons yet"));

        const QString key = test::record(store, test::sampleEvents());
        test::record(store, {}, {.title = u"<b>Later</b>"_s, .started = m_lesson.info.started.addDays(1)});
        window.showLesson(key);
        QTRY_COMPARE(child<QLabel>(window, "title")->text(), u"Sums");
        QVERIFY(child<QLabel>(window, "details")->text().startsWith(u"7b  ·  Live"));
        QCOMPARE(child<QLabel>(window, "average")->text(), u"50%");
        auto *questions = child<ReportView>(window, "questions");
        questions->sortByColumn(Report::ShareColumn, Qt::AscendingOrder);
        QTest::keyClick(questions, Qt::Key_Home, Qt::ControlModifier);
        QCOMPARE(child<QLabel>(window, "optionsCaption")->text(), u"What is 2 plus 100?");
        QCOMPARE(child<ReportView>(window, "options")->model()->index(3, 1).data(), u"50%"_s);
        const QAbstractItemModel *pupils = child<ReportView>(window, "pupils")->model();
        QCOMPARE(pupils->match(pupils->index(0, 0), Qt::ToolTipRole, u"<p>&lt;img src=x&gt;</p>"_s).size(),
                 1);

        QCOMPARE(pupils->match(pupils->index(0, 2), Qt::DisplayRole, u"absent"_s).size(), 1);

        child(window, "keepMissed")->click();
        QTRY_VERIFY(child<QLabel>(window, "status")->text().startsWith(u"Kept under Quizzes"));
        const QList<Question> kept = QuizBook(folder).all().quizzes.value(0).questions;
        QCOMPARE(kept.size(), 2);
        QCOMPARE(kept.first().origin, u"sums");

        Bank missed;
        connect(&window, &ReportWindow::playMissedRequested, this,
                [&missed](const Lesson &lesson) { missed = missedQuestions(lesson); });
        child(window, "playMissed")->click();
        QCOMPARE(missed.questions.size(), 2);

        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        child(window, "exportButton")->menu()->actions().at(1)->trigger();
        auto *chooser = window.findChild<QFileDialog *>();
        child<QLineEdit>(*chooser, "fileNameEdit")->setText(m_folder.filePath(u"chosen"_s));
        static_cast<QDialog *>(chooser)->accept();
        QTRY_COMPARE(child<QLabel>(window, "status")->text(), u"Saved chosen.pdf.");
        QVERIFY(test::readFile(m_folder.filePath(u"chosen.pdf"_s)).startsWith("%PDF"));

        child(window, "deleteLesson")->click();
        QTest::keyClick(window.findChild<QMessageBox *>(), Qt::Key_Return);
        QTRY_VERIFY(!window.findChild<QMessageBox *>());
        QCOMPARE(listLessons(folder).lessons.size(), 2);
        child(window, "deleteLesson")->click();
        window.findChild<QMessageBox *>()->buttons().constFirst()->click();
        QTRY_VERIFY(!window.isVisible());
        QCOMPARE(listLessons(folder).lessons.size(), 1);

        window.showLesson();
        QTRY_COMPARE(child<QLabel>(window, "title")->text(), u"<b>Later</b>");
        QVERIFY(!child(window, "playMissed")->isEnabled());
        window.showLesson(key);
        QTRY_COMPARE(child<QLabel>(window, "emptyTitle")->text(), u"This lesson cannot be shown");
    }
};

HOTSEAT_SUITE(ReportsTest, QApplication)
#include "reportstest.moc"
