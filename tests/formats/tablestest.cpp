#include "formats/archives.h"
#include "formats/colourquiz.h"
#include "formats/reading.h"
#include "formats/table/numberformat.h"
#include "support/suite.h"

using namespace hotseat;
using namespace hotseat::test;

namespace {

QByteArray xlsxRow(const QByteArray &cells)
{
    QByteArray xml = "<row>";
    for (const QByteArray &cell : cells.split(','))
        xml += cell.startsWith('<') ? cell : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
    return xml + "</row>";
}

QByteArray odsRow(const QByteArray &cells)
{
    QByteArray xml = "<table-row>";
    for (const QByteArray &cell : cells.split(','))
        xml += cell.startsWith('<') ? cell : "<table-cell><p>" + cell + "</p></table-cell>";
    return xml + "</table-row>";
}

} // namespace

class TablesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void understandsHeaders_data()
    {
        QTest::addColumn<QByteArray>("header");
        for (const char *header :
             {"Question,A,B,C,Answer", "question,optionA,optionB,optionC,correctAnswer",
              "QUESTION,OPT_1,OPT_2,OPT_3,KEY", "Frage,Antwort A,Antwort B,Antwort C,Richtige Antwort",
              "Énoncé,Choix 1,Choix 2,Choix 3,Bonne réponse", "pregunta,opcion_a,opcion_b,opcion_c,respuesta",
              "Вопрос,Вариант 1,Вариант 2,Вариант 3,Номер верного", "题目,选项A,选项B,选项C,正确答案",
              "Câu hỏi,Đáp án A,Đáp án B,Đáp án C,Đáp án đúng",
              "السؤال,الخيار أ,الخيار ب,الخيار ج,الإجابة الصحيحة", "Colours,1,2,3,Réponse",
              "Q,A1,A2,A3,Correct", "Question,Answer,Answer,Answer,Correct",
              "Question,first,second,third,Answer"})
            QTest::newRow(header) << QByteArray(header);
    }
    void understandsHeaders()
    {
        QFETCH(QByteArray, header);
        const ReadResult result = readBank(header + "\nSky?,red,blue,pink,B\nGrass?,red,blue,green,C\n");
        QCOMPARE(outline(result), QLatin1StringView(two));
        QCOMPARE(problemsOf(result), QString());
        QVERIFY(result.table->hasHeader);
    }

    void readsCsv_data()
    {
        addReadingColumns();
        addReading("letters", "Sky?;red;blue;pink;b\rGrass?;red;blue;green;C)", two);
        addReading("from one", "Sky?\tred\tblue\tpink\t2\r\nGrass?\tred\tblue\tgreen\t3.0", two);
        addReading("from zero", "Sky?|red|blue|0\nSea?|red|blue|1", "Sky?|*red|blue / Sea?|red|*blue");
        addReading("text, ragged", "Sky?;red;blue;Blue\nGrass?;red;blue;green;green",
                   "Sky?|red|*blue / Grass?|red|blue|*green");
        addReading("answer first", "Sky?,blue,red,blue,pink\nGrass?,green,red,blue,green", two);
        addReading("named options",
                   "Question,A,B,C,Answer\nSky?,red,blue,pink,Option B\nGrass?,red,blue,green,C. green", two);
        addReading("columns out of order",
                   "Answer,Option 3,Option 2,Option "
                   "1,Question\n2.00E+00,pink,blue,red,Sky?\n3,green,blue,red,Grass?",
                   two);
        addReading("an option's column is missing", "Question,A,C,D,Answer\nSky?,red,blue,pink,C",
                   "Sky?|red|*blue|pink", "warning@2");
        addReading("in a chatbot's fence", "```csv\nSky?,red,blue,pink,B\nGrass?\x01,red,blue,green,C\n```\n",
                   two);
        addReading("numbered rows to fill in",
                   "No,Question,A,B,Answer\n1,Sky?,red,blue,B\n2,,,,\n3,,,,\n4,,,,\n5,,,,", "Sky?|red|*blue");
        addReading("stars", "Sky?,red,*blue,pink\nGrass?,red,blue,green*", two);
        addReading("another separator", "Sky?#red#blue#pink#B\nGrass?#red#blue#green#C", two);
        addReading("titles and gaps",
                   "sep=;\nMy quiz;;;;\n;;;;\nQuestion;A;B;C;Answer\n\nSky?;red;blue;pink;B\n"
                   "Question;A;B;C;Answer\nGrass?; \"red\" ;blue;green;C;;\n",
                   two);
        addReading(
            "markdown",
            "| Question | A | B | C | Answer |\n|---|---|---|---|---|\n| Sky? | red | blue | pink | B |\n"
            "| Grass? | red | blue | green | C |",
            two);
        addReading(
            "options in one cell",
            "question,options,answer\nSky?,red|blue|pink,blue\nGrass?,\"['red', 'blue', 'green']\",green",
            two);
        addReading("answers in one cell",
                   "question,answers,correct\nSky?,\"red,blue,pink\",2\nGrass?,\"red,blue,green\",3", two);
        addReading("unknown header",
                   "Cwestiwn,Un,Dau,Tri,Ateb\nSky?,red,blue,pink,B\nGrass?,red,blue,green,C", two,
                   "warning@0");
        addReading("Cyrillic letters", "Sky?;red;blue;pink;Б\nGrass?;red;blue;green;В", two);
        addReading("Cyrillic look-alikes", "Sky?;red;blue;pink;В\nGrass?;red;blue;green;С", two);
        addReading(
            "Gimkit",
            "Gimkit Spreadsheet Import Template,,,,\nQuestion,Correct Answer,Incorrect Answer 1,Incorrect "
            "Answer 2 (Optional)\n2+2?,4,3,\n1+1?,2,1,3",
            "2+2?|*4|3 / 1+1?|*2|1|3");
        addReading(
            "a template counts from 1",
            ",Question - max 120 characters,Answer 1,Answer 2,Answer 3,Time limit (sec),Correct answer(s)\n"
            "1,1+1?,2,1,3,20,1\n2,Even?,2,4,5,20,\"1,2\"\n3,,,,,20,\n",
            "1+1?|*2|1|3 / several:Even?|*2|*4|5");
        addReading("Quizizz",
                   "Question Text,Question Type,Option 1,Option 2,Correct Answer,Time in seconds,Image Link\n"
                   "Text of the question (required),Type,Text,Text,Integer,Time,Link\n"
                   "Flag?,Multiple Choice,red,blue,1,30,flag.png\nLike it?,Poll,yes,no,,30,",
                   "Flag?|*red|blue / poll:Like it?|yes|no", "warning@3");
        addReading(
            "kinds that a column names",
            "Question,Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds\n"
            "A?,Checkbox,x,y,z,\"1,3\",20\nB?,Fill-in-the-Blank,x,y,,,20\nC?,Fill in the blank,x,y,,2,20\n"
            "D?,Numerical,,,,9.8 +/- 0.1 m,20\nE?,Matching,a -> x,b -> y,z,,20\nF?,Reorder,x,y,z,,20\n"
            "G?,Reorder,x,y,z,\"2,1,3\",20\nH?,Open-Ended,,,,,20\n",
            "several:A?|*x|y|*z / text:B?|x / y / C?|x|*y / number:D?|9.8 ± 0.1 m / match:E?|a>x|b>y|z / "
            "order:F?|x|y|z / G?|x|y|z",
            "draft@8 out@9");
        addReading("true or false", "Question,Answer\nIce floats.,TRUE\nLead floats.,false\nName a gas.,Neon",
                   "Ice floats.|*True|False / Lead floats.|True|*False / text:Name a gas.|Neon");
        addReading("lines inside quotes", "Question,A,B,Answer\n\"One\r\ntwo?\",x,y,A\nBad?,x,y,E\nGap?,x,,A",
                   "One\ntwo?|*x|y / Bad?|x|y / Gap?|x", "draft@4 draft@5");
        addReading(
            "stray quotes",
            "Question,A,B,Answer\n\"Open?,x,y,A\nIs 5\" long?,x,\"y, z\",B\n\"Hi\" means?,x,y,B\nLast?,x,y,A",
            "\"Open?|*x|y / Is 5\" long?|x|*y, z / \"Hi\" means?|x|*y / Last?|*x|y");
        addReading("a comma without quotes", "Question,A,B,Answer\nSky?,x,y,A\nSo, why?,x,y,B\nSea?,x,y,B",
                   "Sky?|*x|y / So|why?|x|y / Sea?|x|*y", "draft@3");
        addReading("a missing answer among numbers",
                   "Question,A,B,C,Answer (1-3)\n1+1?,3,2,1,2\n2+1?,3,2,1,\n0+1?,3,2,1,3",
                   "1+1?|3|*2|1 / 2+1?|3|2|1 / 0+1?|3|2|*1", "draft@3");
        addReading("cells stay as typed", "Question,A,B,C,D,Answer\nWhich?,=\"007\",1/2,9:00,'=1+1,A",
                   "Which?|*007|1/2|9:00|=1+1");
        addReading("pasted from a spreadsheet",
                   "<meta charset=utf-8><style>td{}</style><table><tr><td colspan=2>Sky?<td>red<td>blue<td>B"
                   "<tr><td>H<sub>2</sub>O?</td><td></td><td>ice "
                   "&amp;<br>snow</td><td>x<sup>2</sup></td><td>A</td></tr></table>",
                   "Sky?|red|*blue / H₂O?|*ice &\nsnow|x²");
    }
    void readsCsv() { checkReading(); }

    void readsOtherShapesOfRow_data()
    {
        addReadingColumns();
        addReading("a number above the answers",
                   "Question,a,b,c,2\nSky?,red,blue,pink,2\nGrass?,red,blue,green,3\nSea?,blue,red,pink,1",
                   "Sky?|red|*blue|pink / Grass?|red|blue|*green / Sea?|*blue|red|pink");
        addReading("the initials of yes and no",
                   "Question,A,B,Answer\nSky?,red,blue,B\nIs ice cold?,,,J\nIs ice hot?,,,N",
                   "Sky?|red|*blue / Is ice cold?|*True|False / Is ice hot?|True|*False");
        const char *twoOptionsEach = "Sky?|red|*blue / Sea?|*blue|red / Blood?|*red|blue";
        addReading("numbers and tight labels",
                   "Question,A,B,Answer\n1. Sky?,A.red,B.blue,[B]\n2. Sea?,A.blue,B.red,A - blue\n3. "
                   "Blood?,A.red,B.blue,A red",
                   twoOptionsEach);
        addReading(
            "lists in brackets and between slashes",
            "Question;Options;Answer\nSky?;[red, blue];blue\nSea?;blue / red;blue.\nBlood?;A-red|B-blue;red",
            twoOptionsEach);
        addReading("a plus before a word", "Sky?;Red;+Blue\nSum?;+2;*3", "Sky?|Red|*Blue / Sum?|+2|*3");
        addReading("a list with commas, and no header", "Sky?;red,blue,pink;B\nGrass?;red,blue,green;C", two);
        addReading("stars as separators", "Sky?*red*blue*pink*B\nGrass?*red*blue*green*C", two);
        addReading("a flag after each option",
                   "Question,Option 1,Correct 1,Option 2,Correct 2,Option 3,Correct 3\n"
                   "Sky?,red,0,blue,1,pink,0\nGrass?,red,,blue,,green,x\n",
                   two);
        addReading("an unknown flag, and two",
                   "Question,Answer 1,Correct,Answer 2,Correct\nSky?,red,0,blue,maybe\nSea?,blue,1,green,1\n",
                   "Sky?|red|blue / several:Sea?|*blue|*green", "draft@2");
        addReading("Blackboard",
                   "MC\tSky?\tred\tincorrect\tblue\tcorrect\tpink\tincorrect\nTF\tGrass is red.\tfalse\n"
                   "FIB\tThe sea is ___.\tblue\nMC\tIs snow white?\tTrue\tCorrect\tFalse\tIncorrect\n"
                   "MC\tSun?\tyellow\tcorrect\tblue\tincorrect\n",
                   "Sky?|red|*blue|pink / Grass is red.|True|*False / text:The sea is ___.|blue / Is snow "
                   "white?|*True|False / Sun?|*yellow|blue");
        addReading("options in one cell, with no header",
                   "Sky?;red|blue|pink;B\nGrass?;A. red|B. blue|C. green;C\n", two);
        addReading("an open question whose answer is F",
                   "Type;Question;Options;Answer\nchoice;Sky?;red|blue;blue\nopen;Fluorine?;;F\n",
                   "Sky?|red|*blue / text:Fluorine?|F");
        addReading("short answers among choices",
                   "Question,A,B,Answer\nSky?,red,blue,blue\nLegs of a bird?,,,2\nGas?,,,Neon\nSea?,,,B\n",
                   "Sky?|red|*blue / number:Legs of a bird?|2 / text:Gas?|Neon / Sea?", "draft@5");
        addReading("options that look like a header of flags",
                   "Question,A,B,C,D,Correct letter\nWhich?,Answer,True,Option,Right,B\n",
                   "Which?|Answer|*True|Option|Right");
        addReading("only short answers", "Topic,Question,Answer\nAir,Gas?,Neon\nLand,River?,Nile\n",
                   "text:Gas?|Neon / text:River?|Nile");
        const char *statements =
            "Ice will float.|*True|False / Lead will float.|True|*False / Cork will float.|*True|False";
        addReading("statements with no header",
                   "1|||Ice will float.|||true\n2|||Lead will float.|||false\n3|||Cork will float.|||true",
                   statements);
        addReading("crosses under true and false",
                   "Statement,True,False\nIce will float.,x,\nLead will float.,,x\nCork will float.,x,",
                   statements);
        addReading(
            "labels in the cells",
            "Question,A,B,Answer\nSky?,A. red,B. blue,B\nSea?,A. blue,B. red,A\nBlood?,A. red,B. blue,A",
            "Sky?|red|*blue / Sea?|*blue|red / Blood?|*red|blue");
    }
    void readsOtherShapesOfRow() { checkReading(); }

    void readsTimeLimitsInSecondsOnly()
    {
        const auto secondsOf = [](const QByteArray &heading, const QByteArray &cell) {
            const ReadResult result =
                readBank("Question,A,B,Answer," + heading + "\nSky?,red,blue,B," + cell);
            return result.bank.questions.value(0).seconds.value_or(0);
        };
        QCOMPARE(secondsOf("Time limit (sec)", "20"), 20);
        QCOMPARE(secondsOf("Time", "45"), 45);
        QCOMPARE(secondsOf("Time", "2"), 0);
        QCOMPARE(secondsOf("Time (minutes)", "10"), 0);
        QCOMPARE(secondsOf("Time", "9:30"), 0);
    }

    void namesOtherColumnsByTheirCells()
    {
        const ReadResult result =
            readBank("7,Art,Who painted it?,Monet,Manet,Dali,Klee,4,Hard,It hangs in a gallery in Bern.\n"
                     "8,Art,Who drew it?,Goya,Munch,Miro,Arp,1,Easy,It is one of his late etchings.\n");
        const Question expected{.number = 7,
                                .prompt = u"Who painted it?"_s,
                                .options = {u"Monet"_s, u"Manet"_s, u"Dali"_s, u"Klee"_s},
                                .answer = 3,
                                .level = 13,
                                .category = u"Art"_s,
                                .explanation = u"It hangs in a gallery in Bern."_s};
        QCOMPARE(result.bank.questions.value(0), expected);
    }

    void asksWhenTwoReadingsFit_data()
    {
        using Styles = QList<AnswerStyle>;
        using enum AnswerStyle;
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<Styles>("styles");
        QTest::addColumn<QString>("lastReading");
        QTest::newRow("0 or 1") << "Sky?,red,blue,pink,1\nSea?,red,pink,blue,2"_ba
                                << Styles{NumberFromOne, NumberFromZero}
                                << "Sky?|red|*blue|pink / Sea?|red|pink|*blue";
        QTest::newRow("place or text") << "Question,A,B,Answer\n1+0?,2,1,1\n1+1?,2,1,2"_ba
                                       << Styles{NumberFromOne, Text} << "1+0?|2|*1 / 1+1?|*2|1";
        QTest::newRow("letter or text")
            << "Question,X,Y,Answer\nFirst note?,B,A,A"_ba << Styles{Letter, Text} << "First note?|B|*A";
        QTest::newRow("no answers") << "Sky?,blue,red,pink\nGrass?,green,red,blue"_ba << Styles{FirstOption}
                                    << "Sky?|*blue|red|pink / Grass?|*green|red|blue";
    }
    void asksWhenTwoReadingsFit()
    {
        QFETCH(QByteArray, file);
        const ReadResult asked = readBank(file);
        QCOMPARE(causeOf(asked), ReadFailure::Cause::NeedsAnswerStyle);
        QTEST(asked.table->answerStyles, "styles");
        QTEST(outline(readBank(file, {.answerStyle = asked.table->answerStyles.last()})), "lastReading");
    }

    void showsItsLayoutAndTakesCorrections()
    {
        using enum ColumnRole;
        const QByteArray file = "x!y!z\nred!blue!Sky?\n";
        const ReadResult asked =
            readBank(file, {.separator = u'!', .hasHeader = true, .columns = {Ignore, Ignore, Prompt}});
        QCOMPARE(causeOf(asked), ReadFailure::Cause::NeedsColumns);
        QCOMPARE(asked.table->firstRows,
                 (QList<QStringList>{{u"x"_s, u"y"_s, u"z"_s}, {u"red"_s, u"blue"_s, u"Sky?"_s}}));
        QCOMPARE(outline(readBank(
                     file, {.separator = u'!', .hasHeader = true, .columns = {Option, RightOption, Prompt}})),
                 u"Sky?|red|*blue"_s);

        // Confirming what was shown changes nothing.
        const QByteArray ragged = "Quiz\nSky?;red;blue;blue\nSea?;red;blue;blue\nGrass?;red;blue;green;green";
        const ReadResult first = readBank(ragged);
        const TableLayout &shown = *first.table;
        QCOMPARE(first.bank.dealable().size(), 3);
        QCOMPARE(
            readBank(ragged, {{}, shown.separator, shown.hasHeader, shown.columns, shown.answerStyles[0]})
                .bank,
            first.bank);
    }

    void proseIsNoTable()
    {
        QCOMPARE(
            causeOf(readBank(
                "Dear all,\nthe trip, as you know, is off.\nBring a coat, a hat, a pen, and lunch.\nBye")),
            ReadFailure::Cause::NotABank);
    }

    void showsNumbersAsExcelDoes_data()
    {
        QTest::addColumn<double>("value");
        QTest::addColumn<QString>("code");
        const auto row = [](const char *shown, double value, const char *code) {
            QTest::newRow(shown) << value << code;
        };
        row("0.3", 0.1 + 0.2, "General");
        row("123456789012", 123456789012, "");
        row("0.00001", 1e-5, "");
        row("007", 7, "000");
        row("1.01", 1.005, "0.00");
        row("-1,234,568", -1234567.8, "#,##0");
        row("(5)", -5, "0;[Red](0)");
        row("12.5%", 0.125, "0.0%");
        row("1/2", 0.5, "# ?/?");
        row("2 1/3", 7.0 / 3, "# ?/?");
        row("6/8", 0.75, "?/8");
        row("3.00E+08", 3e8, "0.00E+00");
        row("4.50 €", 4.5, "0.00\\ [$€-407]");
        row("12 kg", 12, "General\" kg\"");
        row("555-0123", 5550123, "000\\-0000");
        row("9:00", 0.375, "h:mm");
        row("1:30 PM", 0.5625, "h:mm AM/PM");
        row("36:00:00", 1.5, "[h]:mm:ss");
        row("2-Jan", 45293, "d-mmm");
        row("Tuesday, 02.01.2024", 45293, "[$-409]dddd, dd.mm.yyyy;@");
    }
    void showsNumbersAsExcelDoes()
    {
        QFETCH(double, value);
        QFETCH(QString, code);
        QCOMPARE(formattedNumber(value, code, Epoch::Of1900, QLocale(QLocale::English)),
                 QString::fromUtf8(QTest::currentDataTag()));
    }

    void readsXlsx()
    {
        const QByteArray sheet =
            "<sheetData>" + xlsxRow("Question,A,B,C,D,Answer")
            + xlsxRow("<c t='s'><v>0</v></c>,<c s='1'><v>7</v></c>,<c s='2'><v>0.375</v></c>,<c "
                      "s='3'><v>45293</v></c>,<c t='b'><v>1</v></c>,B")
            + "<row r='9'><c r='A9' t='str'><f>X</f><v>Gap?</v></c><c r='B9'><f>1+1</f></c><c "
              "r='C9'><v>2</v></c>"
              "<c r='F9' t='e'><v>#REF!</v></c></row></sheetData><drawing/>";
        const ReadResult result = readBank(
            xlsx(sheet, {{"xl/strings.xml",
                          "<sst><si><r><t>H</t></r><r><rPr><vertAlign val='subscript'/></rPr><t>2</t></r>"
                          "<r><t>O_x000D_?</t></r><rPh><t>no</t></rPh></si></sst>"},
                         {"xl/styles.xml",
                          "<s><numFmt numFmtId='164' formatCode='000'/><cellXfs><xf/><xf numFmtId='164'/>"
                          "<xf numFmtId='20'/><xf numFmtId='14'/></cellXfs></s>"},
                         {"xl/_rels/sheet.xml.rels", links({{"drawing", "drawing.xml"}})},
                         {"xl/drawing.xml", "<d><from><row>1</row></from><to><row>8</row></to><cNvPr "
                                            "descr='Ice'/><blip embed='image'/></d>"},
                         {"xl/_rels/drawing.xml.rels", links({{"image", "../xl/one.png"}})},
                         {"xl/one.png", pictureFile()}}));
        QCOMPARE(outline(result), u"H₂O?|007|*9:00|1/2/2024|TRUE / Gap?|=1+1|2"_s);
        QCOMPARE(problemsOf(result), u"warning@0 draft@9"_s);
        QCOMPARE(result.bank.questions[0].picture, (Picture{MediaFile(pictureFile()), u"Ice"_s}));
    }

    void readsTextTypedDownAColumn()
    {
        const QByteArray rows =
            xlsxRow("1.,Sky?") + xlsxRow("A.,red") + xlsxRow("B.,blue") + xlsxRow("Answer: B");
        QCOMPARE(outline(readBank(xlsx(rows))), u"Sky?|red|*blue"_s);
    }

    void readsEverySheetOfAnOds()
    {
        const ReadResult result = readBank(ods(
            "<style name='up'><text-properties text-position='super 58%'/></style><table name='Notes'>"
            + odsRow("Read me") + "</table><table name='One'><table-row number-rows-repeated='3'/>"
            + odsRow("Question,A,B,C,Answer")
            + odsRow("x<span style-name='up'>2</span><s c='2'/>?,<table-cell "
                     "number-columns-repeated='2'><p>50%</p>"
                     "<annotation><p>no</p></annotation></table-cell>,007,3,<table-cell "
                     "number-columns-repeated='16000'/>")
            + "<table-row number-rows-repeated='1048000'><table-cell/></table-row></table><table name='Two'>"
            + odsRow("Sky?,red,blue,pink,2") + odsRow("Sea?,red,blue,pink,9")
            + odsRow("Fog?,grey,blue,pink,1") + "</table>"));
        QCOMPARE(outline(result),
                 u"x²  ?|50%|50%|*007 / Sky?|red|*blue|pink / Sea?|red|blue|pink / Fog?|*grey|blue|pink"_s);
        QCOMPARE(problemsOf(result), u"out@1 draft@2"_s);
        QCOMPARE(result.problems[1].place, u"sheet Two, row 2"_s);
    }
};

HOTSEAT_SUITE(TablesTest, QCoreApplication)
#include "tablestest.moc"
