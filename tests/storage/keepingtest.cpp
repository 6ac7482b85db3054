#include "storage/classes/erasure.h"
#include "storage/classes/lessonerasure.h"
#include "storage/games/loglock.h"
#include "storage/keeping/backupmanifest.h"
#include "storage/keeping/backupwriter.h"
#include "storage/keeping/datafiles.h"
#include "storage/keeping/dataplace.h"
#include "storage/keeping/restoring.h"
#include "storage/keeping/sparecopy.h"
#include "storage/library/library.h"
#include "support/libraries.h"
#include "support/school.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>

#include <zip.h>

using namespace hotseat;
using namespace hotseat::test;
using namespace Qt::StringLiterals;

/// Backing up, restoring and moving a whole data folder.
class KeepingTest : public QObject
{
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    std::unique_ptr<QTemporaryDir> m_disk;

    DataFolder at(const char *name) const { return DataFolder(m_disk->filePath(QLatin1StringView(name))); }
    QString backup() const { return m_disk->filePath(u"Копия.hotseat-backup"_s); }
    DataPlace place() const { return {at("usual"), m_disk->filePath(u"config/place.json"_s)}; }
    static QString said(const MaybeError &error) { return error.value_or(Error()).message; }

    static Files filesIn(const QString &path)
    {
        Files files;
        for (QDirIterator all(path, QDir::Files, QDirIterator::Subdirectories); all.hasNext();) {
            const QString file = all.next();
            files[QDir(path).relativeFilePath(file)] = readFile(file);
        }
        return files;
    }

    static void put(const DataFolder &folder, const Files &files)
    {
        for (const auto &[name, bytes] : files.asKeyValueRange()) {
            QDir().mkpath(QFileInfo(folder.file(name)).path());
            writeFile(folder.file(name), bytes);
        }
    }

