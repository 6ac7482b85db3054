#include "formats/codepages.h"
#include "formats/datatxt/datatxtdocument.h"
#include "formats/encoding.h"
#include "formats/reading.h"
#include "support/suite.h"

#include <QStringEncoder>

using namespace hotseat;

namespace {

QByteArray entry(const QByteArray &heading, const QByteArray &body)
{
    return "----------\n" + heading + "\n----------\n" + body + "\n\n";
}

const QByteArray preamble = "My quiz\n----------\nNotes\n----------\n* Copyright \xC2\xA9 Ann\n\n";
const QByteArray france = entry("  #0001 Capital of France?", "*Rome\n*Paris\n\nAnswer: Paris");
const QByteArray sum = entry("  #0002 2 + 2?", "*4\n*5\n\nAnswer: 4");
const QByteArray broken = entry("  #0109  Capital of\n Peru?", "*Lima\n*\n*Quito\n\nAnswer: Pairs");
constexpr auto both = "Capital of France?|Rome|*Paris / 2 + 2?|*4|5";

Question added(int level)
{
    return {.prompt = u"New?"_s, .options = {u"Yes"_s, u"No"_s}, .answer = 0, .level = level};
}

QByteArray rewritten(const QByteArray &file, const std::function<void(QList<Question> &)> &edit,
                     const QString &encoding = {})
{
    QList<Question> questions = readBank(file, {.encoding = encoding}).bank.questions;
    edit(questions);
    const Result<QByteArray> bytes = rewriteDataTxt(file, encoding, questions);
    return bytes ? *bytes : bytes.error().message.toUtf8();
}

} // namespace

class DataTxtTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void reads_data()
    {
        const QByteArray file = france + sum;
        const auto changed = [&](const char *from, const char *to) {
            return QByteArray(file).replace(from, to);
        };
        addReadingColumns();
        addReading("no header", file, both);
        addReading("header and footer", preamble + file + "EOF\n", both);
        addReading("BOM and CRLF", "\xEF\xBB\xBF" + changed("\n", "\r\n"), both);
        addReading("CR", changed("\n", "\r"), both);
        addReading(
            "UTF-16",
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(file)),
            both);
        addReading("no indent", changed("  #", "#"), both);
        addReading("wrapped prompt", changed("of France", "of\n        France"), both);
        addReading("space before the star", changed("*", " *"), both);
        addReading("no stars", changed("*", ""), both);
        addReading("no label", changed("Answer: ", "") + "EOF", both);
        addReading("no stars and no label", changed("*", "").replace("Answer: ", ""), both);
        addReading("no blank lines", changed("\n\n", "\n"), both);
        addReading("double spacing", changed("\n", "\n\n"), both);
        addReading("no rules", changed("----------\n", ""), both);
        addReading("letter case", changed("Answer: Paris", "ANSWER:paris"), both);
        addReading("a lost number", changed("#0002 ", ""), both);
        addReading("inner stars", entry("#1 Show?", "*M*A*S*H\n**NSYNC\n\n*NSYNC"), "Show?|M*A*S*H|**NSYNC");
        addReading("blank option", entry("#1 Age?", "*\n*18th\n*17th\n\nAnswer: 18th"), "Age?|*18th|17th",
                   "warning@2");
        addReading("broken", broken + sum, "Capital of Peru?|Lima|Quito / 2 + 2?|*4|5", "warning@2 draft@2");
        addReading("no options", entry("#1 Why?", "") + sum, "Why? / 2 + 2?|*4|5", "draft@2");
        addReading("stray text", france + "Check this\n" + sum, both, "out@9");
    }
    void reads() { checkReading(); }

    void keepsEveryByteWithoutAnEdit_data() { reads_data(); }
    void keepsEveryByteWithoutAnEdit()
    {
        QFETCH(QByteArray, file);
        QCOMPARE(rewritten(file, [](auto &) {}), file);
    }

    void namesTheBrokenQuestion()
    {
        const Problem problem = readBank(france + broken).problems.last();
        QCOMPARE(problem.message,
                 u"question 109's answer \"Pairs\" is not one of its options. It was kept as a draft."_s);
        QCOMPARE(problem.place, u"line 10"_s);
        QCOMPARE(problem.question, 1);
    }

    void positionIsDifficulty()
    {
        Bank bank = readBank(france + sum + broken).bank;
        QCOMPARE(bank.questions[0].level, 3);
        QCOMPARE(bank.questions[2].level, 13);
        bank.questions.append(added(3));
        const Bank again = readBank(*writeBank(bank, u"data-txt"_s)).bank;
        QCOMPARE(again.questions[1].prompt, u"New?"_s);
        QCOMPARE(again.questions[1].number, 110);
        QCOMPARE(lossesOnWriting(bank, u"data-txt"_s), QStringList());
    }

    void readsCodePages_data()
    {
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<unsigned>("codePage");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        QTest::newRow("Cyrillic") << "windows-1251"_ba << 1251U << "\xC4\xE0"_ba << u"Да"_s;
        QTest::newRow("a short name") << "CP1252"_ba << 1252U << "5 \x80"_ba << u"5 €"_s;
        QTest::newRow("Arabic") << "windows-1256"_ba << 1256U << "\xE1\xC7"_ba << u"لا"_s;
        QTest::newRow("ISO") << "ISO-8859-2"_ba << 28592U << "\xB3"_ba << u"ł"_s;
        QTest::newRow("KOI8") << "KOI8-R"_ba << 20866U << "\xE4\xC1"_ba << u"Да"_s;
        QTest::newRow("two bytes each") << "Shift_JIS"_ba << 932U << "\x82\xCD\x82\xA2"_ba << u"はい"_s;
    }

    void readsCodePages()
    {
        QFETCH(QByteArray, encoding);
        QFETCH(QByteArray, bytes);
        QTEST(codePageNamed(encoding).value_or(0), "codePage");
        const DecodedText decoded = decodeText(bytes, QString::fromLatin1(encoding));
        QVERIFY(!decoded.failure);
        QTEST(decoded.text, "text");
        QCOMPARE(*encodeLike(decoded, decoded.text), bytes);
    }

    void namesTheLineThatACodePageCannotRead()
    {
        const DecodedText decoded = decodeText("one\r\ntwo \x82\r\nthree", u"Shift_JIS"_s);
        QVERIFY(decoded.failure);
        QCOMPARE(decoded.failure->line, 2);
    }

    void neverGuessesAnEncoding()
    {
        const QByteArray file = entry("#1 Caf\xE9?", "*Oui\n*Non\n\nAnswer: Oui");
        QCOMPARE(causeOf(readBank(file)), ReadFailure::Cause::NeedsEncoding);
        QCOMPARE(readBank(file).failure->line, 2);
        QCOMPARE(causeOf(readBank(file, {.encoding = u"klingon"_s})), ReadFailure::Cause::NeedsEncoding);
        QCOMPARE(outline(readBank(file, {.encoding = u"windows-1252"_s})), u"Café?|*Oui|Non"_s);
    }

    void rewritesOnlyWhatChanged()
    {
        const QByteArray file = preamble + france + "A note\n\n" + broken + sum + "EOF";
        QCOMPARE(rewritten(file, [](auto &questions) { questions[2].answer = 1; }),
                 QByteArray(file).replace("Answer: 4", "Answer: 5"));
        QCOMPARE(rewritten(file, [](auto &questions) { questions.removeFirst(); }),
                 preamble + "A note\n\n" + broken + sum + "EOF");
        QCOMPARE(rewritten(file, [](auto &questions) { questions.removeLast(); }),
                 preamble + france + "A note\n\n" + broken + "EOF");
        QCOMPARE(rewritten(file, [](auto &questions) { questions[2].level = 1; }),
                 preamble + sum + france + "A note\n\n" + broken + "EOF");
        QCOMPARE(rewritten(file, [](auto &questions) { questions.append(added(8)); }),
                 preamble + france + "A note\n\n" + broken + entry("  #0110 New?", "*Yes\n*No\n\nAnswer: Yes")
                     + sum + "EOF");
    }

    void writesInTheFilesOwnStyle()
    {
        const QByteArray file = "\xEF\xBB\xBF" + entry("#07 Old?", " *a\n *b\n\nb").replace("\n", "\r\n");
        QCOMPARE(rewritten(file, [](auto &questions) { questions.append(added(15)); }),
                 file + entry("#08 New?", " *Yes\n *No\n\nYes").replace("\n", "\r\n"));
    }

    void keepsTheEncodingOrSaysWhyNot()
    {
        const QByteArray file = entry("#1 Caf\xE9?", "*Oui\n*Non\n\nAnswer: Oui");
        const QString encoding = u"windows-1252"_s;
        QCOMPARE(rewritten(
                     file, [](auto &questions) { questions[0].options[1] = u"5 €"_s; }, encoding),
                 QByteArray(file).replace("Non", "5 \x80"));
        QVERIFY(rewritten(
                    file, [](auto &questions) { questions[0].options[1] = u"2π"_s; }, encoding)
                    .contains("cannot hold the character \"π\""));
    }
};

HOTSEAT_SUITE(DataTxtTest, QCoreApplication)
#include "datatxttest.moc"
