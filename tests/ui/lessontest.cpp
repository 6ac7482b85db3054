#include "showfixture.h"
#include "support/phone.h"

#include "teaching/classscores.h"
#include "teaching/reports/figures.h"
#include "ui/classroom/classroomdesk.h"

#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTableView>

using namespace hotseat;
using namespace hotseat::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

/// Whole lessons in the real windows, with phones on loopback.
class LessonTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<ShowFixture> m_show;
    std::vector<std::unique_ptr<Phone>> m_phones;

    ClassroomDesk &desk() const { return *m_show->window()->desk(); }
    void host(const char *button) const
    {
        desk().hostWindow().findChild<QAbstractButton *>(QLatin1StringView(button))->click();
    }
    Lesson stored() const
    {
        return *LessonStore::open(LessonStore::pathIn(m_show->folder()))->lesson(desk().lobby().lesson());
    }

    void join(int count)
    {
        QVERIFY(!m_show->window()->openClassroom(u"127.0.0.1"_s, 0));
        m_show->window()->showMenu();
        for (int number = 1; number <= count; ++number) {
            m_phones.push_back(std::make_unique<Phone>(desk().lobby().room().port()));
            QCOMPARE(m_phones.back()->join(desk().lobby().room().joinCode(),
                                           u"Pupil %1"_s.arg(number, 2, 10, QChar(u'0'))),
                     QString());
        }
    }

    void start(ClassMode mode, const char *rulesId = "sprint")
    {
        writeFile(m_show->path("bank.json"), *writeBank(sums(40), u"json"_s));
        desk().start({.rules = rules(rulesId),
                      .bank = BankSource::file(m_show->path("bank.json")),
                      .players = {{u"Ada"_s}},
                      .deal = {QuestionOrder::AsWritten, OptionOrder::AsWritten},
                      .seed = 1},
                     mode);
        QTRY_VERIFY(m_show->session());
        type("\n");
    }

    int right() const { return *m_show->session()->game().turn().question.answer; }

    /// The first so many phones are right, and the others choose the option after it.
    void vote(size_t rightOnes)
    {
        for (size_t index = 0; index < m_phones.size(); ++index) {
            QTRY_VERIFY(m_phones[index]->screen("text") == m_show->session()->game().turn().question.prompt);
            QVERIFY(m_phones[index]->vote((right() + (index < rightOnes ? 0 : 1)) % 4));
        }
    }

