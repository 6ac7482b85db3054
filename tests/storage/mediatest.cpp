#include "formats/pictures.h"
#include "formats/reading.h"
#include "storage/banksource.h"
#include "storage/classes/lessonerasure.h"
#include "storage/library/backups.h"
#include "storage/library/bankexport.h"
#include "storage/library/merging.h"
#include "storage/library/searchindex.h"
#include "storage/media/sweeping.h"
#include "support/files.h"
#include "support/lessons.h"
#include "support/libraries.h"
#include "support/suite.h"

#include <QImageWriter>
#include <QTemporaryDir>

using namespace hotseat;
using namespace hotseat::test;

namespace {

/// Noise, so that its file is as large as its pixels.
Picture photo(int seed, int side = 24)
{
    QImage image(side, side, QImage::Format_RGB32);
    QRandomGenerator(seed).fillRange(reinterpret_cast<quint32 *>(image.bits()), side * side);
    QBuffer buffer;
    image.save(&buffer, "png", 100);
    return {MediaFile(buffer.data()), u"Photo %1"_s.arg(seed)};
}

Bank album(int count, int side = 24)
{
    Bank bank = sums(count);
    for (Question &question : bank.questions)
        question.picture = photo(*question.number, side);
    return bank;
}

bool isAllThere(const QList<Question> &questions)
{
    return std::ranges::all_of(questions, [](const Question &question) {
        return std::ranges::all_of(mediaFilesOf(question),
                                   [](const MediaFile &file) { return MediaFile(file.load()) == file; });
    });
}

} // namespace

