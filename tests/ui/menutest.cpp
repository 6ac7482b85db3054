#include "showfixture.h"

#include "play/rankingmodel.h"
#include "storage/playerbook.h"
#include "support/suite.h"
#include "ui/desk/deskstyle.h"
#include "ui/look/windowsize.h"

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
        type("\n");
        QTRY_VERIFY(show.shows("ready to play"));
        type("Ada\n");
        QTRY_VERIFY(show.shows("Welcome, Ada!"));
        type("\n");
        QVERIFY(show.shows("Question 1 of 15"));
    }

    void theMouseAloneStartsAGame()
    {
        const ShowFixture show;
        show.click("newGame");
        show.click("addPlayer");
        show.click("start");
        QTRY_VERIFY(show.shows("Welcome, Player 1 and Player 2!"));
    }

    void enterStartsAfterAClickOnASwitch()
    {
        const ShowFixture show;
        show.click("newGame");
        show.click("clock");
        type("\n");
        QTRY_VERIFY(show.shows("Welcome, Player 1!"));
        QVERIFY(!show.session()->game().players().first().hasClock);
    }

    void theLastChoiceIsRemembered()
    {
        ShowFixture show;
        type("\nAda");
        show.click("addPlayer");
        type("Bo");
        show.click("sprint");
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

    void theQuestionsFollowThePlayersLanguage()
    {
        const ShowFixture show;
        // Only the locale changes, so that the page's words stay English.
        QLocale::setDefault(QLocale(QLocale::German));
        show.click("newGame");
        const auto *bank = visible<QComboBox>(show.window(), "bank");
        QCOMPARE(bank->currentText(), u"Allgemeinwissen"_s);
        QCOMPARE(bank->currentIndex(), 0);
        QTRY_VERIFY(show.shows("ready to play"));
        QVERIFY(!show.shows("not in your language"));

        show.click("sprint");
        QCOMPARE(bank->currentText(), u"Canada"_s);
        QTRY_VERIFY(show.shows("not in your language"));
        show.click("classic");
        QCOMPARE(bank->currentText(), u"Allgemeinwissen"_s);
    }

    void aBankThatNeedsSoundSaysSoWhileItIsOff()
    {
        ShowFixture show;
        const auto warns = [&show](const QString &bank, const char *ready) {
            show.window()->showNewGame({}, BankSource::fromKey(bank, BankSource::builtIn()));
            return QTest::qWaitFor([&] { return show.shows(ready); }) ? int(show.shows("need sound")) : -1;
        };
        show.settings().set(setting::mute, true);
        QCOMPARE(warns(u"en/tunes"_s, "45 questions, ready"), 1);
        QCOMPARE(warns(u"en/pictures"_s, "90 questions, ready"), 0);
        show.settings().set(setting::mute, false);
        QCOMPARE(warns(u"en/tunes"_s, "45 questions, ready"), 0);
        show.settings().set(setting::volume, 0);
        QCOMPARE(warns(u"en/tunes"_s, "45 questions, ready"), 1);
    }

    void theBankFollowsAChangeOfLanguageButNotAgainstAChoice()
    {
        ShowFixture show;
        show.settings().set(setting::lastBank, u"en/general"_s);
        QLocale::setDefault(QLocale(QLocale::French));
        show.click("newGame");
        auto *bank = visible<QComboBox>(show.window(), "bank");
        QCOMPARE(bank->currentData(), u"fr/general"_s);
        bank->setCurrentIndex(bank->findData(u"es/general"_s));
        show.click("start");
        QTRY_VERIFY(show.shows("not in your language") && show.session());

        show.restart();
        show.click("newGame");
        QCOMPARE(visible<QComboBox>(show.window(), "bank")->currentData(), u"es/general"_s);
    }

    void topicsAreCheckedRememberedAndKeptByAResumeAndARematch()
    {
        ShowFixture show;
        Bank bank = sums(40);
        for (int position = 0; position < bank.questions.size(); ++position)
            bank.questions[position].category = u"Topic %1"_s.arg(position % 4);
        writeFile(show.path("bank.json"), *writeBank(bank, u"json"_s));
        show.window()->showNewGame({}, BankSource::file(show.path("bank.json")));
        QTRY_VERIFY(show.shows("40 questions, ready"));
        show.click("chooseTopics");
        const auto topics = show.window()->findChildren<QAbstractButton *>(u"topic"_s);
        QCOMPARE(topics.size(), 4);
        topics[1]->click();
        QVERIFY(show.shows("needs 15 questions; these topics have 10"));
        topics[3]->click();
        QVERIFY(show.shows("20 questions, ready"));
        press(Qt::Key_Escape);
        show.click("start");
        const auto dealt = [&show] {
            QSet<QString> categories;
            const Deck deck = show.window()->context().games().read(show.game()->log()->id())->deck;
            for (const Question &question : deck.piles.first())
                categories.insert(question.category);
            return categories;
        };
        QTRY_VERIFY(show.session());
        type("\n");
        QVERIFY(!show.game()->log()->writer().flush());
        QCOMPARE(dealt(), QSet({u"Topic 1"_s, u"Topic 3"_s}));

        show.restart();
        show.click("newGame");
        QVERIFY(show.shows("Topic 1 and Topic 3"));
        show.window()->runner().resumeAtOnce();
        show.window()->runner().playAgain();
        QTRY_COMPARE(show.session()->phase(), Phase::Welcome);
        QVERIFY(!show.game()->log()->writer().flush());
        QCOMPARE(dealt(), QSet({u"Topic 1"_s, u"Topic 3"_s}));
    }

    void theDailyLadderCountsOnceADayAndKeepsAStreak()
    {
        ShowFixture show;
        const auto card = [&show] { return visible(show.window(), "daily")->accessibleDescription(); };
        const auto question = [&show] { return show.session()->game().turn().question; };
        const auto answer = [&](int offBy) {
            show.session()->select((*question().answer + offBy) % 4);
            type("\n\n");
        };
        QVERIFY(card().contains(u"1 March") && card().contains(u"Start a streak"));
        type("d");
        QTRY_VERIFY(show.session());
        type("\n");
        const Question first = question();
        for (int rung = 1; rung <= 5; ++rung)
            answer(0);

        show.restart();
        QVERIFY(card().contains(u"Under way"));
        show.click("daily");
        QTRY_VERIFY(show.shows("Question 6 of 15"));
        answer(1);
        QVERIFY(show.shows("1 day"));
        show.click("playAgain");
        QTRY_VERIFY(show.shows("Daily ladder: practice"));
        type("\n");
        QCOMPARE(question(), first);
        answer(1);
        QVERIFY(show.shows("only the day’s first try counts"));
        show.window()->showMenu();
        QVERIFY(card().contains(u"$1,000\n5 of 15 right") && card().contains(u"1 day"));
        QVERIFY(!QFile::exists(show.path("hof-classic.txt")));

        show.today = show.today.addDays(1);
        show.restart();
        QVERIFY(card().contains(u"Ready for you") && card().contains(u"1 day"));
        type("d");
        QTRY_VERIFY(show.session());
        type("\n");
        QVERIFY(question().id != first.id);
        show.restart();
        QVERIFY(card().contains(u"2 day"));
        show.today = show.today.addDays(2);
        show.restart();
        QVERIFY(card().contains(u"Start a streak"));
    }

    void aRematchAvoidsWhatTheOtherPlayerWasAsked()
    {
        ShowFixture show;
        show.window()->setOverrides({}, std::nullopt);
        show.start("marathon", sums(56), players(2));
        QSet<QString> asked;
        for (int game = 0; game < 2; ++game) {
            QTRY_COMPARE(show.session()->phase(), Phase::Welcome);
            type("\n");
            for (int turn = 0; turn < 28; ++turn) {
                asked.insert(show.session()->game().turn().question.id);
                type("a\n\n");
            }
            show.click("playAgain");
        }
        QCOMPARE(asked.size(), 56);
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
        QCOMPARE(view->model()->index(2, RankingModel::NoteColumn).data(), u"New: bank.json"_s);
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

    void aPickedAvatarIsRememberedAndRStartsTheRematch()
    {
        ShowFixture show;
        const Avatar picked = defaultAvatar(QStringLiteral("Ada")).withFigureMoved(2).withColourMoved(-1);
        show.click("newGame");
        type("Ada");
        show.click("avatar");
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Up, Qt::Key_Return})
            press(key);
        show.click("start");
        QTRY_VERIFY(show.session());
        const QString welcome = visible<QLabel>(show.window(), "caption")->text();
        type("\nw\n\n");
        QVERIFY(visible(show.window(), "honours")->accessibleDescription().contains(u"New badge: Debut"));
        QCOMPARE(PlayerBook(show.folder()).avatarFor(QStringLiteral("ada")), picked);

        type("r");
        QTRY_VERIFY(show.session() && show.session()->phase() == Phase::Welcome);
        QCOMPARE(show.session()->game().players().first().avatar, picked);
        const QString again = visible<QLabel>(show.window(), "caption")->text();
        QVERIFY(again != welcome);

        type("\n");
        const QList<int> heard = show.game()->linesHeard();
        show.restart();
        show.click("resume");
        QTRY_VERIFY(show.session());
        QCOMPARE(show.game()->linesHeard(), heard);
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

    // It comes last, because the style stays.
    void ownRulesFitASmallScreen()
    {
        DeskStyle::install();
        const ShowFixture show;
        show.click("newGame");
        show.click("ownRules");
        QVERIFY((dialog()->minimumSizeHint() + windowFrame).height() <= 600);
    }
};

HOTSEAT_SUITE(MenuTest, QApplication)
#include "menutest.moc"
