#include "lessonfixture.h"
#include "support/lessons.h"

#include "storage/playerbook.h"
#include "support/suite.h"
#include "teaching/rostermodel.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QJsonArray>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTreeWidget>

using namespace hotseat;
using namespace hotseat::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

/// Whole lessons in the real windows: what the stage, the phones and the host see.
class LessonTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aFamilyGameHasNoClassroomAndNoUndo()
    {
        ShowFixture show;
        show.start("classic");
        type("\nb\n");
        undo();
        QVERIFY(!show.window()->classroom() && show.shows("Wrong answer"));
    }

    void thirtyPhonesPlayFromJoiningToTheReport()
    {
        LessonFixture show;
        show.open(30);
        QTRY_VERIFY(show.shows("30 pupils"));
        Bank bank = sums(40);
        bank.language = u"fr"_s;
        show.play(ClassMode::Everyone, "sprint", bank);
        for (const size_t rightOnes : {30, 24, 3, 27, 12, 30, 21}) {
            show.vote(rightOnes);
            type("\n");
            QVERIFY(show.shows(QByteArray::number(rightOnes) + " of 30 right"));
            QVERIFY(!show.shows("Pupil 30"));
            type("\n");
        }
        QVERIFY(show.phones.front().sees("end") && show.phones.back().sees("end"));
        QCOMPARE(show.phones.front().you("score").toString(), u"CA$100,000"_s);
        QCOMPARE(show.phones.back().you("score").toString(), u"CA$500"_s);
        QVERIFY(!QFile::exists(show.path("hof-sprint.txt")));
        QVERIFY2(PlayerBook(show.folder()).names().isEmpty(), "A class is no player");
        QCOMPARE(listLessons(show.folder()).lessons.first().info.language, u"fr");

        show.click("report");
        ReportWindow &report = *show.classroom().windows().reportWindow();
        auto *playMissed = report.findChild<QAbstractButton *>(u"playMissed"_s);
        QTRY_VERIFY(playMissed->isEnabled());
        report.exportTo(ReportFormat::PupilsCsv, show.path("report.csv"));
        QTRY_VERIFY(readFile(show.path("report.csv")).contains("Pupil 30"));
        QTRY_VERIFY(playMissed->isEnabled());
        playMissed->click();
        QTRY_COMPARE(show.game()->session().rules().ladder.height(), 2);
        QCOMPARE(show.game()->log()->setup().info.bankKey, u"file:"_s + show.path("bank.json"));
        QVERIFY(!QFile::exists(show.path("missed.hotseat")));
    }

    void theLobbyOpensTheHostsWindowInAnyLayoutAndMergesOnlyTwo()
    {
        LessonFixture show;
        show.open(1);
        constexpr int cyrillicEr = 0x420;
        const quint32 placeOfH = QSysInfo::kernelType() == u"winnt" ? 35 : 43;
        QKeyEvent key(QEvent::KeyPress, cyrillicEr, {}, placeOfH, 4, 0);
        QApplication::sendEvent(QApplication::focusWidget(), &key);
        QVERIFY(show.classroom().windows().hostWindow().isVisible());

        show.host<QTableView>("roster")->selectRow(0);
        QVERIFY(show.host("rename")->isEnabled() && !show.host("merge")->isEnabled());
        show.join(u"Ben"_s);
        QTRY_VERIFY(show.host("merge")->isEnabled());
    }

    void theStageSpeaksToAClass()
    {
        LessonFixture show;
        show.open(3);
        show.play(ClassMode::Everyone, "classic");
        QVERIFY(show.phones[0].vote(0) && show.phones[1].vote(1));
        QTRY_VERIFY(show.shows("2 of 3 have answered"));
        QVERIFY(show.shows("with the code " + show.attendance().phones().admission().code.toLatin1()));
        for (const char *keys : {"", "\n"}) {
            type(keys);
            for (const char *solo :
                 {"Your purse", "A wrong answer leaves", "Final answer", "You have", "Walk away"})
                QVERIFY2(!show.shows(solo), solo);
        }
        QVERIFY2(show.shows("The class has") && show.shows("$100"),
                 "A tie that includes the right answer is right");
    }

    void sixOptionsArePlayedAsAToF()
    {
        LessonFixture show;
        show.open(1);
        Bank bank = sums(20);
        for (Question &question : bank.questions) {
            question.options << u"fifth"_s << u"sixth"_s;
            question.answer = 5;
        }
        show.play(ClassMode::Everyone, "sprint", bank);
        QCOMPARE(visible(show.window(), "optionF")->accessibleName(), u"F: sixth");
        QVERIFY(show.phones[0].vote(5));
        type("\n");
        QCOMPARE(show.results(), QStringList(u"1/1"_s));
        show.play(ClassMode::HotSeat, "sprint", bank);
        type("f\n");
        QCOMPARE(show.session()->game().prize(0), 100);
    }

    void phonesSayWhatTheHostDoes()
    {
        LessonFixture show;
        show.open(1);
        Phone &phone = show.phones[0];
        show.play(ClassMode::Everyone, "classic");
        QVERIFY(phone.sees("open"));
        QVERIFY(phone.received.last().contains(R"("running":true)"));
        show.host("replace")->click();
        QTRY_COMPARE(phone.screen("notice"), u"newQuestion"_s);
        press(Qt::Key_Escape);
        QTRY_COMPARE(phone.screen("notice"), u"paused"_s);
        QCOMPARE(phone.screen("kind"), u"closed"_s);
        type("\n");
        undo();
        QTRY_COMPARE(phone.screen("notice"), u"undone"_s);
        QCOMPARE(phone.screen("text"), sum(1).prompt.plain());
        type("x");
        QTRY_COMPARE(phone.screen("notice"), u"struck"_s);
        QVERIFY(!show.attendance().rename(1, u"Ada"_s));
        QTRY_COMPARE(phone.you("notice"), u"renamed"_s);
        show.window()->showMenu();
        press(Qt::Key_Escape);
        type("\n");
        QTRY_COMPARE(phone.screen("notice"), u"ended"_s);
        QTRY_VERIFY(phone.isDropped() && show.shows("New game"));
    }

    void theClockClosesARoundExceptAtTheInstantPace()
    {
        for (const Pace pace : {Pace::Brisk, Pace::Instant}) {
            LessonFixture show(pace);
            show.open(1);
            show.play(ClassMode::Everyone, "classic");
            while (show.game()->session().skipWait()) {
            }
            show.now += 15s;
            show.game()->session().tick();
            QCOMPARE(show.game()->session().phase(), pace == Pace::Instant ? Phase::Asking : Phase::Revealed);
        }
    }

    void aHastyEnterDoesNotGiveTheAnswerAway()
    {
        LessonFixture show(Pace::Show);
        show.open(1);
        show.play(ClassMode::Everyone);
        type("\n\n\n\n");
        show.now += 1s;
        type("\n");
        QVERIFY(show.shows("Nobody has answered yet"));
        QCOMPARE(show.quiz().round().state, RoundState::Open);
    }

    void askTheAudienceTakesPhonesAndHands()
    {
        LessonFixture show;
        show.open(3);
        show.play(ClassMode::HotSeat, "classic");
        type("2");
        show.vote(2);
        show.host<QSpinBox>("handsC")->setValue(5);
        show.now += 60s;
        type("\n");
        QCOMPARE(show.session()->game().turn().audience->percentages, QList({25, 13, 62, 0}));
        QVERIFY(show.shows("The class says") && show.phones[0].sees("closed"));
        QCOMPARE(show.session()->timeLeft(), 15s);
        QCOMPARE(show.results(), QStringList(u"0/0 0/0 0/0"_s));
        type("a\n");
        QCOMPARE(show.results(), QStringList(u"1/1 1/1 0/1"_s));
    }

    void theFirstRightAnswerTakesTheHotSeatWhateverIsUndone()
    {
        LessonFixture show;
        show.open(3);
        show.play(ClassMode::FastestFinger, "classic");
        QVERIFY(show.phones[0].vote(show.wrong()));
        show.now += 1250ms;
        QVERIFY(show.phones[2].vote(show.right()) && show.phones[1].vote(show.right()));
        type("\n");
        undo();
        show.now += 5s;
        type("\n");
        QVERIFY(show.shows("Pupil 03 takes the hot seat") && show.shows("1.25 seconds"));
        type("\n");
        QTRY_VERIFY(show.shows("Welcome, Pupil 03"));
        QCOMPARE(show.game()->plan().spentQuestions.size(), 1);
        QCOMPARE(show.session()->rules(), rules("classic"));
    }

    void teamsPlayByKeyWithoutPhones()
    {
        LessonFixture show;
        show.window()->beginLesson({});
        show.seatClass(u"7b"_s, {u"Ann"_s, u"<img src=x>"_s, u"=1+1"_s, u"Dee"_s}, 2);
        QTRY_VERIFY(show.shows("Team 2: "));
        QVERIFY(!show.attendance().phones().isListening());
        show.play(ClassMode::Everyone);
        auto *table = show.host<QTableView>("roster");
        const QAbstractItemModelTester tester(table->model());
        QTest::keyClicks(table, u"ba"_s);
        show.host("goOn")->click();
        QVERIFY(show.shows("Team 2: CA$100") && !show.shows("Team 1"));
        QCOMPARE(table->model()->index(1, RosterModel::ScoreColumn).data(), u"1 of 1"_s);
    }

    void theHostEntersEveryKindAndAcceptsANearMiss()
    {
        LessonFixture show;
        show.open(2);
        Rules everything = rules("sprint").shortenedTo(6);
        everything.kinds = everyKind;
        show.play(ClassMode::Everyone, everything, {.questions = otherKinds()});
        auto *entry = show.host<QLineEdit>("entry");
        const auto enter = [&](const QString &keys) {
            QTest::keyClicks(show.host<QTableView>("roster"), keys.left(1));
            QTest::keyClicks(entry, keys.mid(1));
            QTest::keyClick(entry, Qt::Key_Return);
        };
        for (int round = 0; round < 3; ++round) {
            const Question question = show.quiz().round().question;
            QVERIFY(!show.host<QWidget>("hands")->isVisible());
            enter(u"aa"_s);
            QVERIFY(show.host<QLabel>("misfit")->isVisible());
            entry->clear();
            enter(responseLabel(question, *keyOf(question)).toLower());
            type("\n\n");
        }
        QCOMPARE(HostDesk::responseOfEntry(otherKinds()[2], u"2-a, 1 C"_s), Response(Sequence{{2, 0}}));

        Phone &phone = show.phones[1];
        QVERIFY(Phone::waitFor([&] { return phone.screen("answerKind") == u"text"_s; }));
        QVERIFY(phone.ask(
            {{u"type"_s, u"answer"_s}, {u"round"_s, phone.screen("round")}, {u"response"_s, u"Limma"_s}}));
        enter(u"lima"_s);
        QCOMPARE(show.host<QTreeWidget>("typedAnswers")->topLevelItemCount(), 0);
        const QList<MarkedAnswer> unpeeked =
            *HostDesk(show.game()).view(HostDesk::Privacy::Private).typedAnswers;
        QVERIFY(unpeeked.size() == 2 && unpeeked[0].response == Response(Typed()) && unpeeked[1].isNearMiss);
        QVERIFY(!phone.received.join().contains("Lima") && phone.you("right").isUndefined());
        type("\n");
        QTRY_COMPARE(phone.you("right"), false);
        QCOMPARE(phone.screen("solution"), u"Lima"_s);
        show.host("acceptNearMiss")->click();
        QTRY_COMPARE(phone.you("right"), true);
        undo();
        QTRY_COMPARE(phone.you("right"), false);
        show.host<QTreeWidget>("typedAnswers")->topLevelItem(1)->setCheckState(0, Qt::Checked);

        type("\n");
        QTest::keyClicks(show.host<QLineEdit>("entry"), u"3,14"_s);
        show.host("enterForClass")->click();
        show.host("goOn")->click();
        QCOMPARE(scoreOf(show.quiz(), {}).right, 5);
        QCOMPARE(show.results(), QStringList(u"4/4 1/4"_s));
    }

    void anotherClassTakesThePlaceOfTheFirst()
    {
        LessonFixture show;
        show.open(0);
        show.seatClass(u"7b"_s, {u"Ann"_s, u"Bob"_s});
        Phone &ann = show.join(u"Ann"_s);
        show.seatClass(u"7b"_s, {u"Ann"_s, u"Cy"_s});
        QTRY_VERIFY(show.shows("2 pupils") && show.shows("Cy"));
        QCOMPARE(ann.refusal(), QString());
        show.seatClass(u"8a"_s, {u"Dee"_s, u"Ann"_s, u"Eve"_s});
        QTRY_VERIFY(show.shows("3 pupils") && !show.shows("Cy"));
        QTRY_COMPARE(ann.refusal(), u"unknown");
    }

    void aClassThatPlayedWithoutAListMakesWayToo()
    {
        LessonFixture show;
        show.open(3);
        show.play(ClassMode::Everyone);
        show.vote(3);
        type("\n");
        show.window()->showMenu();
        show.seatClass(u"7b"_s, {u"Pupil 01"_s, u"Dee"_s});
        QTRY_VERIFY(show.shows("2 pupils"));
        show.attendance().remove(1);
        QCOMPARE(show.results(), QStringList(u"1/1 1/1 1/1"_s));
    }

    void aLetterAnswersForTheClassOnlyWithoutVotes()
    {
        LessonFixture show;
        show.open(1);
        show.play(ClassMode::Everyone);
        type("b\n");
        undo();
        type("a\n");
        QVERIFY(show.shows("The class is right!"));
        type("\n");
        show.vote(1);
        type("d");
        QVERIFY(show.shows("its votes decide"));
        type("\n");
        QCOMPARE(scoreOf(show.quiz(), {}).right, 2);
    }

    void closingTheWindowEndsALessonThatHasNoGameToResume()
    {
        LessonFixture show;
        show.start("classic");
        type("\n");
        show.open(1);
        QVERIFY(show.window()->close());
        QTRY_COMPARE(show.phones[0].screen("notice"), u"ended"_s);
    }

    void theHostUndoesReplacesAndAddsTime()
    {
        LessonFixture show;
        show.open(0);
        show.play(ClassMode::HotSeat, "classic");
        show.host("replace")->click();
        QVERIFY(show.shows("What is 16 plus 100?"));
        show.host("moreTime")->click();
        QCOMPARE(show.session()->timeLeft(), 30s);
        QVERIFY(!show.host("showAnswer")->isEnabled());
        QVERIFY(!show.host<QLabel>("question")->text().contains(u"The answer"));

        const QByteArray full = QByteArray("50 Old\n").repeated(9) + "40 Last\n";
        writeFile(show.path("hof-classic.txt"), full);
        QTest::keyClicks(show.host<QTableView>("roster"), u"d"_s);
        type("\n\nw\n");
        QVERIFY(readFile(show.path("hof-classic.txt")).startsWith("100 Ada\n"));
        show.host("undo")->click();
        QCOMPARE(readFile(show.path("hof-classic.txt")), full);
        show.restart();
        show.resume();
        type("b\n\nw\n");
        QCOMPARE(readFile(show.path("hof-classic.txt")), "200 Ada\n" + full.chopped(8));
    }

    void aClassMeetsNoQuestionAgainWhileThereAreOthers()
    {
        LessonFixture show;
        show.open(0);
        show.window()->setOverrides({}, std::nullopt);
        QSet<QString> met;
        for (int lesson = 0; lesson < 2; ++lesson) {
            show.play(ClassMode::Everyone, "marathon", sums(28));
            for (int question = 0; question < 14; ++question) {
                met.insert(show.quiz().round().question.prompt.plain());
                type("\n\n");
            }
            show.window()->showMenu();
        }
        QCOMPARE(met.size(), 28);
    }
};

HOTSEAT_SUITE(LessonTest, QApplication)
#include "lessontest.moc"
