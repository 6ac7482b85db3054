#include "core/chance.h"
#include "core/scores.h"
#include "storage/classes/classbook.h"
#include "storage/classes/lessonerasure.h"
#include "storage/results/lessonindex.h"
#include "support/kinds.h"
#include "support/suite.h"
#include "teaching/homework/homeworkfile.h"
#include "ui/homework/handindialog.h"
#include "ui/homework/sethomeworkdialog.h"
#include "ui/showfixture.h"

#include <QAbstractItemModelTester>
#include <QPlainTextEdit>
#include <QStringEncoder>
#include <QTableView>

using namespace hotseat;
using namespace hotseat::test;
using namespace Qt::StringLiterals;

namespace {

const QString symbols = u"0123456789ABCDEFGHJKMNPQRSTVWXYZ"_s;

/// Written from docs/homework.md, apart from the page's own writer.
QString written(const ResultCode &code)
{
    QByteArray values;
    const auto addCount = [&values](qsizetype count) {
        for (; count >= 16; count /= 16)
            values += char(16 + count % 16);
        values += char(count);
    };
    const auto addText = [&](const QString &text) {
        addCount(text.toUtf8().size());
        QString bits;
        for (const char byte : text.toUtf8())
            bits += QString::number(uchar(byte), 2).rightJustified(8, u'0');
        for (qsizetype at = 0; at < bits.size(); at += 5)
            values += char(bits.mid(at, 5).leftJustified(5, u'0').toInt(nullptr, 2));
    };
    for (const QChar symbol : code.homeworkId)
        values += char(symbols.indexOf(symbol));
    addText(code.name);
    addCount(code.replies.size());
    for (const Response &reply : code.replies) {
        if (const auto *typed = std::get_if<Typed>(&reply)) {
            values += char(16);
            addText(typed->text);
        } else if (optionsIn(reply).size() != 1) {
            values += char(8 + optionsIn(reply).size());
        }
        for (const int option : optionsIn(reply))
            values += char(option);
    }
    const int check = qChecksum(values);
    for (const int shift : {15, 10, 5, 0})
        values += char((check >> shift) % 32);
    QString text = u"HS1"_s;
    for (qsizetype at = 0; at < values.size(); ++at)
        text += (at % 6 == 0 ? u"-"_s : QString()) + symbols[values[at]];
    return text;
}

ResultCode anyCode(Chance &chance)
{
    const QStringList names{u"Ada"_s, u"Zoë Ñu"_s, u"ليلى"_s, u"王 😀"_s, QString(longestPupilName, u'語')};
    ResultCode code{homeworkIdOf(chance.below(1 << 30)), chance.pick(names)};
    for (int left = 1 + chance.below(20); left > 0; --left) {
        if (chance.happens(0.2))
            code.replies.append(Typed{chance.pick(names)});
        else
            code.replies.append(Sequence{QList<int>(1 + chance.below(6), chance.below(6))});
    }
    return code;
}

Bank everyKindOfQuestion()
{
    Bank bank{u"Rivers </script> {{data}}"_s, u"en"_s};
    for (const QuestionKind kind : allKinds)
        bank.questions.append(ofKind(kind));
    return bank;
}

/// All right, but for the first question if that is asked for.
enum class First { Right, Wrong };

QString codeFor(const Homework &homework, const QString &name, First first = First::Right)
{
    ResultCode code{homework.id, name};
    for (const Question &question : homework.questions)
        code.replies.append(keyOf(question).value_or(Pick{0}));
    if (first == First::Wrong)
        code.replies[0] = Pick{(*homework.questions[0].answer + 1) % 3};
    return written(code) + u'\n';
}

/// A data folder in which 7B has a homework.
struct Desk {
    explicit Desk(const QStringList &pupils)
        : list(*ClassBook(folder).add(u"7B"_s, pupils))
    {
        if (setHomework(games, homework, list, QDateTime::fromSecsSinceEpoch(1'800'000'000)))
            qFatal("The homework was not set");
    }

    HandIns read(const QString &pasted, const QStringList &files = {}) const
    {
        return *HandIns::read(games, ClassIndex(*ClassBook(folder).lists()), {pasted, files});
    }
    QString lessonId() const { return listLessons(games.folder()).lessons.first().id; }

    QTemporaryDir temporary;
    DataFolder folder{temporary.path()};
    GameStore games{folder};
    Homework homework = *Homework::of(everyKindOfQuestion(), 1);
    ClassList list;
};

/// Such as "Ada 6/6", of the oldest lesson.
QString scoresIn(const GameStore &games)
{
    const Quiz quiz = games.read(listLessons(games.folder()).lessons.first().id)->quiz;
    QStringList scores;
    for (const Participant &who : quiz.participants()) {
        const Score score = scoreOf(quiz, {who.id});
        scores.append(u"%1 %2/%3"_s.arg(score.name).arg(score.right).arg(score.asked));
    }
    return scores.join(u", ");
}

QString statesOf(const HandIns &pile)
{
    QStringList states;
    for (const HandIn &handIn : pile.all())
        states.append(u"ready unsure in second refused"_s.split(u' ').at(static_cast<int>(handIn.state)));
    return states.join(u' ');
}

} // namespace

class HomeworkTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aCodeOfVersion1IsStillRead()
    {
        const QList<Result<ResultCode>> codes = resultCodesIn(u"HS1-7K2M9X-4B9QW7-AR32A0-3G364P-3A1XCY"_s);
        QCOMPARE(codes.size(), 1);
        QCOMPARE(*codes.first(),
                 (ResultCode{u"7K2M9X"_s, u"Zoë"_s, {Sequence{{2}}, Sequence{{0, 3}}, Typed{u"1,5"_s}}}));
    }

    void codesSurviveChatAndMail()
    {
        Chance chance(1);
        const QStringList breaks{u"\n"_s, u"\r\n> "_s, u"=\r\n"_s, u" "_s, u"\u00ad"_s, u"\u200f"_s, u"–"_s};
        const QStringList chat{u"\n[18:02] Sam: maths 1 done, "_s, u" thanks miss"_s, u""_s, u"”, “"_s,
                               u" شكرا "_s};
        for (int run = 0; run < 100; ++run) {
            QList<ResultCode> sent;
            QString text;
            for (int left = 1 + chance.below(8); left > 0; --left) {
                QString code = written(sent.emplaceBack(anyCode(chance)));
                if (chance.happens(0.3))
                    code.remove(u'-');
                if (chance.happens(0.3))
                    code.replace(u'0', u'O').replace(u'1', u'l');
                for (int count = 0; count < 3; ++count)
                    code.insert(3 + chance.below(code.size() - 3), chance.pick(breaks));
                text += (chance.happens(0.5) ? code.toLower() : code) + chance.pick(chat);
            }
            QList<ResultCode> found;
            for (const Result<ResultCode> &code : resultCodesIn(text))
                found.append(code ? *code : ResultCode());
            QVERIFY2(found == sent, qPrintable(text));
        }
    }

    void aSlipIsReportedAndSinksNoOtherCode()
    {
        Chance chance(2);
        for (int run = 0; run < 2'000; ++run) {
            const ResultCode next = anyCode(chance);
            const QString whole = written(anyCode(chance));
            QString typed = whole;
            const int at = 4 + chance.below(typed.size() - 5);
            if (run % 4 == 0)
                typed[at] = symbols[chance.below(32)];
            else if (run % 4 == 1)
                std::swap(typed[at], typed[at + 1]);
            else
                typed.remove(at, run % 4 == 2 ? 1 : typed.size());
            if (QString(typed).remove(u'-') == QString(whole).remove(u'-'))
                continue;
            const QList<Result<ResultCode>> codes = resultCodesIn(typed + u".\n"_s + written(next));
            QVERIFY2(codes.size() == 2 && !codes.first() && *codes.last() == next, qPrintable(typed));
        }
    }

    void whatIsNoCodeOfOursSaysWhy()
    {
        QVERIFY(resultCodesIn(u"HS1-7K2M9X-4B9QW7-AR32"_s).first().error().message.contains(u"Zoë"));
        QVERIFY(resultCodesIn(u"HS2-7K2M9X-000000"_s).first().error().message.contains(u"newer"));
        QVERIFY(resultCodesIn(QString(ResultCode::longestText + 1, u'x'))
                    .first()
                    .error()
                    .message.contains(u"At most"));
        const QList<Result<ResultCode>> many = resultCodesIn(u"HS1-. "_s.repeated(5'000));
        QCOMPARE(many.size(), ResultCode::mostInAText + 1);
        QVERIFY(many.last().error().message.contains(u"At most"));
    }

    void aFileOfEitherFormGivesItsHomeworkBack()
    {
        Bank bank = everyKindOfQuestion();
        bank.questions[0].prompt = u"</script><!-- <script>"_s;
        bank.questions[0].origin = u"file:/home/teacher/private.csv"_s;
        bank.questions[1].sound = {MediaFile("OggS and so on"_ba), u"A bird"_s};
        bank.questions.append({.prompt = u"A draft"_s});
        Homework homework = *Homework::of(bank, 3);
        QCOMPARE(Homework::lossesOf(bank).size(), 1);
        const QByteArray page = HomeworkFile::of(homework, HomeworkFile::Form::Page)->bytes;
        QCOMPARE(page.count("</script"), 2);
        QVERIFY(!page.contains("private.csv") && !page.contains("A draft"));
        homework.questions[0].origin.clear();
        for (const QByteArray &bytes : {page, HomeworkFile::of(homework, HomeworkFile::Form::Scorm)->bytes}) {
            const Homework read = **HomeworkFile::read(bytes);
            QVERIFY(read == homework);
            QCOMPARE(read.questions[1].sound.file.load(), "OggS and so on");
        }
        QVERIFY(!*HomeworkFile::read(page.left(page.indexOf("\"items\""))));
        QVERIFY(!HomeworkFile::read("<html></html>"));
    }

    void whatIsPastALimitIsRefused()
    {
        Bank bank;
        QVERIFY(!Homework::of(bank, 1));
        for (int number = 0; number <= longestQuiz; ++number)
            bank.questions.append(
                {.prompt = QString::number(number), .kind = QuestionKind::Number, .value = 1});
        QVERIFY(Homework::of(bank, 1).error().message.contains(u"300"));
        bank.questions.resize(2);
        bank.questions[0].picture = {MediaFile("lost"_ba, nullptr)};
        QCOMPARE(HomeworkFile::of(*Homework::of(bank, 1), HomeworkFile::Form::Page)->losses.size(), 1);
        bank.questions[1].sound = {MediaFile(QByteArray(HomeworkFile::mostBytes * 3 / 4, 'x'))};
        QVERIFY(HomeworkFile::of(*Homework::of(bank, 1), HomeworkFile::Form::Page)
                    .error()
                    .message.contains(u"50 MB"));
    }

    void onlyTheListedNameIsSure_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("another case") << " ada  LOVELACE"
                                      << "Ready";
        QTest::newRow("first name") << "Ada"
                                    << "Is this Ada Lovelace?";
        QTest::newRow("turned round") << "Lovelace, A."
                                      << "Is this Ada Lovelace?";
        QTest::newRow("a slip") << "Ada Lovelcae"
                                << "Is this Ada Lovelace?";
        QTest::newRow("no accent") << "Zoe"
                                   << "Is this Zoë?";
        QTest::newRow("more than the list has") << "Zoë Martin"
                                                << "Is this Zoë?";
        QTest::newRow("two of that name") << "Sam"
                                          << "Who is this?";
        QTest::newRow("a stranger") << "Batman"
                                    << "Who is this?";
    }

    void onlyTheListedNameIsSure()
    {
        QFETCH(QString, typed);
        const Desk desk({u"Ada Lovelace"_s, u"Sam Lee"_s, u"Sam Okoro"_s, u"Zoë"_s});
        QTEST(HandIns::outcomeOf(desk.read(codeFor(desk.homework, typed)).all().first()), "outcome");
    }

    void eachPupilCountsOnceAndNotHandedInIsNotZero()
    {
        const Desk desk({u"Ada"_s, u"Ben"_s, u"Cy"_s});
        QVERIFY(desk.games.interrupted().isEmpty());
        const QString pasted = codeFor(desk.homework, u"Ada"_s, First::Wrong)
                               + codeFor(desk.homework, u"ada"_s) + u"HS1-CUT. "_s
                               + codeFor(*Homework::of(everyKindOfQuestion(), 2), u"Cy"_s)
                               + codeFor(desk.homework, u"Benji"_s) + codeFor(desk.homework, u"Dee"_s);
        HandIns pile = desk.read(pasted);
        QCOMPARE(statesOf(pile), u"ready second refused refused unsure unsure");
        QVERIFY(!pile.takeIn(desk.games));
        QCOMPARE(scoresIn(desk.games), u"Ada 5/6, Ben 0/0, Cy 0/0");

        pile.assign(4, pile.all()[4].candidates.first().key);
        pile.assign(5, pile.all()[5].candidates.last().key);
        for (int again = 0; again < 2; ++again)
            QVERIFY(!pile.takeIn(desk.games));
        QCOMPARE(scoresIn(desk.games), u"Ada 5/6, Ben 6/6, Cy 0/0, Dee 6/6");
        HandIns later = desk.read(pasted);
        later.keepChoicesOf(pile);
        QCOMPARE(statesOf(later), u"in second refused refused in in");
    }

    void resultsFollowTheClassAndTheTeachersCorrections()
    {
        const Desk desk({u"Ada"_s});
        QVERIFY(ClassBook(desk.folder).change([&](Classes &classes) {
            return classes.addPupil(desk.list.id, u"Ben"_s)
                       ? classes.renamePupil(desk.list.pupils[0].id, u"Ada L"_s)
                       : Error();
        }));
        const auto amend = [&](const QuizEvent &event) {
            return desk.games.amend(desk.lessonId(), [&](const Quiz &) { return QList{event}; });
        };
        QVERIFY(!amend(Struck{0}));
        const HandIns pile =
            desk.read(codeFor(desk.homework, u"Ada L"_s, First::Wrong) + codeFor(desk.homework, u"Ben"_s));
        QCOMPARE(std::pair(pile.all()[0].right, pile.all()[0].asked), std::pair(5, 5));
        QVERIFY(!pile.takeIn(desk.games));
        QCOMPARE(scoresIn(desk.games), u"Ada L 5/5, Ben 5/5");
        QVERIFY(!amend(Struck{.round = 0, .isStruck = false}));
        QCOMPARE(scoresIn(desk.games), u"Ada L 5/6, Ben 6/6");
    }

    void aResponseThatDoesNotFitIsUnanswered()
    {
        const Desk desk({u"Ada"_s});
        const QString code = written({desk.homework.id, u"Ada"_s, QList<Response>(7, Sequence{{7}})});
        const QString notepad = desk.temporary.filePath(u"result.txt"_s);
        writeFile(notepad, QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(code));
        const HandIns pile = desk.read({}, {desk.temporary.filePath(u"gone.txt"_s), notepad});
        QCOMPARE(statesOf(pile), u"refused ready");
        QVERIFY(!pile.takeIn(desk.games));
        QCOMPARE(scoresIn(desk.games), u"Ada 0/6");
    }

    void aHomeworkIsSetAndTakenInThroughTheDialogs()
    {
        const QTemporaryDir temporary;
        const DataFolder folder(temporary.path());
        Settings settings(folder);
        const ShowContext context{.folder = folder, .settings = settings};
        const ClassList list = *ClassBook(folder).add(u"7B"_s, {u"Ada Lovelace"_s, u"Ben"_s});
        const QString path = temporary.filePath(u"rivers.html"_s);
        SetHomeworkDialog setting(context, everyKindOfQuestion(), list.id, nullptr);
        setting.show();
        QVERIFY(shows(&setting, "not an exam"));
        setting.saveAs(path);
        QTRY_VERIFY(shows(&setting, "is ready"));
        QVERIFY(!readFile(path).contains("Lovelace"));
        QCOMPARE(scoresIn(context.games()), u"Ada Lovelace 0/0, Ben 0/0");

        // As on another computer, where the file is all that is known of the homework.
        QVERIFY(!eraseLesson(context.folder, listLessons(context.folder).lessons.first().id));
        HandInDialog taking(context, nullptr);
        taking.show();
        const QAbstractItemModelTester tester(taking.findChild<QTableView *>()->model());
        visible<QPlainTextEdit>(&taking, "pasted")
            ->setPlainText(codeFor(**HomeworkFile::read(readFile(path)), u"Ada"_s));
        QTRY_VERIFY(shows(&taking, "was not set here"));
        taking.addFiles({path});
        QTRY_VERIFY(shows(&taking, "Which class has it?"));
        visible<QPushButton>(&taking, "adopt")->click();
        QTRY_VERIFY(shows(&taking, "Is this Ada Lovelace?"));
        QVERIFY(!visible(&taking, "takeIn")->isEnabled());
        visible<QPushButton>(&taking, "confirm")->click();
        visible<QPushButton>(&taking, "takeIn")->click();
        QTRY_VERIFY(shows(&taking, "In the gradebook: 1"));
        QCOMPARE(scoresIn(context.games()), u"Ada Lovelace 6/6, Ben 0/0");
    }
};

HOTSEAT_SUITE(HomeworkTest, QApplication)
#include "homeworktest.moc"
