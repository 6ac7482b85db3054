#include "lessonfixture.h"

#include "storage/quizzes/quizbook.h"
#include "support/suite.h"
#include "teaching/lessonplans.h"
#include "ui/report/reportview.h"

#include <QCheckBox>
#include <QJsonArray>

using namespace hotseat;
using namespace hotseat::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

/// Nothing that the host does, and no crash or failing disk, loses or bends a pupil's score.
class LessonScoresTest : public QObject
{
    Q_OBJECT

    /// Two pupils: on question 1 the first is right, and on the open question 2 both are.
    static void playOneAndAHalf(LessonFixture &show)
    {
        show.open(2);
        show.play(ClassMode::Everyone);
        show.vote(1);
        type("\n\n");
        show.vote(2);
    }

    /// As if the game had been interrupted an hour ago.
    static void age(const LessonFixture &show, const QString &id)
    {
        QFile file(show.folder().file(u"games/%1.jsonl"_s.arg(id)));
        QVERIFY(
            file.open(QIODevice::Append)
            && file.setFileTime(QDateTime::currentDateTime().addSecs(-3600), QFile::FileModificationTime));
    }

    static ReportWindow &openReport(LessonFixture &show)
    {
        show.classroom().windows().showReports();
        ReportWindow &report = *show.classroom().windows().reportWindow();
        if (!QTest::qWaitFor(
                [&report] { return report.findChild<QPushButton *>(u"deleteLesson"_s)->isEnabled(); }))
            qFatal("No report");
        return report;
    }

private Q_SLOTS:
    void aQuizOfAHundredReachesThePhonesAndItsEnd()
    {
        LessonFixture show;
        show.window()->setOverrides({}, {});
        show.open(1);
        const SavedQuiz quiz = *QuizBook(show.folder()).put({.questions = sums(100).questions});
        show.window()->startGame(planForQuiz(quiz, ClassMode::Everyone));
        QTRY_VERIFY(show.game());
        type("\nx\n");
        for (int number = 2; number <= 100; ++number) {
            QCOMPARE(show.game()->session().spotlight()->question.prompt, sum(number).prompt);
            show.now += std::chrono::seconds(1);
            show.vote(1);
            type("\n\n");
        }
        QCOMPARE(show.game()->session().phase(), Phase::Finished);
        QCOMPARE(show.results(), QStringList(u"99/99"_s));
    }

    void aResumeKeepsEveryScore_data()
    {
        QTest::addColumn<QString>("between");
        for (const char *between :
             {"a crash", "Fastest finger", "another lesson", "the lobby, an hour later"})
            QTest::newRow(between) << between;
    }

    void aResumeKeepsEveryScore()
    {
        QFETCH(QString, between);
        LessonFixture show;
        playOneAndAHalf(show);
        const QString id = show.game()->log()->id();
        if (between == u"Fastest finger" || between == u"another lesson") {
            show.play(between == u"another lesson" ? ClassMode::Everyone : ClassMode::FastestFinger);
            show.vote(0);
            show.window()->showMenu();
        } else {
            show.restart();
        }
        if (between.startsWith(u"the lobby")) {
            age(show, id);
            show.window()->beginLesson({});
            QVERIFY(show.shows("0 pupils"));
        }
        show.resume(int(GameStore(show.folder()).interrupted().indexOf(id)));
        QCOMPARE(show.phones[0].rejoin(), QString());
        QTRY_COMPARE(show.phones[0].you("score").toString(), u"CA$100"_s);
        QTRY_COMPARE(show.phones[0].you("vote").toInt(), show.right());
        type("\n");
        QCOMPARE(show.results().first(), u"2/2 1/2");
    }

    void pupilsWhoJoinedAfreshFindTheirSeatsInAResumedLesson()
    {
        LessonFixture show;
        playOneAndAHalf(show);
        show.window()->showMenu();
        show.attendance().room().end();
        show.restart();
        show.open(0);
        show.join(u"Newcomer"_s);
        Phone &second = show.join(u"pupil 02"_s);
        show.resume();
        QVERIFY(show.shows("Is this the same class?"));
        type("\n");
        QTRY_COMPARE(second.you("vote").toInt(), show.right());
        QCOMPARE(show.join(u"Pupil 01"_s).you("score"), u"CA$100"_s);
        type("\n");
        QCOMPARE(show.results(), QStringList(u"2/2 1/2 0/1"_s));
    }

