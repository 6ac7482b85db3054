#include "support/cardphotos.h"
#include "support/files.h"
#include "support/suite.h"

#include <QGuiApplication>
#include <QJsonDocument>
#include <QProcess>
#include <QTcpServer>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

/// Runs the real program, as a script would.
class CliTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        QByteArray seven;
        for (int number = 1; number <= 7; ++number)
            seven += "-----\n#N Is it N?\n-----\n*Yes\n*No\n\nAnswer: Yes\n\n"_ba
                         .replace("#N", "#" + QByteArray::number(number))
                         .replace("N?", QByteArray::number(number) + "?");
        create(u"seven.txt"_s, seven);
        create(u"broken.txt"_s, seven + "-----\n#8 Why?\n-----\n*a\n*b\n\nAnswer: Pairs\n");
        create(u"either.csv"_s, "Sky?;red;blue;pink;1\nSea?;red;pink;blue;2\n");
        create(u"essays.gift"_s, "::One::Why? {}\n");
        create(u"kinds.gift"_s, "Sky? {=blue ~red}\n\nTwo and two? {#4}\n");
        create(u"latin.txt"_s, QByteArray(seven).replace("No", "N\xE9"));
    }

    void answers_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("errors");
        QTest::newRow("help") << "--help" << 0 << "convert"
                              << "";
        QTest::newRow("a command's help") << "check --help" << 0 << "hotseat-cli check [options] FILE"
                                          << "";
        QTest::newRow("version") << "--version" << 0 << HOTSEAT_VERSION << "";
        QTest::newRow("no command") << "" << 2 << ""
                                    << "Name a command";
        QTest::newRow("unknown flag") << "check seven.txt --fast" << 2 << ""
                                      << "fast";
        QTest::newRow("no file") << "check" << 2 << ""
                                 << "check --help";
        QTest::newRow("missing file") << "check gone.txt" << 2 << ""
                                      << "gone.txt: The file could not be read";
        QTest::newRow("clean") << "check seven.txt --rules sprint" << 0 << "It can carry Sprint"
                               << "";
        QTest::newRow("too few") << "check seven.txt --rules sprint --players 2" << 1 << "need 14 questions"
                                 << "";
        QTest::newRow("kinds that are not dealt")
            << "check kinds.gift --rules sprint" << 1
            << "does not deal: 1.\nIt cannot carry Sprint. 1 player needs 7 questions; this bank has 1."
            << "";
        QTest::newRow("a test to print") << "convert kinds.gift - --to pdf" << 0 << "/Count 2"
                                         << "";
        QTest::newRow("two versions") << "convert kinds.gift - --to pdf-ab" << 0 << "/Count 4"
                                      << "";
        QTest::newRow("kinds that are not written") << "convert kinds.gift - --to aiken" << 0 << "Sky?"
                                                    << "1 question of a kind other than";
        QTest::newRow("nine players") << "check seven.txt --players 9" << 2 << ""
                                      << "1 to 8";
        QTest::newRow("unknown rules") << "check seven.txt --rules chess" << 2 << ""
                                       << "chess";
        QTest::newRow("a problem") << "check broken.txt --rules sprint" << 1 << "drafts: 1"
                                   << "broken.txt:58: question 8";
        QTest::newRow("not UTF-8") << "check latin.txt" << 2 << ""
                                   << "--encoding";
        QTest::newRow("an encoding") << "convert latin.txt - --encoding windows-1252" << 0 << "\"Né\""
                                     << "";
        QTest::newRow("a flag first") << "--encoding windows-1252 convert latin.txt -" << 0 << "\"Né\""
                                      << "";
        QTest::newRow("a value that is named like a command") << "--data-dir backup banks" << 0 << "\"banks\""
                                                              << "";
        QTest::newRow("such a value, and no command") << "--data-dir restore a b" << 2 << ""
                                                      << "is not a command";
        QTest::newRow("a draft") << "convert broken.txt -" << 1 << "\"answer\": null"
                                 << "broken.txt:58:";
        QTest::newRow("two readings") << "convert either.csv -" << 2 << ""
                                      << "--answers from-1 or --answers from-0";
        QTest::newRow("one reading") << "convert either.csv - --to aiken --answers from-0" << 0
                                     << "C. pink\nANSWER: B"
                                     << "";
        QTest::newRow("named columns") << "convert either.csv - --to gift --separator semicolon --no-header "
                                          "--columns prompt,option,right,ignore,level"
                                       << 0 << "~red\n\t=blue\n}"
                                       << "";
        QTest::newRow("nothing to play") << "convert essays.gift -" << 2 << ""
                                         << "essays.gift:1: \"Why?\"";
        QTest::newRow("a loss") << "convert seven.txt - --to aiken" << 0 << "ANSWER: A"
                                << "The level of 7 questions";
        QTest::newRow("unknown format") << "convert seven.txt out.wav" << 2 << ""
                                        << "--to";
        QTest::newRow("no such folder") << "convert seven.txt gone/out.json" << 2 << ""
                                        << "could not be saved";
    }

    void answers()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, output);
        QFETCH(QString, errors);
        QTEST(run(arguments), "status");
        QVERIFY2(output.isEmpty() ? m_output.isEmpty() : m_output.contains(output), qPrintable(m_output));
        QVERIFY2(errors.isEmpty() ? m_errors.isEmpty() : m_errors.contains(errors), qPrintable(m_errors));
    }

    void convertsByExtension()
    {
        QCOMPARE(run(u"convert seven.txt out.json"_s), 0);
        QCOMPARE(run(u"check out.json --rules sprint"_s), 0);
        QVERIFY(m_output.contains(u"(json): playable: 7"));
        QCOMPARE(run(u"convert seven.txt out.hotseat"_s), 0);
        QCOMPARE(run(u"check out.hotseat --rules sprint"_s), 0);
        QVERIFY(m_output.contains(u"(json): playable: 7"));
    }

    void aDataTxtKeepsItsNotice()
    {
        create(u"notice.txt"_s,
               "Copyright Class 4\n\n-----\n#0001 Sky?\n-----\n*red\n*blue\n\nAnswer: blue\n");
        QCOMPARE(run(u"convert notice.txt - --to data-txt"_s), 0);
        QVERIFY(m_output.startsWith(u"Copyright Class 4\n"));
    }

    void anAskThatFindsNothingIsStillDone()
    {
        // A server of our own, which has gone again: nothing answers there.
        QTcpServer gone;
        QVERIFY(gone.listen(QHostAddress::LocalHost));
        const quint16 port = gone.serverPort();
        gone.close();
        QCOMPARE(run(u"ask --lookup-url http://127.0.0.1:%1/api.php Which? a b c d"_s.arg(port)), 0);
        QVERIFY(compactOutput().contains(R"("source":"none")") && m_errors.isEmpty());
    }

    void lookingMakesNothing()
    {
        QCOMPARE(run(u"banks --data-dir nowhere"_s), 0);
        QCOMPARE(compactOutput(), "{\"banks\":[]}");
        QCOMPARE(run(u"results --data-dir nowhere"_s), 0);
        QCOMPARE(compactOutput(), "{\"lessons\":[]}");
        QCOMPARE(run(u"export seven - --data-dir nowhere"_s), 2);
        QVERIFY(m_errors.contains(u"has no bank titled \"seven\""));
        QVERIFY(!QFile::exists(m_folder.filePath(u"nowhere"_s)));
    }

    void listsAndExportsWhatWasImported()
    {
        const QByteArray noted =
            "Copyright Class 4\r\n\r\n-----\r\n#0001 Sky?\r\n-----\r\n*red\r\n*blue\r\n\r\nAnswer: blue\r\n";
        create(u"noted.txt"_s, noted);
        QCOMPARE(run(u"import noted.txt --data-dir home"_s), 0);
        QCOMPARE(run(u"import broken.txt --data-dir home"_s), 1);
        QCOMPARE(run(u"banks --data-dir home"_s), 0);
        QCOMPARE(compactOutput(),
                 R"({"banks":[{"questions":8,"title":"broken"},{"questions":1,"title":"noted"}]})");

        QCOMPARE(run(u"export noted again.txt --data-dir home"_s), 0);
        QCOMPARE(hotseat::test::readFile(m_folder.filePath(u"again.txt"_s)), noted);
        QCOMPARE(run(u"convert broken.txt - --to aiken"_s), 1);
        const QString converted = m_output;
        QCOMPARE(run(u"export broken - --to aiken --data-dir home"_s), 0);
        QCOMPARE(m_output, converted);
        QVERIFY(m_errors.contains(u"1 draft will be left out"));
        QCOMPARE(run(u"export broken out.unknown --data-dir home"_s), 2);

        create(u"noted.csv"_s, "Question,A,B,Answer\nSea?,red,blue,B\n");
        QCOMPARE(run(u"import noted.csv --data-dir home"_s), 0);
        QCOMPARE(run(u"export noted - --data-dir home"_s), 2);
        QVERIFY(m_errors.contains(u"several banks"));

        create(u"home/library.sqlite"_s, "S");
        QCOMPARE(run(u"banks --data-dir home"_s), 2);
        QVERIFY(m_output.isEmpty() && m_errors.contains(u"is damaged"));
    }

    void printsResultsOldestFirstAndNamesWhatItCannotRead()
    {
        hotseat::test::copyFolder(QFINDTESTDATA("../fixtures/version-1/lessons"),
                                  m_folder.filePath(u"school"_s));
        QCOMPARE(run(u"results --data-dir school"_s), 0);
        const QByteArray results = compactOutput();
        QVERIFY(
            results.startsWith(R"({"lessons":[{"class":"","pupils":[{"asked":7,"name":"Ada","right":6},)"));
        QVERIFY(results.contains(R"({"class":"7b","pupils":[{"asked":1,"name":"Ada","right":1},)"));
        QVERIFY(results.contains(R"("teams":[{"asked":1,"name":"Team 1","right":1},)"));
        create(u"school/lessons/torn.jsonl"_s, "{\"for");
        QCOMPARE(run(u"results --data-dir school"_s), 1);
        QCOMPARE(compactOutput(), results);
        QVERIFY(m_errors.contains(u"torn.jsonl is damaged at line 1"));
    }

    void exportsOneClassesGradebook()
    {
        hotseat::test::copyFolder(QFINDTESTDATA("../fixtures/version-1/lessons"),
                                  m_folder.filePath(u"year"_s));
        QCOMPARE(run(u"results --class 7B --data-dir year"_s), 0);
        QVERIFY(compactOutput().contains(R"("class":"7b")") && !compactOutput().contains(R"("class":"")"));
        QCOMPARE(run(u"gradebook - --class 7b --data-dir year"_s), 0);
        QVERIFY2(m_output.contains(u"\"Ada\",100%,0,100%"), qPrintable(m_output));
        QCOMPARE(run(u"gradebook - --class 7b --until 2001-01-01 --data-dir year"_s), 0);
        QVERIFY(!m_output.contains(u'%'));
        QCOMPARE(run(u"gradebook marks.xlsx --class 7b --data-dir year"_s), 0);
        QVERIFY(hotseat::test::readFile(m_folder.filePath(u"marks.xlsx"_s)).startsWith("PK"));

        QCOMPARE(run(u"gradebook - --data-dir year"_s), 2);
        QVERIFY(m_errors.contains(u"Name one of these classes with --class: \"7b\""));
        QCOMPARE(run(u"gradebook - --class 7b --from soon --data-dir year"_s), 2);
        QCOMPARE(run(u"gradebook marks.doc --class 7b --data-dir year"_s), 2);
    }

    void printsAndScansCards()
    {
        using hotseat::test::photoOf;
        QCOMPARE(run(u"cards cards.pdf --count 3"_s), 0);
        QCOMPARE(m_errors, u"");
        QVERIFY(hotseat::test::readFile(m_folder.filePath(u"cards.pdf"_s)).contains("/Count 3"));
        QCOMPARE(run(u"cards cards.pdf --count 588"_s), 2);

        create(u"left.jpg"_s, photoOf({{12, 90}, {3, 0}}));
        create(u"right.jpg"_s, photoOf({{3, 180}, {7, 270}, {8, 45}}));
        QCOMPARE(run(u"scan left.jpg left.jpg"_s), 0);
        QCOMPARE(compactOutput(), R"({"cards":[{"card":3,"option":"A"},{"card":12,"option":"B"}]})");
        QCOMPARE(run(u"scan left.jpg seven.txt right.jpg"_s), 1);
        QCOMPARE(compactOutput(),
                 R"({"cards":[{"card":3,"option":"A"},{"card":7,"option":"D"},{"card":12,"option":"B"}]})");
        QVERIFY(m_errors.contains(u"seven.txt: The photo is damaged"));
        QVERIFY(m_errors.contains(u"right.jpg: Card 8 is held between two answers"));
        QVERIFY(m_errors.contains(u"right.jpg: Card 3 says C here, but said A"));
        QCOMPARE(run(u"scan gone.jpg"_s), 2);
        QCOMPARE(run(u"scan"_s), 2);
    }

    void backsUpAndRestores()
    {
        QCOMPARE(run(u"import seven.txt --data-dir school"_s), 0);
        QCOMPARE(run(u"backup all.hotseat-backup --data-dir school"_s), 0);
        QCOMPARE(run(u"restore seven.txt --data-dir laptop"_s), 2);
        QCOMPARE(run(u"restore all.hotseat-backup --data-dir laptop"_s), 0);
        QCOMPARE(run(u"banks --data-dir laptop"_s), 0);
        QVERIFY(compactOutput().contains(R"("questions":7)"));
    }

private:
    QByteArray compactOutput() const
    {
        return QJsonDocument::fromJson(m_output.toUtf8()).toJson(QJsonDocument::Compact);
    }

    void create(const QString &name, const QByteArray &bytes)
    {
        QFile file(m_folder.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    int run(const QString &arguments)
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove(u"QT_QPA_PLATFORM"_s);
        environment.remove(u"DISPLAY"_s);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(QStringLiteral(HOTSEAT_CLI), QProcess::splitCommand(arguments));
        process.waitForFinished();
        m_output = QString::fromUtf8(process.readAllStandardOutput());
        m_errors = QString::fromUtf8(process.readAllStandardError());
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    QTemporaryDir m_folder;
    QString m_output;
    QString m_errors;
};

HOTSEAT_SUITE(CliTest, QGuiApplication)
#include "clitest.moc"
