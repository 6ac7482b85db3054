#include "play/gamerunner.h"
#include "storage/classes/lessonerasure.h"
#include "storage/results/indexfile.h"
#include "storage/results/todaysnames.h"
#include "support/school.h"
#include "support/suite.h"
#include "ui/gradebook/gradebookpage.h"
#include "ui/gradebook/marksgrid.h"
#include "ui/gradebook/trendpane.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace hotseat;
using namespace Qt::StringLiterals;

/// The index of lessons, the gradebook that is read from it, and the page that shows that.
class GradebookTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;
    ClassList m_class;

    DataFolder folder() const { return DataFolder(m_home->path()); }
    Pupil pupil(const char *name) const
    {
        return *std::ranges::find(m_class.pupils, QString::fromUtf8(name), &Pupil::name);
    }

    /// Each pupil has a letter for each question: Right, Wrong, or "." for no answer. None is absent. The
    /// first question is on fractions, the others on angles. A name that is not on the list is a guest's.
    QString store(int day, const QList<std::pair<const char *, QByteArray>> &pupils) const
    {
        QList<QuizEvent> events;
        for (ParticipantId id = 0; const auto &[name, answers] : pupils) {
            Seated seated = test::pupil(++id, name);
            seated.who.isPresent = !answers.isEmpty();
            if (std::ranges::count(m_class.pupils, seated.who.name, &Pupil::name) > 0)
                seated.who.pupil = pupil(name).id;
            events.append(seated);
        }
        for (int round = 0; round < pupils.first().second.size(); ++round) {
            Question question = test::sum(round + 1);
            question.category = round > 0 ? u"Angles"_s : day % 2 == 0 ? u"Fractions"_s : u" fractions"_s;
            events.append(Asked{question});
            for (int row = 0; row < pupils.size(); ++row) {
                if (const QByteArray given = pupils[row].second.mid(round, 1); given == "R" || given == "W")
                    events.append(Responded{round, row + 1, Pick{(round + (given == "W" ? 1 : 0)) % 4}});
            }
            events.append(Revealed{round});
        }
        return test::storeLesson(folder(), QString::number(day),
                                 test::lessonOf(m_class, u"Sums"_s, QDate(2020, 3, day)), events);
    }

    void storeTwoLessons() const
    {
        store(1, {{"Ada", "RRRW"}, {"Bob", "WW.W"}, {"=Cy", ""}});
        store(2, {{"Ada", "RW"}, {"Bob", ""}, {"=Cy", "RR"}, {"Bobby", "RW"}});
    }

    void change(const ClassBook::Change &edit) const { QVERIFY(ClassBook(folder()).change(edit)); }

    QByteArrayList marks(const Gradebook::Query &query = {}) const
    {
        QByteArray csv = *gradebookFile(Gradebook::read(folder(), query), GradebookFormat::Csv);
        return csv.replace('"', "").replace('\r', "").trimmed().split('\n').mid(1);
    }

    /// How many logs a listing has to read.
    int logsRead() const
    {
        int count = 0;
        listLessons(folder(), {}, {.report = [&count](double) { ++count; }});
        return count;
    }

    static QStringList lines(const ReportTable &table)
    {
        QStringList all;
        for (const QList<ReportCell> &row : table.rows) {
            QStringList cells;
            for (const ReportCell &cell : row)
                cells.append(cell.text());
            all.append(cells.join(u'|'));
        }
        return all;
    }

