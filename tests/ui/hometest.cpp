#include "lessonfixture.h"

#include "storage/quizzes/quizbook.h"
#include "support/suite.h"
#include "ui/editor/editorwindow.h"
#include "ui/home/homewindow.h"

#include <QMessageBox>

using namespace hotseat;
using namespace hotseat::test;
using namespace Qt::StringLiterals;

/// The teacher's home, and the ways from it into a lesson and back.
class HomeTest : public QObject
{
    Q_OBJECT

    static HomeWindow *openHome(const ShowFixture &show)
    {
        show.click("classroom");
        HomeWindow *home = show.windows().home();
        if (!QTest::qWaitFor([home] { return visible(home, "start")->isEnabled(); }))
            qFatal("The home did not load");
        return home;
    }

    static void click(const QWidget *parent, const char *name)
    {
        visible<QAbstractButton>(parent, name)->click();
    }

    static void answer(const QWidget *parent, QStringView label)
    {
        for (QAbstractButton *button : parent->findChildren<QAbstractButton *>()) {
            if (qobject_cast<QMessageBox *>(button->window()) && button->isVisible()
                && button->text() == label)
                return button->click();
        }
        QFAIL("No such answer is offered");
    }

    static void keepQuiz(const ShowFixture &show, const QString &name, int questions)
    {
        QVERIFY(QuizBook(show.folder()).put({.name = name, .questions = sums(questions).questions}));
    }

    static void playFromLobby(const LessonFixture &show)
    {
        show.backToStage();
        show.click("everyone");
        QTRY_VERIFY(show.game() && show.game()->session().spotlight());
    }

private Q_SLOTS:
    void settingsLeadToTheData()
    {
        const ShowFixture show;
        QDir().mkpath(show.folder().file(u"replaced/20300101T000000.000Z"_s));
        show.click("settings");
        show.click("yourData");
        const HomeWindow *home = show.windows().home();
        QVERIFY(shows(home, "--data-dir") && shows(home, "From before a restore"));
        std::optional<DataChange> change;
        connect(&show.windows(), &Windows::dataChangeChosen,
                [&change](const DataChange &chosen) { change = chosen; });
        click(home, "putBack");
        answer(home, u"Restore");
        QTRY_VERIFY(change);
        QVERIFY(change->kind == DataChange::Kind::Restore && change->path.endsWith(u"000Z"));
    }

    void changingTheDataAsksAboutAnswersThatAreNotSaved()
    {
        LessonFixture show;
        QDir().mkpath(show.folder().file(u"replaced/20300101T000000.000Z"_s));
        show.open(1);
        show.play(ClassMode::Everyone);
        show.flaky.isFailing = true;
        QVERIFY(!show.phones[0].vote(0));
        show.window()->showMenu();
        show.windows().showData(QString());
        const HomeWindow *home = show.windows().home();
        bool isChosen = false;
        connect(&show.windows(), &Windows::dataChangeChosen, [&isChosen] { isChosen = true; });
        click(home, "putBack");
        answer(home, u"Restore");
        QTRY_VERIFY(shows(home, "not being saved"));
        QVERIFY(!isChosen);
        answer(home, u"Go on without them");
        QTRY_VERIFY(isChosen);
    }

    void aNewTeacherIsShownTheWay()
    {
        const ShowFixture show;
        HomeWindow *home = openHome(show);
        QVERIFY(shows(home, "Three steps") && shows(home, "No lessons yet"));
        QVERIFY(!show.window()->isVisible());
        click(home, "classStep");
        QTRY_VERIFY(shows(home, "No classes yet"));

        click(home, "questions");
        QVERIFY(!home->isVisible());
        QTRY_VERIFY(!show.windows().editor() || show.windows().editor()->close());
        QVERIFY(home->isVisible() && !show.window()->isVisible());
        click(home, "backToMenu");
        QVERIFY(show.shows("New game"));
    }

    void theLastQuizAndClassAreThreeClicksAway()
    {
        LessonFixture show;
        keepQuiz(show, u"Fractions"_s, 3);
        QVERIFY(ClassBook(show.folder()).add(u"7A"_s, {u"Cy"_s}));
        QVERIFY(ClassBook(show.folder()).add(u"7B"_s, {u"Ada"_s, u"Ben"_s}));
        HomeWindow *home = openHome(show);
        QVERIFY(!shows(home, "Three steps"));
        visible<QComboBox>(home, "classList")->setCurrentText(u"7B"_s);
        click(home, "start");
        playFromLobby(show);
        type("a\n\n");
        show.window()->showMenu();
        show.click("end");
        type("\n");
        QTRY_VERIFY(home->isVisible() && shows(home, "Play again"));
        QVERIFY(shows(home, "7B") && !show.window()->isVisible());

        keepQuiz(show, u"A newer one"_s, 5);
        show.restart();
        click(openHome(show), "start");
        playFromLobby(show);
        const GameSetup &setup = show.game()->log()->setup();
        QCOMPARE(setup.info.title, u"Fractions");
        QCOMPARE(setup.info.className, u"7B");
        QCOMPARE(setup.rules.ladder.height(), 3);
        QCOMPARE(show.quiz().participants().size(), 2);
        QVERIFY(!show.attendance().phones().isListening());
    }

    void theStartPageKeepsAChoiceButNeverStartsAStaleOne()
    {
        const LessonFixture show;
        keepQuiz(show, u"Fractions"_s, 3);
        QVERIFY(ClassBook(show.folder()).add(u"7A"_s, {u"Cy"_s}));
        HomeWindow *home = openHome(show);
        auto *classes = visible<QComboBox>(home, "classList");
        QTest::keyClick(classes, Qt::Key_Down);
        click(home, "quizzesTab");
        QTRY_VERIFY(shows(home, "Homework…"));
        auto *name = visible<QLineEdit>(home, "name");
        name->selectAll();
        QTest::keyClicks(name, u"Halves"_s);
        click(home, "playQuiz");
        QVERIFY(!visible(home, "start")->isEnabled());
        QTRY_VERIFY(visible(home, "start")->isEnabled());
        QVERIFY(visible<QComboBox>(home, "quiz")->currentText().startsWith(u"Halves"));
        QCOMPARE(classes->currentText(), u"Whoever joins");
    }

    void aClassThatWasCutOffComesBackAsItsListIsNow()
    {
        LessonFixture show;
        const ClassBook book(show.folder());
        const ClassList list = *book.add(u"7B"_s, {u"Ada"_s});
        show.window()->beginLesson({.list = list});
        show.play(ClassMode::Everyone);
        show.restart();
        QVERIFY(book.change([&list](Classes &classes) { return classes.addPupils(list.id, {u"Ben"_s}); }));
        click(openHome(show), "start");
        QTRY_VERIFY(show.shows("Ada") && show.shows("Ben"));
    }

    void theLobbyOffersAnotherQuiz()
    {
        const LessonFixture show;
        keepQuiz(show, u"Fractions"_s, 3);
        keepQuiz(show, u"Angles"_s, 4);
        show.window()->beginLesson({});
        QTRY_VERIFY(show.window()->findChild<QComboBox *>(u"quiz"_s)->isVisible());
        visible<QComboBox>(show.window(), "quiz")->setCurrentText(u"Angles"_s);
        playFromLobby(show);
        QCOMPARE(show.game()->log()->setup().info.title, u"Angles");
    }
};

HOTSEAT_SUITE(HomeTest, QApplication)
#include "hometest.moc"