private Q_SLOTS:
    void init() { m_show = std::make_unique<ShowFixture>(); }

    void cleanup()
    {
        m_phones.clear();
        m_show.reset();
    }

    void aFamilyGameHasNoClassroom()
    {
        m_show->start("classic");
        QVERIFY(!m_show->window()->desk());
    }

    void thirtyPhonesPlayFromJoiningToTheReport()
    {
        join(30);
        QTRY_VERIFY(m_show->shows("30 pupils"));
        start(ClassMode::Everyone);
        for (const size_t rightOnes : {30, 24, 3, 27, 12, 30, 21}) {
            vote(rightOnes);
            type("\n");
            QVERIFY(m_show->shows(QByteArray::number(rightOnes * 100 / 30) + "% were right"));
            QVERIFY(!m_show->shows("Pupil 30"));
            type("\n");
        }
        QVERIFY(m_phones.front()->sees("end") && m_phones.back()->sees("end"));
        QTRY_COMPARE(m_phones.front()->you("score").toString(), u"CA$100,000"_s);
        QTRY_COMPARE(m_phones.back()->you("score").toString(), u"CA$500"_s);
        QVERIFY(!QFile::exists(m_show->path("hof-sprint.txt")));

        m_show->click("report");
        ReportWindow &report = *desk().reportWindow();
        auto *playMissed = report.findChild<QAbstractButton *>(u"playMissed"_s);
        QTRY_VERIFY(playMissed->isEnabled());
        report.exportTo(ReportFormat::PupilsCsv, m_show->path("report.csv"));
        QTRY_VERIFY(readFile(m_show->path("report.csv")).contains("Pupil 30"));
        QTRY_VERIFY(playMissed->isEnabled());
        playMissed->click();
        QTRY_VERIFY(m_show->session() && m_show->session()->game().rules().ladder.height() == 2);
    }

    void phonesRejoinWithTheirScoreAfterACrash()
    {
        join(2);
        start(ClassMode::Everyone);
        vote(1);
        type("\n\n");
        QVERIFY(m_phones[0]->sees("open") && m_phones[0]->vote(right()));
        QTRY_COMPARE(stored().rounds.last().answers.size(), 1);
        m_show->restart();
        m_show->window()->resumeGame();
        QCOMPARE(m_phones[0]->rejoin(), QString());
        QCOMPARE(m_phones[0]->you("score").toString(), u"CA$100"_s);
        QCOMPARE(m_phones[0]->you("vote").toInt(), right());
        QCOMPARE(m_phones[1]->rejoin(), QString());
        QVERIFY(m_phones[1]->vote(right()));
    }

    void askTheAudienceTakesPhonesAndHands()
    {
        join(3);
        start(ClassMode::HotSeat, "classic");
        type("2");
        vote(2);
        desk().hostWindow().findChild<QSpinBox *>(u"handsC"_s)->setValue(5);
        m_show->now += 60s;
        type("\n");
        QCOMPARE(m_show->session()->game().turn().audience->percentages, QList({25, 13, 62, 0}));
        QVERIFY(m_show->shows("The class says") && m_phones[0]->sees("closed"));
        QCOMPARE(m_show->session()->timeLeft(), 15s);
    }

    void theFirstRightAnswerTakesTheHotSeat()
    {
        join(3);
        start(ClassMode::FastestFinger, "classic");
        QVERIFY(m_phones[0]->vote((right() + 1) % 4) && m_phones[2]->vote(right())
                && m_phones[1]->vote(right()));
        type("\n");
        QVERIFY(m_show->shows("Pupil 03 takes the hot seat"));
        type("\n");
        QTRY_VERIFY(m_show->shows("Welcome, Pupil 03"));
        QCOMPARE(m_show->window()->host().plan().spentQuestions.size(), 1);
    }

    void teamsPlayByKeyWithoutPhones()
    {
        m_show->click("classroom");
        m_show->click("classList");
        visible<QPlainTextEdit>(dialog(), "names")->setPlainText(u"Ann\n<img src=x>\n=1+1\nDee"_s);
        visible<QSpinBox>(dialog(), "teams")->setValue(2);
        qobject_cast<QDialog *>(dialog())->accept();
        QTRY_VERIFY(m_show->shows("Team 2: "));
        QVERIFY(!desk().lobby().room().isListening());
        m_show->window()->activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), m_show->window());
        start(ClassMode::Everyone);
        QTest::keyClicks(desk().hostWindow().findChild<QTableView *>(), u"ba"_s);
        host("goOn");
        QVERIFY(m_show->shows("Team 2: CA$100") && !m_show->shows("Team 1"));
    }

    void theHostUndoesReplacesAndAddsTime()
    {
        join(0);
        start(ClassMode::HotSeat, "classic");
        host("replace");
        QVERIFY(m_show->shows("What is 16 plus 100?"));
        host("moreTime");
        QCOMPARE(m_show->session()->timeLeft(), 30s);
        QVERIFY(!desk().hostWindow().findChild<QAbstractButton *>(u"showAnswer"_s)->isEnabled());
        QVERIFY(!desk().hostWindow().findChild<QPlainTextEdit *>()->toPlainText().contains(u"The answer"));

        const QByteArray full = QByteArray("50 Old\n").repeated(9) + "40 Last\n";
        writeFile(m_show->path("hof-classic.txt"), full);
        QTest::keyClicks(desk().hostWindow().findChild<QTableView *>(), u"d"_s);
        type("\n\nw\n");
        QVERIFY(readFile(m_show->path("hof-classic.txt")).startsWith("100 Ada\n"));
        host("undo");
        QCOMPARE(readFile(m_show->path("hof-classic.txt")), full);
        m_show->restart();
        m_show->window()->resumeGame();
        type("b\n\nw\n");
        QCOMPARE(readFile(m_show->path("hof-classic.txt")), "200 Ada\n" + full.chopped(8));
    }

    void undoingARevealReplaysTheScores()
    {
        join(2);
        start(ClassMode::Everyone);
        QVERIFY(m_phones[0]->vote(right()));
        type("\n");
        QTRY_COMPARE(m_phones[0]->you("score").toString(), u"CA$100"_s);
        host("undo");
        QTRY_COMPARE(m_phones[0]->you("score").toString(), u"CA$0"_s);
        QVERIFY(m_phones[1]->vote(right()));
        type("\n");
        QCOMPARE(figuresOf(stored().rounds.first()).right, 2);
    }

    void percentagesSumToAHundredAndTheBottomIsNeverShown()
    {
        Chance chance(2);
        for (int round = 0; round < 200; ++round) {
            const QList<int> counts{1 + chance.below(30), chance.below(30), 0, chance.below(3)};
            const QList<int> percentages = asPercentages(counts);
            QCOMPARE(std::accumulate(percentages.begin(), percentages.end(), 0), 100);
            QCOMPARE(percentages[2], 0);
        }
        QCOMPARE(topFive({{1, {}, 3}, {2, {}, 1}, {3, {}, 1}}).size(), 1);
    }
};

QTEST_MAIN(LessonTest)
#include "lessontest.moc"