private Q_SLOTS:
    void init()
    {
        QLocale::setDefault(QLocale(u"en_GB"_s));
        m_home.emplace();
        m_class = *ClassBook(folder()).add(u"7B"_s, {u"Ada"_s, u"Bob"_s, u"=Cy"_s});
    }

    void theIndexAgreesWithTheLogsWhateverBecomesOfIt()
    {
        QRandomGenerator chance(7);
        for (int day = 1; day <= 3; ++day)
            test::storeLesson(folder(), QString::number(day),
                              test::lessonOf(m_class, u"Sums"_s, QDate(2020, 3, day)),
                              test::randomLesson(m_class, 4, chance));
        const QList<LessonSummary> fromLogs = listLessons(folder()).lessons;
        QCOMPARE(fromLogs.size(), 3);
        for (const LessonSummary &lesson : fromLogs) {
            const Quiz quiz = GameStore(folder()).read(lesson.id)->quiz;
            for (const LessonSummary::Seat &seat : lesson.seats) {
                const Score score = scoreOf(quiz, {seat.who.id});
                QCOMPARE(seat.marks(), (Marks{score.right, score.asked}));
            }
        }
        QCOMPARE(logsRead(), 0);
        QCOMPARE(listLessons(folder()).lessons, fromLogs);

        const QString path = IndexFile(folder()).path();
        const QByteArray sound = test::readFile(path);
        for (int trial = 0; trial < 30; ++trial) {
            QByteArray damaged = sound;
            const int place = chance.bounded(int(sound.size()));
            if (trial % 3 == 0)
                damaged.truncate(place);
            else
                damaged[place] = char(damaged[place] ^ chance.bounded(1, 256));
            test::writeFile(path, damaged);
            QCOMPARE(listLessons(folder()).lessons, fromLogs);
            QCOMPARE(logsRead(), 0);
        }

        // A file in the folder's place stops even a user who may write anywhere.
        QVERIFY(!IndexFile(folder()).erase());
        test::writeFile(QFileInfo(path).path(), "in the way");
        QCOMPARE(listLessons(folder()).lessons, fromLogs);
        QCOMPARE(listLessons(folder()).problems, QStringList());
    }

    void onlyChangedLogsAreReadAndCancellingKeepsTheWork()
    {
        storeTwoLessons();
        bool isCancelled = false;
        listLessons(folder(), {}, {[&](double) { isCancelled = true; }, [&] { return isCancelled; }});
        QCOMPARE(logsRead(), 1);

        // Only the time tells this log from the one before.
        QFile log(store(1, {{"Ada", "WRRW"}, {"Bob", "WW.W"}, {"=Cy", ""}}));
        QVERIFY(
            log.open(QIODevice::Append)
            && log.setFileTime(QDateTime::fromSecsSinceEpoch(1'600'000'000), QFile::FileModificationTime));
        QCOMPARE(logsRead(), 1);
        QCOMPARE(listLessons(folder()).lessons.first().seats.first().marks(), (Marks{2, 4}));

        log.write("nonsense\n");
        log.close();
        for (int turn = 0; turn < 2; ++turn) {
            const LessonListing listing = listLessons(folder());
            QCOMPARE(listing.lessons.size(), 2);
            QVERIFY(listing.problems.value(0).contains(u"1.jsonl is damaged"));
        }
    }

    void theIndexKeepsNothingOfAnErasedLog()
    {
        storeTwoLessons();
        const auto indexHolds = [this](const QString &name) {
            const QByteArray bigEndian = QStringEncoder(QStringEncoder::Utf16BE)(name);
            return test::anyFileHolds(m_home->path(), bigEndian);
        };
        QCOMPARE(logsRead(), 2);
        QVERIFY(indexHolds(u"Bobby"_s));
        const IndexFile::Entries ofAnotherCopy = IndexFile(folder()).load();
        QVERIFY(!eraseLesson(folder(), u"2"_s));
        QVERIFY(!indexHolds(u"Bobby"_s) && indexHolds(u"Ada"_s));
        IndexFile(folder()).save(ofAnotherCopy);
        QVERIFY(!indexHolds(u"Bobby"_s));
        QVERIFY(!erasePupilsData(folder()));
        QVERIFY(!indexHolds(u"Ada"_s));
    }

    void absentIsNotZero()
    {
        storeTwoLessons();
        QCOMPARE(marks(),
                 (QByteArrayList{"'=Cy,100%,1,absent,100%", "Ada,63%,0,75%,50%", "Bob,0%,1,0%,absent",
                                 "Bobby (guest),50%,0,,50%", "Class average,52%,,38%,67%"}));
        const Gradebook book = Gradebook::read(folder(), {});
        QCOMPARE(book.attendance(), (Marks{5, 7}));
        const Trend bob = GradeTables::trend(book, book.pupils[2]);
        QCOMPARE(bob.summary, u"Average 0% in 1 lesson(s). Absent 1 time(s).");
        QVERIFY(bob.points[0].share == 0.0 && !bob.points[0].isAbsent);
        QVERIFY(!bob.points[1].share && bob.points[1].isAbsent);
    }

    void aShowOfHandsMakesNobodyAbsent()
    {
        Seated ada = test::pupil(1, "Ada");
        ada.who.isPresent = false;
        test::storeLesson(folder(), u"1"_s, test::lessonOf(m_class, u"Hands"_s, QDate(2020, 3, 1)),
                          QList<QuizEvent>{ada} + test::wholeRound(0, {}, {3, 1, 0, 0}));
        QCOMPARE(marks(), (QByteArrayList{"'=Cy,,0,", "Ada,,0,–", "Bob,,0,", "Class average,75%,,75%"}));
    }

    void aLessonHasNoColumnBeforeItsFirstAnswer()
    {
        const Seated ada = test::pupil(1, "Ada");
        const auto hasColumn = [&](const QList<QuizEvent> &events, ClassMode mode) {
            test::storeLesson(folder(), u"1"_s, test::lessonOf(m_class, u"Sums"_s, QDate(2020, 3, 1)), events,
                              mode);
            const Gradebook fromLog = Gradebook::read(folder(), {});
            const Gradebook fromIndex = Gradebook::read(folder(), {});
            [&] { QCOMPARE(fromIndex.lessons, fromLog.lessons); }();
            return !fromLog.lessons.isEmpty();
        };
        const Asked asked{test::sum(1)};
        const HandedOut handedOut{{test::sum(1)}};
        QVERIFY(!hasColumn({ada}, ClassMode::Everyone));
        QVERIFY(!hasColumn({ada, asked}, ClassMode::Everyone));
        QVERIFY(hasColumn({ada, asked, Responded{0, 1, Pick{0}}}, ClassMode::Everyone));
        QVERIFY(hasColumn({ada, asked, Revealed{0}}, ClassMode::Everyone));
        QVERIFY(!hasColumn({ada, handedOut}, ClassMode::OwnPace));
        QVERIFY(hasColumn({ada, handedOut, Missed{0, 1}}, ClassMode::OwnPace));
        QVERIFY(hasColumn({ada, handedOut}, ClassMode::Homework));
    }

    void homeworkCountsOnceItIsHandedIn()
    {
        Seated bob = test::pupil(2, "Bob");
        bob.who.isPresent = false;
        test::storeLesson(folder(), u"1"_s, test::lessonOf(m_class, u"Sums"_s, QDate(2020, 3, 1)),
                          {test::pupil(1, "Ada"), bob, HandedOut{{test::sum(1), test::sum(2)}},
                           Responded{0, 1, Pick{0}}, Missed{1, 1}},
                          ClassMode::Homework);
        QCOMPARE(marks().mid(1, 2), (QByteArrayList{"Ada,50%,0,50%", "Bob,,1,missing"}));
    }

    void correctionsAndChangesToTheClassShowAtOnce()
    {
        storeTwoLessons();
        QCOMPARE(marks()[1], "Ada,63%,0,75%,50%");
        QVERIFY(!GameStore(folder()).amend(u"1"_s, [](const Quiz &) {
            return QList<QuizEvent>{Struck{3}, Remarked{0, Pick{1}}};
        }));
        QCOMPARE(marks().mid(1, 2), (QByteArrayList{"Ada,75%,0,100%,50%", "Bob,33%,1,33%,absent"}));

        const ClassList other = *ClassBook(folder()).add(u"8A"_s, {});
        change([&](Classes &classes) { return classes.renamePupil(pupil("Ada").id, u"Ada L"_s); });
        change([&](Classes &classes) { return classes.move(pupil("Ada").id, other.id); });
        QCOMPARE(marks().last(), "Class average,67%,,67%,67%");
        QVERIFY(marks().contains("Ada L (now in 8A),75%,0,100%,50%"));

        const Gradebook moved = Gradebook::read(folder(), {other.id, {}, true});
        QCOMPARE(lines(GradeTables::trend(moved, moved.pupils.first()).lessons),
                 (QStringList{u"01/03/2020|Sums (7B)|100%|67%"_s, u"02/03/2020|Sums (7B)|50%|67%"_s}));
    }

    void aGuestWhoIsMergedIntoAPupilTakesTheirLessonsAlong()
    {
        storeTwoLessons();
        store(3, {{"Addy", "RR"}});
        change([&](Classes &classes) {
            classes.mergeGuest(u"bobby"_s, pupil("Ada").id);
            classes.mergeGuest(u"Bobby"_s, pupil("Bob").id);
            return classes.merge(*classes.addPupil(m_class.id, u"Addy"_s), pupil("Ada").id);
        });
        QCOMPARE(marks().size(), 4);
        QCOMPARE(marks().mid(1, 2), (QByteArrayList{"Ada,75%,0,75%,50%,100%", "Bob,25%,1,0%,50%,absent"}));
    }

    void twoSeatsOfOnePupilCountTheEarlierAnswer()
    {
        store(1, {{"Ada", "W.R"}, {"Bob", "RRW"}});
        store(2, {{"Bob", "RW"}, {"Ada", ""}});
        change([&](Classes &classes) { return classes.merge(pupil("Ada").id, pupil("Bob").id); });
        QCOMPARE(marks(), (QByteArrayList{"'=Cy,,0,,", "Bob,58%,0,67%,50%", "Class average,58%,,67%,50%"}));
    }

    void topicsShowTheirTrendAndWhoNeedsHelp()
    {
        storeTwoLessons();
        const Gradebook book = Gradebook::read(folder(), {});
        const QList<Topic> topics = topicsOf(book);
        QCOMPARE(lines(GradeTables::topics(book, topics)),
                 (QStringList{u"Angles|33%|steady|33%|33%"_s, u"Fractions|80%|▲ 50|50%|100%"_s}));
        QCOMPARE(lines(GradeTables::trend(book, topics.first()).weakest),
                 (QStringList{u"Bob|0%"_s, u"Bobby (guest)|0%"_s, u"Ada|50%"_s, u"=Cy|100%"_s}));
        QCOMPARE(lines(GradeTables::trend(book, book.pupils[1]).weakest),
                 (QStringList{u"Angles|50%"_s, u"Fractions|100%"_s}));
    }

    void everyLessonIsInAGroupAndInItsDates()
    {
        storeTwoLessons();
        test::storeLesson(folder(), u"party"_s, test::lessonOf({}, u"Party"_s, QDate(2020, 2, 1)),
                          QList<QuizEvent>{test::pupil(1, "Gus")} + test::wholeRound(0, {{1, 0}}));
        const Gradebook book = Gradebook::read(folder(), {.span = {QDate(2020, 3, 2), QDate(2020, 3, 2)}});
        QCOMPARE(book.group.name, u"7B");
        QCOMPARE(book.lessons.size(), 1);
        QCOMPARE(GradeTables::name(book.groups.last()), u"No class");
        QCOMPARE(marks({book.groups.last().key}).first(), "Gus,100%,0,100%");

        QCOMPARE(DateSpan::termOf({2020, 3, 31}), (DateSpan{{2020, 1, 1}, {2020, 3, 31}}));
        QCOMPARE(DateSpan::termOf({2020, 4, 1}), (DateSpan{{2020, 4, 1}, {2020, 8, 31}}));
        QCOMPARE(DateSpan::termOf({2020, 12, 31}), (DateSpan{{2020, 9, 1}, {2020, 12, 31}}));
    }

    void thePageLeadsToReportsAndFollowsTheirCorrections()
    {
        Settings settings(folder());
        const ShowContext context{.folder = folder(), .settings = settings};
        GameRunner runner(context);
        GradebookPage page(context, runner);
        for (QAbstractItemModel *model : page.findChildren<MarksModel *>())
            new QAbstractItemModelTester(model, model);
        storeTwoLessons();
        page.show();
        auto *empty = page.findChild<QWidget *>(u"emptyPage"_s);
        QTRY_COMPARE(empty->findChild<QLabel *>(u"emptyTitle"_s)->text(), u"No lessons in these dates");
        empty->findChild<QPushButton *>()->click();
        auto *grid = page.findChild<MarksGrid *>();
        const auto cell = [grid](int row, int column) { return grid->model()->index(row, column); };
        QTRY_COMPARE(cell(3, 1).data(), u"absent"_s);
        QVERIFY(cell(3, 2).data(Qt::AccessibleTextRole).toString().endsWith(u"0%: 0 of 4 right"));

        page.exportTo(GradebookFormat::Xlsx, m_home->filePath(u"marks.xlsx"_s));
        QTRY_VERIFY(test::readFile(m_home->filePath(u"marks.xlsx"_s)).startsWith("PK"));

        grid->setCurrentIndex(cell(2, 2));
        QTest::keyClick(grid, Qt::Key_Return);
        const QWidgetList windows = QApplication::topLevelWidgets();
        const auto report = std::ranges::find(windows, u"ReportWindow"_s, &QWidget::objectName);
        QVERIFY(report != windows.end());
        auto *strike = (*report)->findChild<QAbstractButton *>(u"strike"_s);
        QTRY_VERIFY(strike->isEnabled());
        strike->click();
        QTRY_COMPARE(cell(2, 2).data(), u"67%"_s);

        QList<LessonChoice> choices;
        connect(&page, &GradebookPage::lessonChosen, this,
                [&choices](const LessonChoice &choice) { choices.append(choice); });
        auto *playMissed = (*report)->findChild<QAbstractButton *>(u"playMissed"_s);
        for (const int times : {1, 2}) {
            QTRY_VERIFY(playMissed->isEnabled());
            playMissed->click();
            QTRY_COMPARE(choices.size(), times);
        }
        QCOMPARE(choices[0].list.value().name, u"7B");
        QCOMPARE(choices[0].quiz.value().questions.size(), 2);
        QCOMPARE(choices[1].quiz.value().id, choices[0].quiz.value().id);

        grid->setCurrentIndex(cell(2, 0));
        QTest::keyClick(grid, Qt::Key_Return);
        const auto *pupils = page.findChild<TrendPane *>(u"pupils"_s);
        QVERIFY(pupils->isVisible());
        QCOMPARE(pupils->findChild<QLabel *>(u"subject"_s)->text(), u"Ada");
        QVERIFY(pupils->findChild<QWidget *>(u"chart"_s)->accessibleDescription().startsWith(u"Average 58%"));

        page.findChild<QPushButton *>(u"deleteAll"_s)->click();
        page.findChild<QMessageBox *>()->buttons().constFirst()->click();
        QTRY_COMPARE(empty->findChild<QLabel *>(u"emptyTitle"_s)->text(), u"No results yet");
        QVERIFY(!test::anyFileHolds(folder().file(u"lessons"_s), "Ada"));
    }
};

HOTSEAT_SUITE(GradebookTest, QApplication)
#include "gradebooktest.moc"