    /// All but a library.
    static ClassList fill(const DataFolder &folder, quint32 seed)
    {
        QRandomGenerator chance(seed);
        const auto noise = [&chance](int longest) {
            QByteArray bytes(chance.bounded(longest), '\0');
            std::ranges::generate(bytes, [&chance] { return static_cast<char>(chance.bounded(256)); });
            return bytes;
        };
        const ClassList list = *ClassBook(folder).add(u"7B"_s, {u"Ada"_s, u"Wilhelmina"_s});
        for (int lesson = chance.bounded(1, 4); lesson > 0; --lesson)
            storeLesson(folder, QString::number(lesson), lessonOf(list, u"Sums"_s, QDate(2030, 1, lesson)),
                        randomLesson(list, 3, chance));
        if (MediaStore::of(folder)->put({MediaFile(noise(300'000) + 'x'), MediaFile(noise(9) + 'y')}))
            qFatal("Cannot store media");
        put(folder, {{u"settings.ini"_s, "[General]\nversion=1\n"},
                     {u"hof.txt"_s, QByteArray::number(seed) + " Ada\n"},
                     {u"quizzes/empty.json"_s, {}},
                     {u"rules/пятница-rules.json"_s, noise(500)}});
        return list;
    }

    /// Moves the usual folder to the stick, but leaves the disk as a kill would after the first file.
    void moveUntilKilled() const
    {
        Files disk;
        const auto snapshot = [&](double) { disk = disk.isEmpty() ? filesIn(m_disk->path()) : disk; };
        QVERIFY(place().move(at("usual"), at("drive/stick"), {.report = snapshot}));
        QVERIFY(DataFiles::remove(at("drive").path()));
        disk.removeIf([](Files::iterator file) { return file.key().endsWith(u".lock"); });
        put(DataFolder(m_disk->path()), disk);
    }

    static Progress cancellingAfter(int looks)
    {
        return {.isCancelled = [left = std::make_shared<int>(looks)] { return (*left)-- <= 0; }};
    }

    void writeZip(const Files &parts) const
    {
        zip_t *archive = zip_open(backup().toUtf8().constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto &[name, bytes] : parts.asKeyValueRange())
            zip_file_add(archive, name.toUtf8().constData(),
                         zip_source_buffer(archive, bytes.constData(), zip_uint64_t(bytes.size()), 0), 0);
        QCOMPARE(zip_close(archive), 0);
    }

private Q_SLOTS:
    void init() { m_disk = std::make_unique<QTemporaryDir>(); }

    void everyFileInTheManualIsOurs()
    {
        const QString manual = QString::fromUtf8(readFile(QFINDTESTDATA("../../docs/stored-data.md")));
        QStringList names;
        for (const QString &row : manual.section(u"\n## "_s, 0, 0).split(u'\n')) {
            for (const auto &name :
                 QRegularExpression(u"`([^`/]+)[^`]*`"_s).globalMatch(row.section(u'|', 1, 1)))
                names.append(name.captured(1).replace(u"hof*"_s, u"hof-x"_s));
        }
        QVERIFY(names.size() > 15);
        names.removeIf(DataFiles::isData);
        QCOMPARE(names, QStringList(DataFiles::replaced));
    }

    void aBackupComesBackAsItWas()
    {
        for (quint32 seed = 1; seed <= 4; ++seed) {
            init();
            fill(at("school"), seed);
            const Files original = filesIn(at("school").path());
            Result<Library> library = Library::open(Library::pathIn(at("school")));
            const BankKey bank = add(*library, sums(int(seed) * 5));
            library->database().begin();
            library->database().run("DELETE FROM questions");
            QCOMPARE(said(writeBackup(at("school"), backup(), minute(0))), QString());
            library->database().rollBack();

            fill(at("home"), seed + 100);
            const Files before = filesIn(at("home").path());
            put(at("home"), {{u"letter.txt"_s, "not ours"}});
            QCOMPARE(said(restoreData(at("home"), backup(), minute(1))), QString());
            Files restored = filesIn(at("home").path());
            QCOMPARE(restored.take(u"letter.txt"_s), "not ours");
            restored.removeIf([](Files::iterator file) { return file.key().startsWith(u"replaced/"); });
            QVERIFY(restored.remove(u"library.sqlite"_s));
            QCOMPARE(restored, original);
            QVERIFY(Library::open(Library::pathIn(at("home")))->load(bank)->questions
                    == library->load(bank)->questions);
            QVERIFY(logfiles::lessonStamps(at("home")) == logfiles::lessonStamps(at("school")));

            const ReplacedData kept = replacedData(at("home")).value(0);
            QCOMPARE(kept.time, minute(1));
            QCOMPARE(filesIn(kept.path), before);
            QCOMPARE(said(restoreData(at("home"), kept.path, minute(1))), QString());
            QCOMPARE(readFile(at("home").file(u"hof.txt"_s)), before[u"hof.txt"_s]);
            QCOMPARE(replacedData(at("home")).size(), 2);
        }
    }

    void aDamagedBackupIsWholeOrRefused()
    {
        put(at("school"), {{u"hof.txt"_s, "500 Ada\n"}, {u"settings.ini"_s, "version=1\n"}});
        QVERIFY(!writeBackup(at("school"), backup(), minute(0)));
        const QByteArray sound = readFile(backup());
        QRandomGenerator chance(7);
        int refusals = 0;
        for (int trial = 0; trial < 60; ++trial) {
            QByteArray bytes = sound;
            const int position = chance.bounded(int(bytes.size()));
            bytes[position] = static_cast<char>(bytes[position] ^ 0x10);
            writeFile(backup(), trial % 6 == 0 ? sound.left(position) : bytes);
            const bool isRefused = restoreData(at("home"), backup(), minute(1)).has_value();
            refusals += isRefused;
            QCOMPARE(filesIn(at("home").path()), isRefused ? Files() : filesIn(at("school").path()));
            QVERIFY(DataFiles::remove(at("home").path()));
        }
        QVERIFY(refusals > 30);
    }

    void aForgedBackupChangesNothing_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<qint64>("bytes");
        QTest::addColumn<QString>("reason");
        for (const char *name : {"../hof.txt", "media/../../../../x", "/hof.txt", "C:/hof.txt",
                                 "media\\..\\x", "media/x:stream", "rules/NUL.json", "rules/x.",
                                 "hotseat.exe", ".profile", "replaced/x", "games/x.jsonl.lock", "media//x"})
            QTest::newRow(name) << name << 4LL << "not a backup";
        QTest::newRow("vast") << "hof.txt" << (1LL << 50) << "not a backup";
        QTest::newRow("negative") << "hof.txt" << -4LL << "not a backup";
        QTest::newRow("longer than declared") << "hof.txt" << 2LL << "size";
        QTest::newRow("shorter than declared") << "hof.txt" << 9LL << "size";
        QTest::newRow("no library") << "library.sqlite" << 4LL << "questions";
    }

    void aForgedBackupChangesNothing()
    {
        QFETCH(QString, name);
        QFETCH(qint64, bytes);
        QFETCH(QString, reason);
        put(at("home"), {{u"hof.txt"_s, "500 Ada\n"}});
        BackupManifest manifest;
        manifest.made = minute(0);
        manifest.files[name] = {bytes, minute(0)};
        writeZip({{u"hotseat-backup.json"_s, manifest.toJson()}, {name, "four"}});
        const Files before = filesIn(m_disk->path());
        QVERIFY(said(restoreData(at("home"), backup(), minute(1))).contains(reason));
        QCOMPARE(filesIn(m_disk->path()), before);
    }

    void aNewerBackupSaysSo()
    {
        writeZip({{u"hotseat-backup.json"_s, R"({"format": "hotseat-backup", "version": 2})"}});
        QVERIFY(said(restoreData(at("home"), backup(), minute(1))).contains(u"newer"));
    }

    void aBackupReplacesOnlyABackup()
    {
        QVERIFY(said(writeBackup(at("school"), backup(), minute(0))).contains(u"nothing"));
        fill(at("school"), 1);
        QVERIFY(
            said(writeBackup(at("school"), at("school").file(u"media/b"_s), minute(0))).contains(u"lost"));
        QVERIFY(!writeBackup(at("school"), backup(), minute(0))
                && !writeBackup(at("school"), backup(), minute(1)));
        writeFile(backup(), "my thesis");
        QVERIFY(writeBackup(at("school"), backup(), minute(2)));
        QCOMPARE(readFile(backup()), "my thesis");
    }

    void cancellingChangesNothing()
    {
        fill(at("usual"), 1);
        QVERIFY(!writeBackup(at("usual"), backup(), minute(0)) && !place().remember(at("usual")));
        const Files before = filesIn(m_disk->path());
        for (const int looks : {0, 2, 5, 9}) {
            QVERIFY(said(writeBackup(at("usual"), backup(), minute(1), cancellingAfter(looks)))
                        .contains(u"Cancel"));
            QVERIFY(said(restoreData(at("usual"), backup(), minute(1), cancellingAfter(looks)))
                        .contains(u"Cancel"));
            QVERIFY(!place().move(at("usual"), at("stick"), cancellingAfter(looks)));
            QCOMPARE(filesIn(m_disk->path()), before);
        }
    }

    void aRestoreThatWasCutOffIsFinishedOrForgotten_data()
    {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QByteArray>("outcome");
        const auto row = [](const char *when, const char *files, const char *outcome) {
            QTest::newRow(when) << QString::fromLatin1(files).replace(u'~', u"restoring/"_s)
                                << QByteArray(outcome);
        };
        row("unpacking", "hof.txt=old seen.json=old ~unchecked/hof.txt=ne", "old");
        row("checked", "hof.txt=old seen.json=old ~checked/hof.txt=new ~checked/seen.json=new", "new");
        row("leaving", "~outgoing/hof.txt=old seen.json=old ~checked/hof.txt=new ~checked/seen.json=new",
            "new");
        row("arriving", "~outgoing/hof.txt=old ~outgoing/seen.json=old hof.txt=new ~arriving/seen.json=new",
            "new");
        row("arrived", "~outgoing/hof.txt=old ~outgoing/seen.json=old hof.txt=new seen.json=new", "new");
    }

    void aRestoreThatWasCutOffIsFinishedOrForgotten()
    {
        QFETCH(QString, files);
        QFETCH(QByteArray, outcome);
        for (const QString &file : files.split(u' '))
            put(at("home"), {{file.section(u'=', 0, 0), file.section(u'=', 1).toLatin1()}});
        QVERIFY(openFolder(at("home")));
        const auto both = [](const QByteArray &bytes) {
            return Files{{u"hof.txt"_s, bytes}, {u"seen.json"_s, bytes}};
        };
        if (outcome == "new") {
            const QString kept = replacedData(at("home")).value(0).path;
            QVERIFY(!kept.isEmpty());
            QCOMPARE(filesIn(kept), both("old"));
            QVERIFY(DataFiles::remove(kept));
        }
        QCOMPARE(filesIn(at("home").path()), both(outcome));
    }

    void aFolderInUseIsLeftAlone()
    {
        fill(at("usual"), 1);
        {
            const Result<FolderHold> otherCopy = openFolder(at("usual"));
            QVERIFY(!writeBackup(at("usual"), backup(), minute(0)));
            QVERIFY(said(restoreData(at("usual"), backup(), minute(1))).contains(u"Another copy"));
            QVERIFY(place().move(at("usual"), at("stick")).error().message.contains(u"Another copy"));
        }
        {
            const Result<FolderHold> changing = takeFolder(at("usual"));
            QVERIFY(changing && !openFolder(at("usual")));
        }
        put(at("usual"), {{u"games/a.jsonl"_s, "{}"}});
        LogLock game(at("usual").file(u"games/a.jsonl"_s));
        QVERIFY(game.take());
        QVERIFY(place().move(at("usual"), at("stick")).error().message.contains(u"A game"));
    }

    void aDeletedPupilIsNotInWhatARestoreReplaced()
    {
        const ClassList list = fill(at("home"), 1);
        QVERIFY(!writeBackup(at("home"), backup(), minute(0))
                && !restoreData(at("home"), backup(), minute(1)));
        QCOMPARE(erasePupils(at("home"), {list.pupils[1].id}), QStringList());
        QVERIFY(!anyFileHolds(at("home").path(), "Wilhelmina") && anyFileHolds(at("home").path(), "Ada"));
    }

    void deletedLessonsAreNotInWhatARestoreReplaced()
    {
        fill(at("home"), 1);
        QVERIFY(!writeBackup(at("home"), backup(), minute(0))
                && !restoreData(at("home"), backup(), minute(1)));
        const DataFolder kept(replacedData(at("home")).first().path);
        QVERIFY(GameStore(kept).read(u"1"_s));
        QCOMPARE(said(eraseLesson(at("home"), u"1"_s)), QString());
        QVERIFY(!GameStore(kept).read(u"1"_s));

        QVERIFY(anyFileHolds(kept.path(), "Wilhelmina"));
        QCOMPARE(said(erasePupilsData(at("home"))), QString());
        QVERIFY(!anyFileHolds(at("home").path(), "Wilhelmina"));
        QVERIFY(QFile::exists(kept.file(u"quizzes/empty.json"_s)));
    }

    void deletingPupilsTakesHalfWrittenFilesAndNobodyElses()
    {
        const ClassList list = fill(at("home"), 1);
        const Files strays{{u"classes.json.aB3xYz"_s, "Wilhelmina"}, {u"thesis.json.201231"_s, "not ours"}};
        put(at("home"), strays);
        QCOMPARE(erasePupils(at("home"), {list.pupils[1].id}), QStringList());
        QVERIFY(!anyFileHolds(at("home").path(), "Wilhelmina")
                && anyFileHolds(at("home").path(), "not ours"));
        put(at("home"), strays);
        QCOMPARE(said(erasePupilsData(at("home"))), QString());
        QVERIFY(!anyFileHolds(at("home").path(), "Wilhelmina")
                && anyFileHolds(at("home").path(), "not ours"));
    }

    void theCopyOfAKilledMoveGoesOnceItCanBeReached_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("while copying") << "drive/stick.unfinished";
        QTest::newRow("after renaming") << "drive/stick";
    }

    void theCopyOfAKilledMoveGoesOnceItCanBeReached()
    {
        QFETCH(QString, name);
        fill(at("usual"), 1);
        const Files all = filesIn(at("usual").path());
        moveUntilKilled();
        QDir disk(m_disk->path());
        QVERIFY(disk.exists(name) || disk.rename(u"drive/stick.unfinished"_s, name));
        QVERIFY(anyFileHolds(at("drive").path(), "Wilhelmina") && disk.rename(u"drive"_s, u"pocket"_s));
        place().clearSpareCopies();
        QVERIFY(disk.rename(u"pocket"_s, u"drive"_s));
        place().clearSpareCopies();
        QVERIFY(QDir(at("drive").path()).isEmpty());
        QCOMPARE(filesIn(place().find()->path()), all);
    }

    void aCopyThatWasOpenedSinceIsNoLongerSpare()
    {
        fill(at("usual"), 1);
        moveUntilKilled();
        QVERIFY(openFolder(at("drive/stick.unfinished")));
        place().clearSpareCopies();
        QVERIFY(anyFileHolds(at("drive").path(), "Wilhelmina"));
    }

    void theOriginalOfAKilledMoveGoesOnlyWhileTheCopyIsThere()
    {
        fill(at("usual"), 1);
        fill(at("stick"), 1);
        QVERIFY(!(SpareCopy{at("usual"), u"abc"_s}.putMark()));
        const auto note = [this](const char *inUse, const QString &mark) {
            const QJsonObject json{{u"format"_s, u"hotseat-place"_s},
                                   {u"version"_s, 1},
                                   {u"folder"_s, at(inUse).path()},
                                   {u"spare"_s, QJsonObject{{at("usual").path(), mark}}}};
            put(at("config"), {{u"place.json"_s, QJsonDocument(json).toJson()}});
            place().clearSpareCopies();
            return DataFiles::areIn(at("usual"));
        };
        QVERIFY(note("unplugged", u"abc"_s));
        QVERIFY(note("stick", u"of another computer"_s));
        QVERIFY(note("usual", u"abc"_s));
        QVERIFY(!note("stick", u"abc"_s));
        QVERIFY(!QFile::exists(at("usual").path()) && DataFiles::areIn(at("stick")));
    }

    void aMoveNeverTakesItsOwnFolderForALeftover()
    {
        fill(at("stick.unfinished"), 1);
        const Files all = filesIn(at("stick.unfinished").path());
        QVERIFY(!place().move(at("stick.unfinished"), at("stick")));
        QCOMPARE(filesIn(at("stick.unfinished").path()), all);
    }

    void theDataCanMoveBackAfterReplacedDataWasDeleted()
    {
        fill(at("usual"), 1);
        QDir().mkpath(at("usual").file(DataFiles::replaced));
        QVERIFY(place().move(at("usual"), at("stick")) && place().move(at("stick"), at("usual")));
    }

    void aMoveIsRememberedAndNeverOverwrites()
    {
        fill(at("usual"), 1);
        put(at("usual"), {{u"replaced/20300101T000000.000Z/hof.txt"_s, "1 Ada\n"}});
        const Files all = filesIn(at("usual").path());
        put(at("taken"), {{u"letter.txt"_s, "not ours"}});
        QVERIFY(!place().move(at("usual"), at("taken")) && !place().move(at("usual"), at("usual/inside")));
        QCOMPARE(filesIn(at("taken").path()).size(), 1);
        QCOMPARE(place().find()->path(), at("usual").path());

        put(at("stick.unfinished"), {{u"hof.txt"_s, "left by a kill"}});
        QCOMPARE(*place().move(at("usual"), at("stick")), QStringList());
        QCOMPARE(place().find()->path(), at("stick").path());
        QCOMPARE(filesIn(at("stick").path()), all);
        QVERIFY(!QFile::exists(at("usual").path()) && !QFile::exists(at("stick.unfinished").path()));
        QVERIFY(DataPlace(at("flag").path()).isFixed());
        QCOMPARE(DataPlace(at("flag").path()).find()->path(), at("flag").path());

        // An unplugged stick can leave an empty folder behind.
        QVERIFY(QDir().rename(at("stick").path(), at("elsewhere").path())
                && QDir().mkdir(at("stick").path()));
        QVERIFY(place().find().error().message.contains(u"not there now"));
        QVERIFY(place().remember(at("taken"))
                && !place().remember(DataPlace::within(at("elsewhere").path())));
        QVERIFY(place().move(*place().find(), place().usual()));
        QCOMPARE(filesIn(place().find()->path()), all);
        QCOMPARE(place().find()->path(), at("usual").path());
    }
};

HOTSEAT_SUITE(KeepingTest, QCoreApplication)
#include "keepingtest.moc"
