#include "storage/library/backups.h"
#include "storage/library/bankexport.h"
#include "storage/library/banklisting.h"
#include "storage/library/database.h"
#include "storage/library/importplan.h"
#include "storage/library/schema.h"
#include "support/banks.h"
#include "support/files.h"
#include "support/libraries.h"

#include "core/chance.h"
#include "editing/bankedits.h"
#include "editing/questiontablemodel.h"
#include "formats/bankfile.h"
#include "formats/draftkeys.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace hotseat;
using namespace hotseat::test;
using namespace Qt::StringLiterals;

namespace {

QStringList prompts(Library &library, BankKey key)
{
    QStringList list;
    const Bank bank = *library.load(key);
    for (const Question &question : bank.questions)
        list.append(question.prompt.plain());
    return list;
}

/// From "Prompt|wrong|*right".
Bank bankOf(const QString &lines)
{
    Bank bank;
    for (const QString &line : lines.split(u'\n')) {
        const QStringList parts = line.split(u'|');
        Question question{.number = bank.questions.size() + 1, .prompt = parts.first()};
        for (QString option : parts.mid(1)) {
            if (option.startsWith(u'*'))
                question.answer = question.options.size();
            question.options.append(option.remove(u'*'));
        }
        bank.questions.append(question);
    }
    return bank;
}

} // namespace

class LibraryTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    QString path(const char *name = "library.sqlite") const
    {
        return m_folder->filePath(QLatin1StringView(name));
    }