/// Pictures and sounds, from a file to the store and back.
class MediaTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    DataFolder folder() const { return DataFolder(m_folder->path()); }
    QString path(const char *name = "library.sqlite") const { return folder().file(QLatin1StringView(name)); }
    QString pathOf(const Picture &picture) const { return path("media/" + picture.file.hash()); }
    qsizetype keptBySweep() const
    {
        sweepMedia(folder());
        return QDir(path("media")).entryList(QDir::Files).size();
    }

    /// Gives its id.
    QString lessonOn(const QList<Question> &questions) const
    {
        const GameStore store(folder());
        const GameStore::Held held =
            store.begin({.mode = ClassMode::Everyone, .rules = rules("marathon"), .info = sampleInfo()},
                        {{questions}, {0}, {{}}});
        held.writer->append(toJson(QuizEvent(Asked{questions.first()})));
        return held.log.id;
    }

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void aQuestionOfAnyKindKeepsItsMediaInTheLibrary()
    {
        const Question question{.id = u"a"_s,
                                .number = 1,
                                .prompt = Content::fromMarkup(u"Match <b>these</b>"),
                                .options = {Option({}, photo(1)), u"Hund"_s},
                                .picture = photo(1),
                                .sound = {MediaFile("RIFF"), u"Barking"_s},
                                .kind = QuestionKind::Match,
                                .terms = {u"cat"_s, Option(u"dog"_s, photo(2))}};
        const Question typed{
            .prompt = u"Spell it"_s, .kind = QuestionKind::Text, .accepted = {u"a"_s, u"Maus"_s}};
        Library library = *Library::open(path());
        const BankKey key = add(library, {.questions = {question, typed}});
        QVERIFY(*library.question(1) == question && isAllThere({*library.question(1)}));
        QCOMPARE(library.summary(1)->kind, QuestionKind::Match);
        QCOMPARE(library.summary(1)->number, 1);
        QCOMPARE(keptBySweep(), 3);
        QVERIFY(!readFile(path()).contains("PNG"));
        const SearchIndex index = *SearchIndex::read(library, key);
        QCOMPARE(index.find(u"match these dog hund barking"_s), QBitArray::fromBits("\2", 3));
        QCOMPARE(index.find(u"maus"_s), QBitArray::fromBits("\4", 3));
    }

    void undoAndBackupsKeepAReplacedPicture()
    {
        Library library = *Library::open(path());
        const BankKey key = add(library, album(1));
        const Question before = *library.question(1);
        Question after = before;
        after.picture = photo(2);
        const Change undo = *library.apply({.bank = key, .rewritten = {{1, before, after}}});
        QCOMPARE(keptBySweep(), 2);
        const Change redo = *library.apply(undo);
        const Backups backups(path());
        QVERIFY(!backups.backUp(minute(0)));
        QVERIFY(library.apply(redo));

        QVERIFY(!purgeRemoved(library, QDateTime::currentDateTime().addDays(8)));
        QCOMPARE(keptBySweep(), 2);
        QVERIFY(!backups.restore(backups.list().first(), minute(1)));
        QVERIFY(*library.question(1) == before && isAllThere({before}));

        QVERIFY(QDir(path("backups")).removeRecursively());
        QVERIFY(!purgeRemoved(library, QDateTime::currentDateTime().addDays(8)));
        QCOMPARE(keptBySweep(), 1);
        QVERIFY(isAllThere({before}));
    }

    void aDamagedLibraryKeepsItsMediaEvenWhenSetAside()
    {
        QVERIFY(Library::with(path(), [](Library &library) { return Result(add(library, album(3))); }));
        writeFile(path(), "ruined" + readFile(path()));
        QCOMPARE(keptBySweep(), 3);
        QVERIFY(!Backups(path()).setAsideIfUnreadable(minute(0)));
        QCOMPARE(keptBySweep(), 3);
    }

    void aLessonKeepsItsMediaUntilItIsDeleted()
    {
        writeFile(path("bank"), *writeBank(album(3), u"json"_s));
        const QString first = lessonOn(readBankFile(path("bank")).bank.questions);
        const QString second = lessonOn(album(1).questions);
        QVERIFY(QFile::remove(path("bank")));
        QCOMPARE(keptBySweep(), 3);
        const GameStore store(folder());
        const GameLog log = *store.read(first);
        QVERIFY(log.deck.piles[0] == album(3).questions && !log.bytes.contains("\"data\""));
        QVERIFY(isAllThere(log.deck.piles[0] + QList{log.quiz.round().question}));

        QVERIFY(!eraseLesson(folder(), first));
        QCOMPARE(QDir(path("media")).entryList(QDir::Files).size(), 1);
        const QString damaged = path("games/" + second.toLatin1() + ".jsonl");
        writeFile(damaged, readFile(damaged).replace('"', 'x'));
        QVERIFY(!store.setAside(second));
        QCOMPARE(keptBySweep(), 1);
        QVERIFY(!erasePupilsData(folder()));
        QCOMPARE(QDir(path("media")).entryList(QDir::Files).size(), 0);
    }

    void aLogThatHoldsItsPicturesMovesThemOutWhenItGoesOn()
    {
        const QList<Question> questions = album(3).questions;
        const GameLog old(u"old"_s, {.mode = ClassMode::Everyone, .rules = rules("marathon")},
                          {{questions.first(2)}, {0}, {{}}});
        QDir().mkpath(path("games"));
        writeFile(path("games/old.jsonl"),
                  old.openingLines(MediaForm::Inline)
                      + GameLog::asLine(toJson(QuizEvent(Asked{questions[2]}), MediaForm::Inline)));
        const GameStore store(folder());
        QVERIFY(isAllThere(store.read(old.id)->deck.piles[0]));
        store.claim(old.id)->writer->append(toJson(QuizEvent(Closed{0})));
        const GameLog log = *store.read(old.id);
        QVERIFY(!log.damage && log.bytes.contains("\"version\":4}") && !log.bytes.contains("\"data\""));
        QVERIFY(log.quiz.round().question == questions[2] && isAllThere({log.quiz.round().question}));
        QCOMPARE(keptBySweep(), 3);
    }

    void aSweepAndAHoldKeepEachOtherOut()
    {
        const auto store = MediaStore::of(folder());
        MediaStore::Hold hold = store->hold({});
        QVERIFY(!store->put({photo(1).file}));
        sweepMedia(folder());
        QVERIFY(store->has(photo(1).file.hash()));
        hold.reset();

        std::optional<Result<Change>> outcome;
        Library library = *Library::open(path(), WhenLocked::Fail);
        store->sweep([&](QSet<QByteArray> &) { outcome = library.apply(ImportPlan(album(1), {}).change()); });
        QVERIFY(outcome && !*outcome && isLibraryInUse(outcome->error()));
        QCOMPARE(keptBySweep(), 0);
        QCOMPARE(store->load("../library.sqlite"), QByteArray());
    }

    void aPictureThatCannotBeStoredFailsItsChange()
    {
        writeFile(path("media"), "in the way");
        Library library = *Library::open(path());
        QVERIFY(
            library.apply(ImportPlan(album(1), {}).change()).error().message.contains(u"could not be saved"));
        QVERIFY(library.banks()->isEmpty());
    }

    void aLostFileIsReportedAndImportingMendsIt()
    {
        Library library = *Library::open(path());
        const BankKey key = add(library, album(3));
        QVERIFY(QFile::remove(pathOf(photo(2))));
        QVERIFY(BankSource::inLibrary({key}).load(folder(), {}).problems.value(0).contains(u"question 2"));
        const BankExport ready = *BankExport::toFile(library, key, path("out"), u"json"_s);
        QVERIFY(ready.losses.value(0).contains(u"question 2 is missing") && ready.write());
        const QByteArray written = readFile(path("out"));
        QCOMPARE(written.count("\"picture\""), 2);

        writeFile(pathOf(photo(3)), "rotten");
        QVERIFY(ready.write().error().message.contains(u"question 3 is damaged"));
        QCOMPARE(readFile(path("out")), written);
        add(library, album(3));
        QVERIFY(isAllThere(library.load(key)->questions));
    }

    void editsOfTheWordsAndOfTheAnswersMerge()
    {
        const Question before{
            .prompt = u"Pi?"_s, .picture = photo(1), .kind = QuestionKind::Number, .value = 3};
        Question ours = before;
        ours.prompt = Content::fromMarkup(u"<b>Pi</b>?");
        Question theirs = before;
        theirs.explanation = Content::fromMarkup(u"<i>Roughly</i>");
        theirs.tolerance = 0.2;
        const Question merged = withEdit(theirs, before, ours);
        QVERIFY(merged.prompt == ours.prompt && merged.explanation == theirs.explanation);
        QVERIFY(merged.tolerance == 0.2 && isAllThere({merged}) && !editsClash(theirs, before, ours));
        ours.value = 3.14;
        QVERIFY(editsClash(theirs, before, ours));
    }

    void questionsThatDifferInTheirPictureAreNotTakenForEachOther()
    {
        const auto birds = [](const QList<int> &seeds) {
            Bank bank;
            for (const int seed : seeds)
                bank.questions.append({.prompt = u"A bird?"_s,
                                       .options = {u"Yes"_s, u"No"_s},
                                       .answer = 0,
                                       .picture = photo(seed)});
            return bank;
        };
        Library library = *Library::open(path());
        const ImportPlan plan = *ImportPlan::into(library, add(library, birds({1, 2})), birds({3, 2}), {});
        QCOMPARE(QList({plan.newCount(), plan.changedCount(), plan.unchangedCount()}),
                 QList<qsizetype>({1, 0, 1}));
    }

    void aFileReadsTheSameAsAStreamAsInMemory()
    {
        QRandomGenerator random(1);
        for (int trial = 0; trial < 12; ++trial) {
            Bank bank = sums(8);
            for (Question &question : bank.questions) {
                question.picture = photo(random.bounded(4), random.bounded(2, 90));
                question.explanation = u"\"data\": \"base64 "_s + QString(random.bounded(5000), u'A') + u'"';
            }
            bank.questions[5].picture.file = MediaFile(QByteArray(3000, 'x'));
            const bool isJson = trial % 2;
            QByteArray bytes = *writeBank(bank, isJson ? u"json"_s : u"moodle-xml"_s);
            if (trial > 5 && isJson)
                bytes.replace('/', "\\/").replace('+', "\\u002B");
            else if (trial > 5)
                bytes.replace("iVBORw0K", "\r\n  iVBORw0K\r\n  ");
            writeFile(path("bank"), bytes);
            const ReadResult streamed = readBankFile(path("bank"));
            QCOMPARE(streamed.problems.size(), 1);
            QVERIFY(streamed.problems == readBank(bytes).problems);
            QVERIFY(streamed.bank.questions == readBank(bytes).bank.questions);
            QVERIFY(streamed.bank.questions.last().picture == bank.questions.last().picture);
        }
    }

    void mediaOutliveTheFileThatTheyWereReadFrom()
    {
        const Bank bank = album(6, 600);
        writeFile(path("bank"), *writeBank(bank, u"json"_s));
        const LoadedBank loaded = BankSource::file(path("bank")).load(folder(), {});
        writeFile(path("bank"), {});
        QVERIFY(isAllThere(loaded.bank.questions));
        QCOMPARE(loaded.bank.questions.last().id, bank.questions.last().stableId());
    }

    void aPhotoOfFiftyMegapixelsIsScaledDownAndTurnedUpright()
    {
        QImage image(8160, 6144, QImage::Format_RGB888);
        image.fill(Qt::blue);
        for (int line = 0; line < 1000; ++line)
            std::fill_n(image.scanLine(line), 3000, 255);
        QBuffer file;
        QImageWriter writer(&file, "jpeg");
        writer.write(image);
        // EXIF, with one entry: turn a quarter clockwise.
        const QByteArray turn =
            QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001 "
                                "00060000 00000000");
        const QImage kept = QImage::fromData(*normalisedPicture(QByteArray(file.data()).insert(2, turn)));
        QCOMPARE(kept.size(), QSize(1927, 2560));
        QVERIFY(kept.pixelColor(1900, 20).red() > 240 && kept.pixelColor(20, 20).red() < 20);
    }

    void aPictureIsCheckedWithoutBeingChanged()
    {
        const QByteArray png = photo(1).file.load();
        QCOMPARE(*normalisedPicture(png), png);
        QVERIFY(!normalisedPicture(png.chopped(200)));
        QVERIFY(!normalisedPicture(QByteArray(png).replace(200, 4, "oops")));
        const QByteArray jpeg = pictureFile({40, 30}, "jpeg");
        QCOMPARE(*normalisedPicture(jpeg + "trailer"), jpeg + "trailer");
        QByteArray vast = jpeg;
        vast.replace(vast.indexOf("\xff\xc0") + 5, 4, "\x7f\x7f\x7f\x7f");
        QVERIFY(normalisedPicture(vast).error().message.contains(u"210 megapixels"));
    }
};

HOTSEAT_SUITE(MediaTest, QCoreApplication)
#include "mediatest.moc"
