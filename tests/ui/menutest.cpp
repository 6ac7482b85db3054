#include "showfixture.h"

#include "play/rankingmodel.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>

using namespace hotseat;
using namespace hotseat::test;
using namespace Qt::StringLiterals;

class MenuTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { installTranslations(); }

    void aFirstTimePlayerTypesANameAndPlays()
    {
        ShowFixture show;
        type("\n\n");
        QTRY_VERIFY(show.shows("ready to play"));
        QVERIFY(show.shows("Type a name first."));
        type("Ada\n");
        QTRY_VERIFY(show.shows("Welcome, Ada!"));
        type("\n");
        QVERIFY(show.shows("Question 1 of 15"));
    }

    void theLastChoiceIsRemembered()
    {
        ShowFixture show;
        type("\nAda");
        show.click("addPlayer");
        type("Bo");
        QTest::mouseClick(visible(show.window(), "cards")->findChildren<QAbstractButton *>()[2],
                          Qt::LeftButton);
        QCOMPARE(visible<QComboBox>(show.window(), "bank")->currentText(), u"Canada"_s);
        show.click("start");
        QTRY_VERIFY(show.session());

        show.restart();
        show.click("newGame");
        QCOMPARE(visible<QComboBox>(show.window(), "bank")->currentText(), u"Canada"_s);
        show.click("start");
        QTRY_VERIFY(show.session());
        QCOMPARE(show.session()->game().rules().id, u"sprint"_s);
        QCOMPARE(show.session()->game().players().last().name, u"Bo"_s);
    }

    void theClockCanBeSwitchedOff()
    {
        ShowFixture show;
        type("\nAda");
        show.click("clock");
        show.click("start");
        QTRY_VERIFY(show.session());
        type("\n");
        QCOMPARE(show.session()->timeLeft(), std::nullopt);
    }

    void aShortBankPlaysOnAShortenedLadder()
    {
        ShowFixture show;
        show.start("classic", sums(2));
        QVERIFY(show.shows("1 player needs 15 questions; this bank has 2."));
        QVERIFY(show.shows("Play with these 2"));
        type("\n\na\n\nb\n\n");
        QVERIFY(show.shows("Ada wins $200"));
        QVERIFY(!QFile::exists(show.path("hof-classic.txt")));
    }

    void theScoreboardHighlightsAndRemovesTheNewEntry()
    {
        ShowFixture show;
        writeFile(show.path("hof-sprint.txt"), "100 Ada\nnonsense\n500 Bo\n");
        show.start("sprint");
        type("\na\n\na\n\n");
        new QAbstractItemModelTester(visible<QListView>(show.window(), "review")->model(), show.window());
        type("\n");
        auto *view = visible<QListView>(show.window(), "entries");
        const QAbstractItemModelTester tester(view->model());
        QList<bool> highlights;
        for (int row = 0; row < view->model()->rowCount(); ++row)
            highlights.append(view->model()->index(row, 0).data(RankingModel::HighlightRole).toBool());
        QCOMPARE(highlights, QList({false, false, true}));
        QVERIFY(show.shows("hof-sprint.txt, line 4: “nonsense”"));

        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualRect(view->model()->index(0, 0)).center());
        show.click("remove");
        type("\n");
        QCOMPARE(readFile(show.path("hof-sprint.txt")), "100 Ada\n100 Ada\nnonsense\n");
        show.click("clear");
        type("\t\n");
        QCOMPARE(readFile(show.path("hof-sprint.txt")), "nonsense\n");
    }

    void aResultThatCannotBeSavedCanBeTriedAgain()
    {
        ShowFixture show;
        QVERIFY(QDir().mkpath(show.path("hof-sprint.txt")));
        show.start("sprint");
        type("\na\n\na\n\n");
        QVERIFY(show.shows("The result was not entered"));
        QVERIFY(QDir().rmdir(show.path("hof-sprint.txt")));
        type("\n");
        QCOMPARE(readFile(show.path("hof-sprint.txt")), "100 Ada\n");
    }
};

QTEST_MAIN(MenuTest)
#include "menutest.moc"