    void anotherClassInTheRoomIsKeptOutOfAResumedLesson()
    {
        LessonFixture show;
        playOneAndAHalf(show);
        show.restart();
        show.open(0);
        Phone &namesake = show.join(u"Pupil 02"_s);
        show.resume();
        type("\t\n\n");
        QVERIFY(Phone::waitFor([&namesake] { return namesake.isDropped(); }));
        QCOMPARE(show.results(), QStringList(u"2/2 1/2"_s));
        QCOMPARE(show.quiz().participants()[2].token, show.phones[1].token);
    }

    void aPupilWhoMissesTheSecondHalfIsAbsentFromIt()
    {
        LessonFixture show;
        playOneAndAHalf(show);
        const QString id = show.game()->log()->id();
        show.restart();
        age(show, id);
        show.resume();
        QCOMPARE(show.phones[0].rejoin(), QString());
        type("\n\n\n");
        QCOMPARE(show.results(), QStringList(u"2/3 1/2"_s));
    }

    void aRemovalReachesAStoppedGameAfterARestart()
    {
        LessonFixture show;
        playOneAndAHalf(show);
        show.window()->showMenu();
        show.restart();
        show.window()->beginLesson({});
        show.attendance().remove(1);
        QTRY_COMPARE(show.results(), QStringList(u"0/1"_s));
    }

    void aGameOnAnotherComputerIsTakenOverOnlyOnRequest()
    {
        LessonFixture show;
        playOneAndAHalf(show);
        const QString lock = show.folder().file(u"games/%1.jsonl.lock"_s.arg(show.game()->log()->id()));
        show.restart();
        writeFile(lock, "4711\nhotseat\nroom-12\nanother-machine\n");
        show.window()->showMenu();
        QVERIFY(!show.shows("Resume the game"));
        show.click("interrupted");
        const auto *games = visible<QAbstractItemView>(show.window(), "games");
        QTRY_VERIFY(games->currentIndex().data(Qt::AccessibleTextRole).toString().contains(u"room-12"));
        type("\n\t\n");
        QTRY_VERIFY(!games->currentIndex().data(Qt::AccessibleTextRole).toString().contains(u"room-12"));
        type("\n");
        QTRY_VERIFY(show.game());
    }

    void theFirstReleasesLessonGoesOnWithItsPhones()
    {
        LessonFixture show;
        show.open(0);
        const quint16 port = show.attendance().phones().port();
        show.attendance().room().end();
        copyFolder(QFINDTESTDATA("../fixtures/version-1/lessons"), show.folder().path());
        writeFile(show.path("classroom.json"),
                  readFile(show.path("classroom.json")).replace("47361", QByteArray::number(port)));
        show.restart();
        show.resume();
        for (const QChar number : {u'1', u'3'}) {
            Phone &phone = show.phones.emplace_back(port);
            phone.token = QString(31, u'0') + number;
            QCOMPARE(phone.rejoin(), QString());
            QTRY_COMPARE(phone.you("score"), u"Team 1: CA$100"_s);
        }
        QTRY_COMPARE(show.phones[0].you("vote"), 0);
        QVERIFY(show.phones[1].vote(0));
        type("\n");
        QCOMPARE(show.results(), (QStringList{u"6/7 4/7 2/7"_s, u"2/2 1/2 1/2 0/0 0/0"_s}));
    }

    void undoingARevealDoesNotReopenTheVote()
    {
        LessonFixture show;
        show.open(2);
        show.play(ClassMode::Everyone);
        QVERIFY(show.phones[0].vote(show.right()));
        type("\n");
        QTRY_COMPARE(show.phones[0].you("score").toString(), u"CA$100"_s);
        undo();
        QTRY_COMPARE(show.phones[0].you("score").toString(), u"CA$0"_s);
        for (const char *keys : {"", "\n"}) {
            type(keys);
            QVERIFY(show.phones[1].sees("closed")
                    && show.phones[1].ask(show.phones[1].voteFor(show.right())));
            if (!*keys)
                undo();
        }
        type("\n");
        QCOMPARE(show.results(), QStringList(u"1/1 0/1"_s));
    }

    void anAudienceThatSawTheAnswerDoesNotVoteAgain()
    {
        LessonFixture show;
        show.open(2);
        show.play(ClassMode::HotSeat, "classic");
        type("2");
        QVERIFY(show.phones[0].vote(show.right()));
        type("\na\n");
        undo();
        undo();
        type("2");
        QVERIFY(show.phones[1].sees("closed") && show.phones[1].ask(show.phones[1].voteFor(show.right())));
        type("\na\n");
        QCOMPARE(show.results(), QStringList(u"1/1 0/1"_s));
    }