private Q_SLOTS:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void keepsEveryFieldOfAQuestion()
    {
        const Question question{u"id"_s,
                                7,
                                u"x² + H₂O\nمرحبا สวัสดี'; --"_s,
                                {u"007"_s, u"a\nb"_s, {}, u"=1"_s},
                                3,
                                12,
                                u"Mixed"_s,
                                u"Because."_s,
                                {MediaFile(QByteArray("\0\1\2", 3)), u"Dots"_s}};
        const Bank bank{u"Title"_s, u"th"_s, {question}};
        const BankKey key =
            *Library::with(path(), [&](Library &library) { return Result(add(library, bank)); });
        QVERIFY(*Library::open(path())->load(key) == bank);
    }

    void sortsAcrossScriptsAndNumbers()
    {
        Result<Library> library = Library::open(path());
        const BankKey key = add(*library, bankOf(u"Аист|*a|b\nzebra|*a|b\nQ 10|*a|b\nQ 9|*a|b\nÉlan|*a|b"_s));
        QCOMPARE(*library->sorted(key, TextOrder::Prompt), (QList<QuestionKey>{5, 4, 3, 2, 1}));
    }

    void searchesPlainWords_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("found");
        QTest::newRow("part of a word, in any case") << "ELEPH" << 1;
        QTest::newRow("words in any order") << "largest which" << 1;
        QTest::newRow("two letters") << "ох" << 1;
        QTest::newRow("a long and a short word") << "which ох" << 0;
        QTest::newRow("search syntax is text") << "\"which OR plus*" << 0;
    }

    void searchesPlainWords()
    {
        QFETCH(QString, words);
        QFETCH(int, found);
        Bank bank = sums(3);
        bank.questions[0].prompt = u"Which is the largest?"_s;
        bank.questions[0].options[1] = u"Elephant"_s;
        bank.questions[1].explanation = u"ОХОТА"_s;
        Library library = *Library::open(path());
        QCOMPARE(SearchIndex::read(library, add(library, bank))->find(words).count(true), found);
    }

    void theSearchFindsWhatReadingEachQuestionFinds()
    {
        Chance chance(7);
        const auto phrase = [&chance](int most) {
            const QString letters = u"abÉéß水 \n\u00a0"_s;
            QString text;
            for (int length = chance.below(most) + 1; length > 0; --length)
                text += letters[chance.below(static_cast<int>(letters.size()))];
            return text;
        };
        Library library = *Library::open(path());
        Bank bank = sums(60);
        for (Question &question : bank.questions)
            question.prompt = u"Q"_s + phrase(20);
        const BankKey key = add(library, bank);
        SearchIndex index = *SearchIndex::read(library, key);
        for (int step = 0; step < 150; ++step) {
            if (const QuestionKey edited = chance.below(60) + 1; step % 5 == 0) {
                const Question before = *library.question(edited);
                Question after = before;
                after.prompt = u"Q"_s + phrase(20);
                QVERIFY(library.apply({.bank = key, .rewritten = {{edited, before, after}}}));
                QVERIFY(!index.refresh(library, edited));
            }
            const QString words = phrase(4);
            const QBitArray found = index.find(words);
            const QList<QuestionRecord> records = *library.records(key);
            for (const QuestionRecord &record : records)
                QCOMPARE(found.testBit(record.key), mentions(record.question, words));
        }
    }

    void aLargeBankIsListedFromItsTopBeforeItCanBeEdited()
    {
        Library library = *Library::open(path());
        const BankKey key = add(library, sums(450));
        BankDocument document(path());
        const QuestionTableModel table(document);
        QList<std::pair<int, bool>> steps;
        connect(&document, &BankDocument::rearranged, this, [&] {
            steps.append({table.rowCount(), document.isEditable()});
        });
        document.open(BankSource::inLibrary(*library.bank(key)));
        QTRY_VERIFY(document.isLoaded());
        document.reload();
        QTRY_VERIFY(document.isLoaded());
        QCOMPARE(steps, (QList<std::pair<int, bool>>{{0, false}, {200, false}, {450, true}, {450, true}}));
    }

    void theSearchFollowsEditsMadeBeforeAndAfterItIsReady()
    {
        Library library = *Library::open(path());
        const BankKey key = add(library, sums(3));
        BankDocument document(path());
        QuestionTableModel table(document);
        const auto reword = [&](QuestionKey which) {
            const Question before = *library.question(which);
            Question question = before;
            question.prompt = u"Où est l'ÉLÉPHANT?"_s;
            document.follow(*library.apply({.bank = key, .rewritten = {{which, before, question}}}));
        };
        QSignalSpy rearranged(&document, &BankDocument::rearranged);
        document.open(BankSource::inLibrary(*library.bank(key)));
        QVERIFY(rearranged.wait());
        reword(1);
        QTRY_VERIFY(document.isLoaded());
        table.setFilter({u"élé"_s});
        QTRY_VERIFY(!table.isBusy());
        QCOMPARE(table.rowCount(), 1);
        reword(3);
        table.setFilter({u"élép"_s});
        QTRY_VERIFY(!table.isBusy());
        QCOMPARE(table.rowCount(), 2);
        for (const auto &[words, found] :
             {std::pair(u"élép où"_s, 2), {u"élép où plus"_s, 0}, {u"élép"_s, 2}}) {
            table.setFilter({words});
            QTRY_VERIFY(!table.isBusy());
            QCOMPARE(table.rowCount(), found);
        }
    }

    void anyEditsMatchAPlainListAndCanBeUndone()
    {
        Library library = *Library::open(path());
        const BankRecord bank = *library.bank(add(library, sums(6)));
        Chance chance(3);
        QList<std::pair<Change, Bank>> history;
        for (int step = 0; step < 250; ++step) {
            const QList<QuestionSummary> summaries = *library.summaries(bank.key);
            const BankEdits edits(bank, summaries);
            QStringList expected = prompts(library, bank.key);
            const int from = chance.below(summaries.size());
            // Mostly one place, so that the room between two positions runs out.
            const int to = chance.happens(0.7) ? 1 : chance.below(summaries.size() + 1);
            const Question fresh = sum(100 + step);
            Change change;
            if (const int kind = chance.below(4); kind == 0) {
                change = edits.move({summaries[from].key}, to);
                expected.move(from, to > from ? to - 1 : to);
            } else if (kind == 1) {
                change = edits.rewrite(summaries[from].key, *library.question(summaries[from].key), fresh);
                expected[from] = fresh.prompt.plain();
            } else if (kind == 2 && summaries.size() > 4) {
                change = edits.remove({summaries[from].key});
                expected.removeAt(from);
            } else {
                change = edits.insert(to, {fresh});
                expected.insert(to, fresh.prompt.plain());
            }
            const Bank before = *library.load(bank.key);
            history.prepend({*library.apply(change), before});
            QCOMPARE(prompts(library, bank.key), expected);
        }
        for (const auto &[opposite, before] : std::as_const(history)) {
            QVERIFY(library.apply(opposite));
            QVERIFY(*library.load(bank.key) == before);
        }
    }

    void aCancelledChangeLeavesNothing()
    {
        Library library = *Library::open(path());
        int asked = 0;
        QVERIFY(
            !library.apply(ImportPlan(sums(30), {}).change(), {.isCancelled = [&] { return ++asked > 20; }}));
        QVERIFY(library.banks()->isEmpty());
    }

    void importingAgainUpdatesSkipsOrAdds_data()
    {
        QTest::addColumn<int>("choice");
        QTest::addColumn<QString>("expected");
        QTest::newRow("update") << int(WhenChanged::Update) << "1 exactly 2 3 4";
        QTest::newRow("skip") << int(WhenChanged::Skip) << "1 2 3 4";
        QTest::newRow("add") << int(WhenChanged::Add) << "1 2 3 4 exactly 2";
    }

    void importingAgainUpdatesSkipsOrAdds()
    {
        QFETCH(int, choice);
        QFETCH(QString, expected);
        Library library = *Library::open(path());
        const SourceFile file{u"sums.csv"_s};
        const BankKey key = add(library, sums(3), file);
        Bank edited = sums(4);
        edited.questions[1].prompt = u"What is exactly 2 plus 100?"_s;
        const ImportPlan plan = *ImportPlan::into(library, key, edited, file);
        QCOMPARE(QList({plan.newCount(), plan.changedCount(), plan.unchangedCount()}),
                 QList<qsizetype>({1, 1, 2}));
        QVERIFY(library.apply(plan.change(WhenChanged(choice))));
        QCOMPARE(prompts(library, key).join(u' ').remove(u"What is "_s).remove(u" plus 100?"_s), expected);
    }

    void importingAgainMatchesOnlyWhenSure_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<int>("changedInSameFile");
        QTest::addColumn<int>("changedFromElsewhere");
        const char *france = "What is the capital of France?|*Paris|Rome|Oslo|Bern";
        const auto row = [](const char *name, const char *before) -> QTestData & {
            return QTest::newRow(name) << before;
        };
        row("a key", france) << "What is the capital of France?|Paris|*Rome|Oslo|Bern" << 1 << 1;
        row("an option", france) << "What is the capital of France?|*Paris|Rome|Oslo|Lyon" << 1 << 1;
        row("the order", france) << "What is the capital of France?|Rome|Oslo|Bern|*Paris" << 1 << 1;
        row("all wrong options", france) << "What is the capital of France?|*Paris|Nice|Pau" << 1 << 0;
        row("a slip", france) << "What is the capitol of France?|*Paris|Rome|Oslo|Bern" << 1 << 0;
        row("same options", france) << "What is the largest city of France?|*Paris|Rome|Oslo|Bern" << 0 << 0;
        row("same number and answer", "Cats are mammals.|*True|False")
            << "Bats are mammals.|*True|False" << 0 << 0;
        row("another figure", "Is the number 17 a prime number?|*Yes|No")
            << "Is the number 19 a prime number?|*Yes|No" << 0 << 0;
        row("a stock prompt", "Pick the noun.|*dog|run|red") << "Pick the noun.|eat|*cup|run" << 0 << 0;
        row("a stock draft", "Pick the noun.|dog|run|red") << "Pick the noun.|eat|cup|big" << 0 << 0;
        row("a stock answer", "Which is true?|1<2|2<3|*All of the above")
            << "Which is true?|5>4|6>5|*All of the above" << 0 << 0;
        row("two candidates", "Pick the noun.|*dog|run|red\nPick the noun.|*cup|run|red")
            << "Pick the noun.|*pen|run|red" << 0 << 0;
    }

    void importingAgainMatchesOnlyWhenSure()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        Library library = *Library::open(path());
        const SourceFile file{u"quiz.txt"_s};
        const BankKey key = add(library, bankOf(before), file);
        const ImportPlan again = *ImportPlan::into(library, key, bankOf(after), file);
        QTEST(int(again.changedCount()), "changedInSameFile");
        QCOMPARE(again.newCount(), 1 - again.changedCount());
        QCOMPARE(again.missingCount(), bankOf(before).questions.size() - again.changedCount());
        QTEST(int(ImportPlan::into(library, key, bankOf(after), {})->changedCount()), "changedFromElsewhere");
    }

    void aShortIdHoldsOnlyInItsOwnFile()
    {
        Library library = *Library::open(path());
        const SourceFile file{u"quiz.json"_s};
        Bank first = sums(1);
        Bank second = bankOf(u"Pick the noun.|*dog|run"_s);
        first.questions[0].id = second.questions[0].id = u"q1"_s;
        const BankKey key = add(library, first, file);
        QCOMPARE(ImportPlan::into(library, key, second, file)->changedCount(), 1);
        QCOMPARE(ImportPlan::into(library, key, second, {})->changedCount(), 0);
    }

    void shuffledAndThinnedFilesReplaceNothing()
    {
        QRandomGenerator random(12);
        QList<Question> pool;
        for (int number = 0; number < 60; ++number) {
            pool +=
                bankOf(u"Is %1 even?|*Yes|No\nPick the noun.|*n%1|v%1|a%1\nHow many in box %1?|1|*2|3"_s.arg(
                           number))
                    .questions;
        }
        Library library = *Library::open(path());
        const SourceFile file{u"quiz.txt"_s};
        for (int trial = 0; trial < 20; ++trial) {
            std::shuffle(pool.begin(), pool.end(), random);
            const int size = random.bounded(1, 12);
            const int gone = random.bounded(size + 1);
            const BankKey key = add(library, {.questions = pool.first(size)}, file);
            const ImportPlan plan =
                *ImportPlan::into(library, key, {.questions = pool.mid(gone, size)}, file);
            QCOMPARE(QList({plan.newCount(), plan.changedCount(), plan.missingCount()}),
                     QList<qsizetype>({gone, 0, gone}));
        }
    }

    void aDraftDoesNotTakeAwayTheBanksKey()
    {
        Library library = *Library::open(path());
        const SourceFile file{u"quiz.txt"_s};
        const BankKey key = add(library, bankOf(u"Pick the noun.|run|*dog|red"_s), file);
        QCOMPARE(
            ImportPlan::into(library, key, bankOf(u"Pick the noun.|run|dog|red"_s), file)->unchangedCount(),
            1);
        const ImportPlan plan =
            *ImportPlan::into(library, key, bankOf(u"Pick the noun.|dog|run|big"_s), file);
        QCOMPARE(plan.change().rewritten.value(0).after.answer, 0);
    }

    void keysFollowTheirDraftsWhenTheRestChanges()
    {
        const QString drafts = u"Same?|a|b|c\nSame?|a|b|c\nAlone?|a"_s;
        const QList<KeyableDraft> keyable = keyableDrafts(bankOf(drafts), {});
        QCOMPARE(keyable.size(), 2);
        ReadResult read{.bank = bankOf(u"New?|a|b\n"_s + drafts)};
        for (int question = 0; question < 4; ++question)
            read.problems.append({.effect = Problem::Effect::Draft, .question = question});
        const DraftKeys keys{{keyable[0].name, {1}}, {keyable[1].name, {2, 0}}};
        applyKeys(read, keys);
        QCOMPARE(read.bank.questions[1].answer, 1);
        QCOMPARE(read.bank.questions[2].rightOptions(), QList({0, 2}));
        QCOMPARE(read.problems.size(), 2);
        QCOMPARE(keyableDrafts(read.bank, keys).size(), 3);
    }

    void neverWritesToWhatItCannotRead_data()
    {
        QTest::addColumn<QByteArray>("statement");
        QTest::addColumn<QString>("message");
        QTest::newRow("not a database") << QByteArray() << "damaged";
        QTest::newRow("another program's") << QByteArray("CREATE TABLE theirs (x)") << "damaged";
        QTest::newRow("a newer release's") << QByteArray("PRAGMA user_version = 999") << "newer";
    }

    void neverWritesToWhatItCannotRead()
    {
        QFETCH(QByteArray, statement);
        QFETCH(QString, message);
        if (statement.isEmpty())
            writeFile(path(), QByteArray(5000, 'x'));
        else
            Database(path()).run(statement.toStdString());
        const QByteArray before = readFile(path());
        QVERIFY(Library::open(path()).error().message.contains(message));
        QVERIFY(Backups(path()).backUp(minute(0)));
        QCOMPARE(readFile(path()), before);
    }

    void aLibraryThatIsCutShortIsReportedAndKept()
    {
        QVERIFY(Library::with(path(), [](Library &library) { return Result(add(library, sums(40))); }));
        QVERIFY(!Backups(path()).backUp(minute(0)));
        const QByteArray whole = readFile(path());
        QList<qsizetype> sizes{1, 15, 99, 100, whole.size() - 1};
        for (qsizetype size = 0; size < whole.size(); size += 256)
            sizes.append(size);
        for (const qsizetype size : std::as_const(sizes)) {
            writeFile(path(), whole.first(size));
            const Result<Library> library = Library::open(path());
            QVERIFY2(!library && library.error().message.contains(u"is damaged"), QByteArray::number(size));
            QVERIFY(!listBanks(path()) && !glanceAtBanks(path()));
            QVERIFY(Backups(path()).backUp(minute(1)));
            QCOMPARE(readFile(path()), whole.first(size));
        }
        writeFile(path(), {});
        QVERIFY(!Backups(path()).restore(Backups(path()).list().first(), minute(2)));
        QCOMPARE(listBanks(path())->first().questions, 40);
    }

    void anEmptyFileWithNoPastIsANewLibrary()
    {
        writeFile(path(), {});
        QVERIFY(listBanks(path())->isEmpty());
        QVERIFY(Library::open(path())->banks()->isEmpty());
        QCOMPARE(Database(path()).value("PRAGMA journal_mode"), u"delete"_s);
    }

    void aBadBackupIsNotRestored()
    {
        QVERIFY(Library::with(path(), [](Library &library) { return Result(add(library, sums(3))); }));
        const Backups backups(path());
        QVERIFY(!backups.backUp(minute(0)));
        const QByteArray whole = readFile(path());
        for (const qsizetype size : {0, 8192}) {
            writeFile(backups.list().first().path, whole.first(size));
            QVERIFY(backups.restore(backups.list().first(), minute(1)));
            QCOMPARE(readFile(path()), whole);
        }
    }

    void onlyWhatCannotBeReadMakesWayForAnEmptyLibrary()
    {
        QVERIFY(Library::with(path(), [](Library &library) { return Result(add(library, sums(3))); }));
        QVERIFY(!Backups(path()).setAsideIfUnreadable(minute(0)));
        QCOMPARE(listBanks(path())->size(), 1);
        writeFile(path(), "ruined");
        QVERIFY(!Backups(path()).setAsideIfUnreadable(minute(1)));
        QVERIFY(Library::open(path())->banks()->isEmpty());
        QCOMPARE(readFile(path("backups/replaced-20300101T000100.000Z.sqlite")), "ruined");
    }

    void migratesWholeOrNotAtAll()
    {
        const BankKey key =
            *Library::with(path(), [](Library &library) { return Result(add(library, sums(3))); });
        const Migration addColumn{"ALTER TABLE banks ADD COLUMN colour TEXT"};
        Database database(path());
        QVERIFY(migrate(database, libraryMigrations() << addColumn << Migration{"not SQL"}));
        QCOMPARE(Library::open(path())->load(key)->questions.size(), 3);
        QVERIFY(!migrate(database, libraryMigrations() << addColumn));
        QCOMPARE(database.value("SELECT count(*) FROM questions, banks WHERE colour IS NULL").toInt(), 3);
        QCOMPARE(Library::open(path("library.sqlite.version-3"))->load(key)->questions.size(), 3);
    }

    void backupsRotateAndMendADamagedLibrary()
    {
        const Backups backups(path());
        for (int count = 1; count <= 12; ++count) {
            Library library = *Library::open(path());
            add(library, sums(1));
            QVERIFY(!backups.backUp(minute(2 * count)));
            QVERIFY(!backups.backUp(minute(2 * count + 1)));
        }
        QCOMPARE(backups.list().size(), 10);
        QCOMPARE(backups.list().first().time, minute(24));
        writeFile(path(), "ruined");
        QVERIFY(!backups.restore(backups.list().last(), minute(30)));
        QCOMPARE(Library::open(path())->banks()->size(), 3);
        QCOMPARE(readFile(path("backups/replaced-20300101T003000.000Z.sqlite")), "ruined");
    }

    void whatWasRemovedIsPurgedAfterAWeek()
    {
        Library library = *Library::open(path());
        const BankKey key = add(library, sums(2));
        QVERIFY(library.apply({.bank = key, .fields = {{1, FieldEdit::Field::Removed, true}}}));
        QVERIFY(!purgeRemoved(library, QDateTime::currentDateTime()));
        QVERIFY(library.question(1));
        QVERIFY(!purgeRemoved(library, QDateTime::currentDateTime().addDays(8)));
        QVERIFY(!library.question(1));
        const QBitArray found = SearchIndex::read(library, key)->find(u"plus"_s);
        QVERIFY(found.count(true) == 1 && found.testBit(2));
    }

    void aDataTxtGoesBackAsItCame()
    {
        const QByteArray original =
            "(c) The authors\r\n\r\n" + writeBank(sums(30), u"data-txt"_s)->replace("\n", "\r\n");
        writeFile(path("data.txt"), original);
        Library library = *Library::open(path());
        const BankKey key =
            add(library, readBank(original).bank, *SourceFile::of(path("data.txt"), u"data-txt"_s, {}));
        QVERIFY(BankExport::toSource(library, key)->write());
        QCOMPARE(readFile(path("data.txt")), original);

        const BankRecord bank = *library.bank(key);
        const QList<QuestionSummary> summaries = *library.summaries(key);
        QVERIFY(library.apply(BankEdits(bank, summaries).insert(30, {sum(77, 2)})));
        QVERIFY(library.apply(BankEdits(bank, summaries).move({summaries.last().key}, 0)));
        const BankExport ready = *BankExport::toSource(library, key);
        QVERIFY(!ready.hasChangedOnDisk && ready.write());
        QVERIFY(readFile(ready.path).startsWith("(c) The authors\r\n"));
        QList<int> numbers;
        for (const Question &question : readBankFile(ready.path).bank.questions.first(7))
            numbers.append(*question.number);
        QCOMPARE(numbers, QList({30, 1, 2, 3, 4, 31, 5}));

        writeFile(path("data.txt"), original + "\r\n");
        QVERIFY(BankExport::toSource(library, key)->hasChangedOnDisk);
    }
};

HOTSEAT_SUITE(LibraryTest, QCoreApplication)
#include "librarytest.moc"
