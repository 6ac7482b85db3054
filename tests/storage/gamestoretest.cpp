#include "core/scores.h"
#include "storage/classes/classbook.h"
#include "storage/classes/lessonerasure.h"
#include "storage/results/lessonindex.h"
#include "support/files.h"
#include "support/flakydisk.h"
#include "support/lessons.h"
#include "support/suite.h"

#include <QSemaphore>
#include <QTemporaryDir>

using namespace hotseat;
using namespace hotseat::test;
using namespace Qt::StringLiterals;

class GameStoreTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    FlakyDisk m_flaky;

    DataFolder folder() const { return DataFolder(m_folder->path()); }
    GameStore store() { return GameStore(folder(), m_flaky.disk()); }
    QString path(const QString &id) const { return folder().file(u"games/%1.jsonl"_s.arg(id)); }

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        m_flaky.isFailing = false;
    }

    void aLessonComesBackWhole()
    {
        Question pictured = sum(9, 4);
        pictured.picture = {MediaFile("\x89PNG\0\xff"_ba), u"A map"_s};
        pictured.explanation = u"\"version\":1}\n"_s;
        const QList<QuizEvent> events = sampleEvents() + QList<QuizEvent>{Replaced{pictured}};
        Quiz expected(rules("marathon"));
        play(expected, events);
        const Result<GameLog> log = store().read(record(store(), events));
        QVERIFY(log->quiz == expected && log->setup.info == sampleInfo() && !log->damage);
    }

    void linesThatComeTogetherShareOneSync()
    {
        const GameStore::Held held = beginLesson(store());
        QSemaphore busy;
        QSemaphore goOn;
        held.writer->afterwards([&](const MaybeError &) {
            busy.release();
            goOn.acquire();
        });
        busy.acquire();
        m_flaky.syncs = 0;
        for (int id = 1; id <= 100; ++id)
            held.writer->append(toJson(QuizEvent(pupil(id, "Pupil"))));
        goOn.release();
        QVERIFY(!held.writer->flush());
        QCOMPARE(m_flaky.syncs.load(), 1);
        QCOMPARE(store().read(held.log.id)->quiz.participants().size(), 100);
    }

    void aFailedWriteIsReportedAndRetriedUnasked()
    {
        const GameStore::Held held = beginLesson(store());
        QVERIFY(!held.writer->flush());
        m_flaky.isFailing = true;
        for (const QuizEvent &event : sampleEvents())
            held.writer->append(toJson(event));
        QVERIFY(held.writer->flush()->message.contains(u"not being saved"));
        QVERIFY(held.writer->fault());
        m_flaky.isFailing = false;
        QTRY_VERIFY(!held.writer->fault());
        const Result<GameLog> log = store().read(held.log.id);
        QVERIFY(!log->damage && log->quiz.rounds().size() == 4);
    }

    void aLogThatIsDeletedUnderItsWriterComesBack()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows does not delete a file that is open");
#endif
        const GameStore::Held held = beginLesson(store());
        for (const int id : {1, 2, 3}) {
            held.writer->append(toJson(QuizEvent(pupil(id, "Pupil"))));
            QVERIFY(!held.writer->flush());
            QVERIFY(id != 2 || QFile::remove(path(held.log.id)));
        }
        QCOMPARE(store().read(held.log.id)->quiz.participants().size(), 3);
    }

    void aRunningGameBelongsToOneCopy()
    {
        const QString older = record(store(), sampleEvents());
        const GameStore::Held running = beginLesson(store());
        QVERIFY(!running.writer->flush());
        const QString &id = running.log.id;
        const QByteArray before = readFile(path(id));
        QCOMPARE(store().interrupted(), QStringList(older));
        QVERIFY(store().claim(id).error().message.contains(u"another copy"));
        QVERIFY(erasePupilsData(folder())->message.contains(u"another copy"));
        QCOMPARE(readFile(path(id)), before);
        QCOMPARE(listLessons(folder()).lessons.size(), 1);
    }

    void aBadLineSinksNeitherTheReportNorTheFile_data()
    {
        QTest::addColumn<QByteArray>("spoilt");
        QTest::newRow("text") << "nonsense"_ba;
        QTest::newRow("zeros") << QByteArray(40, '\0');
    }

    void aBadLineSinksNeitherTheReportNorTheFile()
    {
        QFETCH(QByteArray, spoilt);
        const QString id = record(store(), sampleEvents());
        QByteArrayList lines = readFile(path(id)).split('\n');
        lines[8] = spoilt;
        writeFile(path(id), lines.join('\n'));
        const Result<GameLog> log = store().read(id);
        QVERIFY(log->damage->message.contains(u"line 9"));
        QCOMPARE(scoreOf(log->quiz, {2}).right, 1);
        QVERIFY(store().amend(id, [](const Quiz &) { return QList<QuizEvent>{Struck{0}}; }));
        QCOMPARE(readFile(path(id)), lines.join('\n'));
    }

    void aCorrectionDoesNotMakeAGameTheLastPlayed()
    {
        const QString older = record(store(), sampleEvents());
        QFile file(path(older));
        QVERIFY(file.open(QIODevice::Append)
                && file.setFileTime(sampleInfo().started, QFile::FileModificationTime));
        file.close();
        const QString newer = record(store(), sampleEvents());
        QVERIFY(!store().amend(older, [](const Quiz &) { return QList<QuizEvent>{Struck{0}}; }));
        QCOMPARE(store().interrupted(), (QStringList{newer, older}));
        QCOMPARE(store().read(older)->quiz.roundsCounted(), 2);
    }

    void aLogOfVersionThreeOpensAndIsRaisedWhenItGoesOn()
    {
        const QString id = record(store(), sampleEvents());
        const QByteArray today = readFile(path(id));
        const QByteArray older = QByteArray(today).replace("\"version\":4}", "\"version\":3}");
        QVERIFY(older != today);
        writeFile(path(id), older);
        QCOMPARE(store().read(id)->quiz.roundsCounted(), 3);
        QCOMPARE(readFile(path(id)), older);
        QVERIFY(!store().amend(id, [](const Quiz &) { return QList<QuizEvent>{Struck{0}}; }));
        QCOMPARE(readFile(path(id)), today + GameLog::asLine(toJson(QuizEvent(Struck{0}))));
    }

    void deletingLeavesNoTraceInAnyFile()
    {
        const QString first = record(store(), sampleEvents());
        const QString second = record(store(), {pupil(1, "Wilhelmina")});
        QVERIFY(!store().setAside(record(store(), {pupil(1, "Cornelius")})));
        const QString family =
            store()
                .begin({.rules = rules("sprint"), .players = players(1)}, deckInOrder(rules("sprint")))
                .log.id;
        QVERIFY(ClassBook(folder()).add(u"7b"_s, {u"Bartholomew"_s}));
        writeFile(folder().file(u"lessons.sqlite.version-1"_s), "Wilhelmina");
        writeFile(path(second) + ".aB3xYz"_L1, "Wilhelmina");

        QVERIFY(!eraseLesson(folder(), second));
        QVERIFY(!anyFileHolds(m_folder->path(), "Wilhelmina") && store().read(first));
        QVERIFY(!erasePupilsData(folder()));
        for (const char *name : {"<img src=x>", "Bartholomew", "Cornelius"})
            QVERIFY2(!anyFileHolds(m_folder->path(), name), name);
        QCOMPARE(store().interrupted(), QStringList(family));
    }
};

HOTSEAT_SUITE(GameStoreTest, QCoreApplication)
#include "gamestoretest.moc"