    void anAudienceIsNotAskedWhatTheStageHasGivenAway_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::newRow("by a verdict") << "a\n"_ba;
        QTest::newRow("by replacing the question") << "x"_ba;
    }

    void anAudienceIsNotAskedWhatTheStageHasGivenAway()
    {
        QFETCH(QByteArray, keys);
        LessonFixture show;
        show.open(1);
        show.play(ClassMode::HotSeat, "classic");
        type(keys);
        undo();
        type("2");
        QVERIFY(show.phones[0].sees("closed") && show.phones[0].ask(show.phones[0].voteFor(show.right())));
        type("\na\n");
        QCOMPARE(show.results(), QStringList(u"0/0"_s));
    }

    void thePupilInTheHotSeatIsNotHerOwnAudience()
    {
        LessonFixture show;
        show.open(1);
        show.join(u"Ada"_s);
        show.play(ClassMode::HotSeat, "classic");
        type("2");
        QVERIFY(show.phones[0].vote(show.right()));
        type("\na\n");
        QCOMPARE(show.results(), QStringList(u"1/1 0/0"_s));
    }

    void undoAndReplaceDeleteNoVote()
    {
        LessonFixture show;
        playOneAndAHalf(show);
        undo();
        type("\n");
        show.host("replace")->click();
        undo();
        type("\n");
        QCOMPARE(show.results(), QStringList(u"2/2 1/2"_s));
    }

    void theHostOverrulesAPhoneOnlyAfterConfirming()
    {
        LessonFixture show;
        show.open(1);
        show.play(ClassMode::Everyone);
        show.vote(0);
        QTest::keyClicks(show.host<QTableView>("roster"), u"a"_s);
        QCOMPARE(optionsIn(show.quiz().round().answers[1].response).value(0), 1);
        show.agree();
        QTRY_COMPARE(show.phones[0].you("vote"), 0);
        QCOMPARE(show.phones[0].you("notice"), u"entered"_s);
        QTest::keyClick(show.host<QTableView>("roster"), Qt::Key_Delete);
        QTRY_COMPARE(show.phones[0].you("vote"), 1);
    }

    void strikingGivesTheLadderAFurtherQuestion()
    {
        LessonFixture show;
        playOneAndAHalf(show);
        type("\nx");
        QVERIFY(show.shows("counts for nobody"));
        QCOMPARE(show.results(), QStringList(u"1/1 0/1"_s));
        for (int question = 2; question <= 7; ++question) {
            type("\n");
            QVERIFY(show.shows("Question " + QByteArray::number(question) + " of 7"));
            type("\n");
        }
        QVERIFY(show.shows("What is 8 plus 100?") && show.shows("See the result"));
    }

    void theFurtherQuestionOfABankInOrderIsItsNext()
    {
        LessonFixture show;
        show.open(0);
        show.play(ClassMode::Everyone, "classic");
        type("x" + QByteArray("\n").repeated(29));
        QVERIFY(show.shows("What is 16 plus 100?") && show.shows("Question 15 of 15"));
    }

    void theHostAndTheReportRemarkAndStrike()
    {
        LessonFixture show;
        show.open(2);
        show.play(ClassMode::Everyone);
        show.vote(1);
        type("\n");
        toggleAccepted(show.host<QPushButton>("remark"), 1);
        QTRY_COMPARE(show.phones[1].you("score"), u"CA$100"_s);
        QCOMPARE(show.phones[1].screen("accepted").toArray(), (QJsonArray{0, 1}));
        QVERIFY(show.shows("The answer is A or B"));
        undo();
        QCOMPARE(show.results(), QStringList(u"1/1 0/1"_s));

        ReportWindow &report = openReport(show);
        auto *strike = report.findChild<QCheckBox *>(u"strike"_s);
        strike->click();
        QTRY_VERIFY(show.shows("counts for nobody") && shows(&report, "No answers were given"));
        show.window()->showMenu();
        strike->click();
        QTRY_VERIFY(shows(&report, "50% were right"));
        toggleAccepted(report.findChild<QPushButton *>(u"remark"_s), 1);
        QTRY_VERIFY(shows(&report, "100% were right"));
        QCOMPARE(show.results(), QStringList(u"1/1 1/1"_s));
    }

    void theResultNamesEveryJointWinner()
    {
        LessonFixture show;
        show.open(12);
        show.play(ClassMode::Everyone);
        show.vote(11);
        type(QByteArray("\n").repeated(14));
        QVERIFY(show.shows("11 joint winners"));
        const QString names =
            visible<QAbstractItemView>(show.window(), "standings")->model()->index(0, 1).data().toString();
        QCOMPARE(names.count(u"Pupil"), 11);
    }

    void aPupilRemovedInTheLobbyCountsNoMore()
    {
        LessonFixture show;
        playOneAndAHalf(show);
        show.window()->showMenu();
        show.host<QTableView>("roster")->selectRow(0);
        show.host("remove")->click();
        show.agree();
        QTRY_COMPARE(show.results(), QStringList(u"0/1"_s));
        show.resume();
        QCOMPARE(countVotes(show.quiz().round()).answers, 1);
    }

    void theHostMergesAPupilWhoCameBackUnderAnotherName()
    {
        LessonFixture show;
        show.open(1);
        show.join(u"Ben Okri"_s);
        show.play(ClassMode::Everyone);
        show.vote(2);
        type("\n\n");
        show.phones.pop_back();
        Phone &ben = show.join(u"Ben"_s);
        show.vote(2);
        show.host<QTableView>("roster")->selectRow(2);
        show.host("merge")->click();
        show.agree();
        type("\n");
        QTRY_COMPARE(ben.you("score"), u"CA$500"_s);
        QCOMPARE(ben.you("name"), u"Ben Okri"_s);
        QCOMPARE(show.results(), QStringList(u"2/2 2/2"_s));
    }

    void aFailingDiskIsShownAcknowledgesNothingAndCatchesUp()
    {
        LessonFixture show;
        show.open(2);
        show.play(ClassMode::Everyone);
        QVERIFY(show.phones[0].vote(0));
        show.flaky.isFailing = true;
        QVERIFY(!show.phones[1].vote(0));
        QCOMPARE(show.phones[1].you("unsaved"), 0);
        QTRY_VERIFY(show.shows("not being saved"));
        type("\n");
        QVERIFY(show.phones[0].sees("revealed") && show.phones[0].you("vote") == 0);
        type("\n");
        QVERIFY(show.shows("not being saved"));
        show.window()->showMenu();
        ReportWindow &report = openReport(show);
        QVERIFY(shows(&report, "Questions: 1. Answers: 2") && shows(&report, "not saved yet"));
        report.close();
        show.backToStage();
        QVERIFY(!show.window()->close() && show.shows("Answers would be lost"));
        type("\n");
        show.flaky.isFailing = false;
        QCOMPARE(show.results(), QStringList(u"1/1 1/1"_s));
        QTRY_COMPARE(GameStore(show.folder()).interrupted().size(), 1);
    }

    void aSecondCopyTouchesNoRunningLesson()
    {
        LessonFixture show;
        playOneAndAHalf(show);
        Settings settings(show.folder());
        ShowWindow second({.folder = show.folder(), .settings = settings, .paceFlag = Pace::Instant});
        second.openClassroom().attendance().restoreInterrupted();
        second.runner().resumeAtOnce();
        QVERIFY(!second.runner().game()
                && second.classroom()->attendance().phones().roster().seats().isEmpty());
        type("\n");
        QCOMPARE(show.results(), QStringList(u"2/2 1/2"_s));
    }

    void everyInterruptedGameIsListedToResumeOrDiscard()
    {
        LessonFixture show;
        show.start("classic");
        type("\n");
        show.window()->showMenu();
        playOneAndAHalf(show);
        show.restart();
        show.click("interrupted");
        const QAbstractItemModel *games = visible<QAbstractItemView>(show.window(), "games")->model();
        QTRY_COMPARE(games->rowCount(), 2);
        QVERIFY(games->index(0, 0).data().toString().endsWith(u"2 pupils"));
        press(Qt::Key_Delete);
        type("\t\n");
        QTRY_COMPARE(games->rowCount(), 1);
        QCOMPARE(show.results(), QStringList(u"1/1 0/1"_s));
        type("\n");
        QTRY_VERIFY(show.session());
    }

    void deletingALessonDuringAPauseEndsTheGame()
    {
        LessonFixture show;
        playOneAndAHalf(show);
        press(Qt::Key_Escape);
        ReportWindow &report = openReport(show);
        report.findChild<QPushButton *>(u"deleteLesson"_s)->click();
        show.agree();
        QTRY_VERIFY(!report.isVisible());
        QVERIFY(!show.game() && !show.shows("Paused"));
        QCOMPARE(show.results(), QStringList());
    }

    void leavingJustAsTheClockRunsOutKeepsTheVotes()
    {
        LessonFixture show(Pace::Brisk);
        show.open(1);
        show.play(ClassMode::Everyone, "classic");
        while (show.game()->session().skipWait()) {
        }
        show.vote(1);
        show.now += 60s;
        show.window()->showMenu();
        QCOMPARE(show.results(), QStringList(u"1/1"_s));
    }
};

HOTSEAT_SUITE(LessonScoresTest, QApplication)
#include "lessonscorestest.moc"
