#include "showfixture.h"

#include "editing/bankhealth.h"
#include "editing/formulacheck.h"
#include "editing/paper.h"
#include "support/libraries.h"
#include "support/suite.h"
#include "teaching/lessonplans.h"
#include "typeset/typesetter.h"
#include "ui/editor/editorwindow.h"
#include "ui/editor/fileactions.h"
#include "ui/editor/pagepreview.h"
#include "ui/editor/printdialog.h"
#include "ui/editor/questionlist.h"
#include "ui/quizzes/quizzespage.h"

#include <QAbstractItemModelTester>
#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QMimeData>
#include <QTableView>
#include <QThreadPool>

using namespace hotseat;
using namespace hotseat::test;
using namespace Qt::StringLiterals;

class EditorTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<ShowFixture> m_show;

    EditorWindow *editor() const { return m_show->windows().editor(); }
    QString libraryPath() const { return Library::pathIn(m_show->folder()); }
    /// As another program would find it, with no save in between.
    QList<Question> stored() const
    {
        return Library::open(libraryPath())->load(editor()->document().record().key)->questions;
    }
    QAbstractItemModel *table() const { return editor()->findChild<QTableView *>(u"table"_s)->model(); }
    QString cell(int row, int column) const { return table()->index(row, column).data().toString(); }
    QString prompt() const { return visible(editor(), "prompt")->property("plainText").toString(); }
    QWidget *options() const { return visible(visible(editor(), "fields"), "options"); }
    void trigger(const char *action) const
    {
        auto *wanted = editor()->findChild<QAction *>(QLatin1StringView(action));
        QTRY_VERIFY(wanted->isEnabled() && editor()->findChild<QWidget *>(u"banks"_s)->isEnabled());
        wanted->trigger();
    }

    void choose(const char *label)
    {
        const QList<QPushButton *> buttons = dialog()->findChildren<QPushButton *>();
        const auto button = std::ranges::find(buttons, QString::fromUtf8(label),
                                              [](auto *each) { return each->text().remove(u'&'); });
        QVERIFY(button != buttons.end());
        QTRY_VERIFY((*button)->isEnabled());
        QTest::mouseClick(*button, Qt::LeftButton);
        focusEditor();
    }

    void focusEditor() const
    {
        editor()->activateWindow();
        QCoreApplication::processEvents();
    }

    void openEditor()
    {
        m_show->click("manageQuestions");
        QVERIFY(QTest::qWaitForWindowActive(editor()));
        for (const auto *view : editor()->findChildren<QAbstractItemView *>())
            new QAbstractItemModelTester(view->model(), view->model());
    }

    void drop(const char *name, const QByteArray &bytes) const
    {
        writeFile(m_show->path(name), bytes);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(m_show->path(name))});
        QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent dropped({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(editor(), &enter);
        QApplication::sendEvent(editor(), &dropped);
    }

    void import(const Bank &bank, const char *format = "json")
    {
        openEditor();
        drop("bank", *writeBank(bank, QLatin1StringView(format)));
        choose("Import");
        QTRY_COMPARE(table()->rowCount(), bank.questions.size());
        QTRY_VERIFY(editor()->document().searchIndex());
    }

private Q_SLOTS:
    void init() { m_show = std::make_unique<ShowFixture>(); }

    void cleanup()
    {
        QThreadPool::globalInstance()->waitForDone();
        m_show.reset();
    }

    void twentyQuestionsNeedNoMouse()
    {
        openEditor();
        press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        dialog();
        type("Sums\n");
        focusEditor();
        QTRY_COMPARE(table()->rowCount(), 1);
        for (int number = 1; number <= 20; ++number) {
            type(u"Double %1?\n1\n*%2\n3\n5\n"_s.arg(number).arg(2 * number).toLatin1());
        }
        QTRY_COMPARE(stored().size(), 21);
        const QList<Question> questions = stored();
        QCOMPARE(questions[19].prompt, u"Double 20?"_s);
        QCOMPARE(plainTexts(questions[19].options), QStringList({u"1"_s, u"40"_s, u"3"_s, u"5"_s}));
        QCOMPARE(questions[19].answer, 1);
        QCOMPARE(questions[19].number, 20);
        QVERIFY(shows(editor(), "1 question to fix"));
        editor()->findChild<QTableView *>(u"table"_s)->selectRow(0);
        QTRY_COMPARE(stored().size(), 20);
        QTRY_VERIFY(shows(editor(), "Nothing to fix"));
    }

    void aPartySharesTheQuestionsThatOtherGamesDivide()
    {
        import(sums(30));
        const QWidget *verdicts = visible(editor(), "verdicts");
        QTRY_VERIFY(verdicts->property("plainText").toString().contains(u"Classic: up to 2 player"));
        QVERIFY(verdicts->property("plainText").toString().contains(u"Party: up to 12 player"));
    }

    void everythingCanBeUndoneAnImportIncluded()
    {
        import(sums(60));
        const QList<Question> before = stored();
        visible(editor(), "prompt")->setFocus();
        type("Quick: ");
        QTRY_COMPARE(cell(0, 1), u"Quick: What is 1 plus 100?"_s);
        trigger("duplicate");
        trigger("moveDown");
        QTRY_COMPARE(QStringList({cell(0, 0), cell(1, 0), cell(2, 0)}).join(u' '), u"1 2 61"_s);
        visible(editor(), "table")->setFocus();
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_Delete);
        QTRY_COMPARE(table()->rowCount(), 0);
        trigger("undo");
        QTRY_COMPARE(table()->rowCount(), 61);
        QTRY_VERIFY(editor()->document().searchIndex());
        trigger("undo");
        trigger("undo");
        QTRY_COMPARE(table()->rowCount(), 60);
        press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY(stored() == before);
        trigger("undo");
        QTRY_VERIFY(shows(editor(), "Bring your own questions"));
        trigger("redo");
        QTRY_COMPARE(table()->rowCount(), 60);
    }

    void kindsAndEmphasisAreStoredListedAndUndone()
    {
        import(sums(14));
        const Question before = stored().first();
        auto *list = visible<QTableView>(editor(), "table");
        QVERIFY(list->isColumnHidden(QuestionTableModel::KindColumn));
        visible(editor(), "prompt")->setFocus();
        press(Qt::Key_I, Qt::ControlModifier);
        type("Now");
        QTRY_COMPARE(stored().first().prompt.markup(), u"<i>Now</i>What is 1 plus 100?"_s);
        visible(editor(), "kind")->setFocus();
        type("n");
        QTRY_COMPARE(stored().first().value, 101);
        QTRY_COMPARE(cell(0, QuestionTableModel::KindColumn), u"Number"_s);
        QCOMPARE(cell(0, QuestionTableModel::AnswerColumn), u"101"_s);
        QVERIFY(!list->isColumnHidden(QuestionTableModel::KindColumn));
        QVERIFY(visible(editor(), "verdicts")->property("plainText").toString().contains(u"with all kinds"));

        press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY(stored().first().options == before.options);
        QCOMPARE(visible(options(), "optionA")->property("plainText").toString(), u"101"_s);
        press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY(stored().first() == before);
    }

    void theFormFollowsASearchAtAPauseOrWhenItIsLeft()
    {
        Bank bank = sums(30);
        bank.questions[26].explanation = u"Zebra"_s;
        bank.questions[27].explanation = u"Yak"_s;
        import(bank);
        const auto shown = [this] { return visible(editor(), "prompt")->property("plainText").toString(); };
        press(Qt::Key_F, Qt::ControlModifier);
        type("zebra");
        QTRY_COMPARE(shown(), u"What is 27 plus 100?"_s);
        press(Qt::Key_F, Qt::ControlModifier);
        type("yak");
        QTRY_COMPARE(cell(0, 1), u"What is 28 plus 100?"_s);
        type("\n");
        QCOMPARE(shown(), u"What is 28 plus 100?"_s);
    }

    void findsFiltersSortsAndSetsManyAtOnce()
    {
        Bank bank = sums(30);
        bank.questions[24].answer.reset();
        bank.questions[2].explanation = bank.questions[11].explanation = u"Count on your fingers."_s;
        import(bank);
        press(Qt::Key_F, Qt::ControlModifier);
        type("FINGER count");
        QTRY_COMPARE(table()->rowCount(), 2);
        type("\n");
        press(Qt::Key_A, Qt::ControlModifier);
        trigger("setCategory");
        dialog();
        type("Twos\n");
        focusEditor();
        QTRY_COMPARE(stored()[11].category, u"Twos"_s);
        QCOMPARE(stored()[4].category, QString());

        trigger("goTo");
        dialog();
        type("7\n");
        focusEditor();
        QCOMPARE(visible(editor(), "prompt")->property("plainText").toString(), u"What is 7 plus 100?"_s);

        auto *flaws = visible<QTableView>(editor(), "flaws");
        QTest::mouseClick(flaws->viewport(), Qt::LeftButton, {}, {5, 5});
        QVERIFY(shows(editor(), "mark the right option"));
        press(Qt::Key_1, Qt::ControlModifier);
        QTRY_VERIFY(shows(editor(), "Nothing to fix"));

        visible<QTableView>(editor(), "table")
            ->sortByColumn(QuestionTableModel::PromptColumn, Qt::DescendingOrder);
        QTRY_COMPARE(cell(0, 0), u"30"_s);
    }

    void aPastedPictureIsKeptAndTravelsWithTheBank()
    {
        import(sums(3));
        QImage red(40, 30, QImage::Format_RGB32);
        red.fill(Qt::red);
        QGuiApplication::clipboard()->setImage(red);
        visible(editor(), "prompt")->setFocus();
        press(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(QApplication::focusWidget()->objectName(), u"altText"_s);
        type("A red box");
        QTRY_COMPARE(stored().first().picture.altText, u"A red box"_s);
        editor()->files().exportTo(m_show->path("out.hotseat"), u"json"_s);
        QTRY_VERIFY(QFile::exists(m_show->path("out.hotseat")));
        const Picture picture = readBankFile(m_show->path("out.hotseat")).bank.questions.first().picture;
        QCOMPARE(picture.altText, u"A red box"_s);
        QCOMPARE(QImage::fromData(picture.file.load()).pixelColor(5, 5), QColor(Qt::red));

        editor()->files().exportTo(m_show->path("out.txt"), u"data-txt"_s);
        QVERIFY(shows(dialog(), "1 picture will be left out"));
        choose("Cancel");
        QVERIFY(!QFile::exists(m_show->path("out.txt")));
    }

    void savingADataTxtAsksWhenItChangedOnDisk()
    {
        import(sums(3), "data-txt");
        const QByteArray original = readFile(m_show->path("bank"));
        visible(editor(), "prompt")->setFocus();
        type("Now: ");
        QTRY_VERIFY(cell(0, 1).startsWith(u"Now: W"));
        press(Qt::Key_S, Qt::ControlModifier);
        const QByteArray edited = QByteArray(original).replace("What is 1 ", "Now: What is 1 ");
        QTRY_COMPARE(editor()->document().record().source.bytes, edited);
        QCOMPARE(readFile(m_show->path("bank")), edited);

        writeFile(m_show->path("bank"), "somebody else's");
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(shows(dialog(), "was changed by something else"));
        QCOMPARE(readFile(m_show->path("bank")), "somebody else's");
        choose("Replace them");
        QTRY_COMPARE(readFile(m_show->path("bank")), edited);
    }

    void thePreviewLetsTheTeacherSettleEncodingAndAnswers()
    {
        openEditor();
        drop("quiz.csv", "Question;A;B;C;D;Answer\n\xc4\xe0?;w;x;y;z;1\nTwo?;w;x;y;z;2\n");
        auto *answers = dialog()->findChild<QComboBox *>(u"answerStyle"_s);
        auto *encoding = dialog()->findChild<QComboBox *>(u"encoding"_s);
        QTRY_VERIFY(answers->isVisible());
        QCOMPARE(encoding->currentData().toString(), u"windows-1252"_s);
        QCOMPARE(answers->currentIndex(), -1);
        QTest::keyClicks(encoding, u"Cy"_s);
        QTest::keyClick(answers, Qt::Key_Down);
        QTest::keyClick(answers, Qt::Key_Down);
        QTest::keyClick(answers, Qt::Key_Down);
        choose("Import");
        QTRY_COMPARE(cell(0, 1), u"Да?"_s);
        QCOMPARE(cell(0, 2), u"x"_s);
    }

    void aRehearsalStartsAtTheQuestionAndLeavesNoTrace()
    {
        import(sums(2));
        visible<QTableView>(editor(), "table")->selectRow(1);
        press(Qt::Key_F5);
        QTRY_VERIFY(qobject_cast<ShowWindow *>(QApplication::activeWindow()));
        const QPointer rehearsal = qobject_cast<ShowWindow *>(QApplication::activeWindow());
        QTRY_VERIFY(shows(rehearsal, "Welcome"));
        for (const char *prompt : {"What is 2 plus", "What is 1 plus"}) {
            type("\n");
            QVERIFY(shows(rehearsal, prompt));
            type(optionLetter(*rehearsal->runner().game()->turns()->game().turn().question.answer)
                     .toLower()
                     .toLatin1()
                 + '\n');
        }
        type("\n");
        QVERIFY(shows(rehearsal, "wins $200"));
        press(Qt::Key_Escape);
        QTRY_VERIFY(!rehearsal);
        QCOMPARE(QDir(m_show->folder().path()).entryList({u"hof*"_s, u"*game*"_s, u"players*"_s}),
                 QStringList());
    }

    void ownBanksComeFirstAndTheArrowsPassOverHeadings()
    {
        import(sums(3));
        auto *banks = visible<QListView>(editor(), "banks");
        const QAbstractItemModelTester tester(banks->model());
        const auto line = [banks](int row) { return banks->model()->index(row, 0).data().toString(); };
        QCOMPARE(line(0), editor()->document().record().title);
        QCOMPARE(line(1), u"Built in");
        QCOMPARE(line(2), u"General knowledge");
        QCOMPARE(line(9), u"Other languages");
        QTest::keyClick(banks, Qt::Key_Down);
        QTRY_COMPARE(editor()->document().source()->key(), u"en/general");
    }

    void aBuiltInBankIsReadOnlyUntilCopied()
    {
        openEditor();
        editor()->openBank(*BankSource::fromKey(u"en/canada"_s, BankSource::builtIn()));
        QTRY_COMPARE(table()->rowCount(), 56);
        const QString first = cell(0, 1);
        visible(editor(), "prompt")->setFocus();
        type("x");
        QCOMPARE(cell(0, 1), first);
        QTest::mouseClick(visible(editor(), "makeCopy"), Qt::LeftButton);
        QTRY_VERIFY(editor()->document().isEditable());
        QCOMPARE(stored().size(), 56);
    }

    void aCopyOfABuiltInRoundKeepsItsMedia()
    {
        const BankSource tunes = *BankSource::fromKey(u"en/tunes"_s, BankSource::builtIn());
        openEditor();
        editor()->openBank(tunes);
        QTRY_COMPARE(table()->rowCount(), 47);
        QTest::mouseClick(visible(editor(), "makeCopy"), Qt::LeftButton);
        QTRY_VERIFY(editor()->document().isEditable());
        QCOMPARE(stored().size(), 47);
        for (const Question &question : stored())
            QVERIFY(question.sound.file.load().startsWith("OggS"));
    }

    void aDamagedLibraryIsExplainedAndCanBeRestored()
    {
        import(sums(3));
        editor()->close();
        QTRY_VERIFY(!editor());
        QThreadPool::globalInstance()->waitForDone();
        writeFile(libraryPath(), QByteArray(9000, '?'));
        openEditor();
        QVERIFY(shows(editor(), "is damaged"));
        QTest::mouseClick(visible(editor(), "faultRestore"), Qt::LeftButton);
        choose("Restore");
        QTRY_COMPARE(table()->rowCount(), 3);
        QCOMPARE(Library::open(libraryPath())->banks()->size(), 1);
    }

    void aStaleFormAsksBeforeItReplacesAnotherEditorsText()
    {
        import(sums(3));
        const Question before = stored().first();
        Question theirs = before;
        theirs.prompt = u"Theirs?"_s;
        theirs.explanation = u"Also theirs."_s;
        QVERIFY(Library::open(libraryPath())->apply({.bank = 1, .rewritten = {{1, before, theirs}}}));
        visible(editor(), "prompt")->setFocus();
        type("X");
        QVERIFY(shows(dialog(), "You typed:\nXWhat is 1 plus 100?"));
        QVERIFY(stored().first() == theirs);
        QTRY_COMPARE(prompt(), u"Theirs?"_s);
        choose("Save mine");
        QTRY_COMPARE(prompt(), u"XWhat is 1 plus 100?"_s);
        QCOMPARE(stored().first().explanation, u"Also theirs."_s);
    }

    void typingGoesOnWhileTheLibraryIsLocked()
    {
        import(sums(1));
        {
            const LibraryLock lock(libraryPath(), LibraryLock::Against::ReadingToo);
            visible(editor(), "prompt")->setFocus();
            type("Now: ");
            QCOMPARE(prompt(), u"Now: What is 1 plus 100?"_s);
            QTRY_VERIFY(shows(editor(), "will be saved as soon as it is free"));
            QVERIFY(!editor()->close());
            choose("Cancel");
            visible(options(), "optionD")->setFocus();
            type("\nNext?\n*yes\nno");
        }
        QTRY_COMPARE(plainTexts(stored().last().options), QStringList({u"yes"_s, u"no"_s}));
        QCOMPARE(stored().last().prompt, u"Next?"_s);
        QCOMPARE(stored().first().prompt, u"Now: What is 1 plus 100?"_s);
        QVERIFY(stored().first().options == sum(1).options);
        QVERIFY(!shows(editor(), "will be saved"));
    }

    void theEditorOpensOnceALockedLibraryIsFree()
    {
        QVERIFY(Library::with(libraryPath(), [](Library &library) { return Result(add(library, sums(3))); }));
        {
            const LibraryLock lock(libraryPath(), LibraryLock::Against::ReadingToo);
            openEditor();
            editor()->openBank(BankSource::inLibrary({.key = 1}));
            QVERIFY(shows(editor(), "opens as soon as it is free"));
            QVERIFY(!shows(editor(), "Restore a backup"));
        }
        QTRY_COMPARE(table()->rowCount(), 3);
    }

    void theFormStartsWithFourOptionsAndSaysWhenThereAreOverSix()
    {
        import(sums(1));
        QVERIFY(visible(options(), "optionD") && !options()->findChild<QWidget *>(u"optionE"_s));
        for (const char *option : {"five", "six", "seven"}) {
            QVERIFY(!shows(editor(), "The stage shows"));
            trigger("addOption");
            type(option);
        }
        QTRY_VERIFY(shows(editor(), "Of these 7, a game deals the right one and 5 wrong ones"));
    }

    void aFileThatIsOpenedTwiceIsImportedOnce()
    {
        writeFile(m_show->path("sums.hotseat"), *writeBank(sums(15), u"json"_s));
        for (const char *note : {"It is now one of your banks", "It is already one of your banks"}) {
            m_show->window()->openFile(BankSource::file(m_show->path("sums.hotseat")));
            QTRY_VERIFY(m_show->shows(note));
        }
        QCOMPARE(Library::open(libraryPath())->banks()->size(), 1);
        type("\n");
        QTRY_VERIFY(m_show->shows("15 questions, ready to play"));
    }

    void theKeyStartsOnItsOwnPage()
    {
        const auto pages = [](int questions, Paper::Parts parts) {
            return Paper(sums(questions), parts).toPdf()->count("/Type /Page\n");
        };
        QCOMPARE(pages(2, Paper::Parts::Sheet), 1);
        QCOMPARE(pages(2, Paper::Parts::Both), 2);
        QVERIFY(pages(40, Paper::Parts::Sheet) > pages(40, Paper::Parts::Key));

        import(sums(3));
        press(Qt::Key_P, Qt::ControlModifier);
        visible<QAbstractButton>(dialog(), "twoVersions")->click();
        QTRY_COMPARE(visible<PagePreview>(dialog(), "preview")->pages().size(), 4);
        qobject_cast<PrintDialog *>(dialog())->saveAsPdf(m_show->path("key.pdf"));
        QTRY_COMPARE(readFile(m_show->path("key.pdf")).count("/Type /Page\n"), 4);
    }

    void questionsAreCopiedOutOfABuiltInBankAndCutBackIn()
    {
        import(sums(3));
        const BankSource own = *editor()->document().source();
        editor()->openBank(BankSource::builtIn().first());
        trigger("copy");
        const QString copied = cell(0, QuestionTableModel::PromptColumn);
        QVERIFY(QApplication::clipboard()->text().contains(copied));
        QVERIFY(!editor()->findChild<QAction *>(u"cut"_s)->isEnabled());

        editor()->openBank(own);
        QTRY_COMPARE(table()->rowCount(), 3);
        trigger("paste");
        QTRY_COMPARE(cell(1, QuestionTableModel::PromptColumn), copied);
        const QString id = stored().at(1).id;
        trigger("cut");
        QTRY_COMPARE(table()->rowCount(), 3);
        visible(editor(), "prompt")->setFocus();
        press(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(cell(2, QuestionTableModel::PromptColumn), copied);
        QCOMPARE(stored().at(2).id, id);
        trigger("renumber");
        QTRY_COMPARE(cell(2, QuestionTableModel::NumberColumn), u"3"_s);

        trigger("addToQuiz");
        choose("Add to quiz");
        QTRY_COMPARE(QuizBook(m_show->folder()).all().quizzes.value(0).questions.value(0).id, id);
        for (int step = 0; step < 4; ++step)
            trigger("undo");
        QTRY_COMPARE(stored().size(), 3);
    }

    void undoOutlivesAGame()
    {
        import(sums(3));
        trigger("remove");
        trigger("play");
        QTRY_VERIFY(!editor());
        m_show->window()->showMenu();
        openEditor();
        trigger("undo");
        QTRY_COMPARE(table()->rowCount(), 3);
    }

    void aBrokenFormulaIsAThingToFix()
    {
        Bank bank = sums(3);
        bank.questions[0].prompt = Content::fromMarkup(uR"(\(\frac12\))");
        bank.questions[2].options[1].text = Content::fromMarkup(uR"(\(\frac{1\))");
        Library library = *Library::open(libraryPath());
        const BankKey key = add(library, bank);
        Typesetter typesetter;
        BankDocument document(libraryPath());
        const FormulaCheck check(document, typesetter);
        const BankHealth health(document);
        document.open(BankSource::inLibrary({.key = key}));
        QTRY_COMPARE_WITH_TIMEOUT(health.index(0).data().toString(), u"No. 3: Broken formula"_s, 60'000);
        QCOMPARE(health.rowCount(), 1);

        const Question broken = *library.question(health.key(0));
        document.follow(*library.apply({.bank = key, .rewritten = {{health.key(0), broken, sum(3)}}}));
        QTRY_COMPARE(health.rowCount(), 0);
    }

    void aQuizIsBuiltFromTwoBanksByKeyboardAndPlayed()
    {
        Library library = *Library::open(libraryPath());
        add(library, sums(3));
        QuizzesPage page(m_show->window()->context());
        page.show();
        QVERIFY(QTest::qWaitForWindowActive(&page));
        const auto kept = [this] { return QuizBook(m_show->folder()).all().quizzes.value(0); };
        const auto comeBack = [&page] {
            page.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&page));
        };
        press(Qt::Key_N, Qt::AltModifier);
        QTRY_VERIFY(!kept().id.isEmpty());
        type("Monday");
        press(Qt::Key_R, Qt::AltModifier);
        dialog();
        QCOMPARE(kept().name, u"Monday"_s);
        type("5\tplus 100?");
        QTRY_VERIFY(shows(dialog(), "Only 3 question"));
        visible(dialog(), "count")->setFocus();
        type("\n");
        QVERIFY(!QApplication::activeModalWidget());
        comeBack();
        press(Qt::Key_A, Qt::AltModifier);
        visible<QComboBox>(dialog(), "bank")->setCurrentIndex(1);
        QTRY_VERIFY(visible(dialog(), "add")->isEnabled());
        type("\n\n");
        press(Qt::Key_Escape);
        comeBack();
        const QList<Question> added = kept().questions;
        QCOMPARE(added.size(), 4);
        QCOMPARE(added.last().origin, BankSource::builtIn().first().key());

        visible(&page, "quizTable")->setFocus();
        press(Qt::Key_Delete);
        press(Qt::Key_Down, Qt::AltModifier);
        QTRY_COMPARE(kept().questions, (QList{added[2], added[1], added[3]}));
        GamePlan plan = planForQuiz(kept(), ClassMode::None);
        plan.players = players(1);
        m_show->window()->startGame(plan);
        QTRY_VERIFY(m_show->session());
        QCOMPARE(m_show->session()->rules().ladder.height(), 3);
    }
};

HOTSEAT_SUITE(EditorTest, QApplication)
#include "editortest.moc"
