#include "formats/archives.h"
#include "formats/reading.h"

using namespace hotseat;
using namespace hotseat::test;

namespace {

constexpr const char *one = "Sky?|red|*blue|pink";
constexpr const char *two = "Sky?|red|*blue|pink / Grass?|red|blue|*green";

QByteArray run(const QByteArray &text, const QByteArray &properties = {})
{
    return "<r><rPr>" + properties + "</rPr><t>" + text + "</t></r>";
}

QByteArray paragraph(const QByteArray &runs, const QByteArray &properties = {})
{
    return "<p><pPr>" + properties + "</pPr>" + (runs.startsWith('<') ? runs : run(runs)) + "</p>";
}

QByteArray item(int level, const QByteArray &runs)
{
    return paragraph(runs, "<numPr><ilvl val='" + QByteArray::number(level) + "'/><numId val='1'/></numPr>");
}

QByteArray tableRow(const QByteArray &cells)
{
    QByteArray xml = "<tr>";
    for (const QByteArray &cell : cells.split(','))
        xml += "<tc>" + paragraph(cell) + "</tc>";
    return xml + "</tr>";
}

} // namespace

/// Prompts with options below them: typed, in Word, or pasted.
class QuizTextTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void findsTheAnswer_data()
    {
        QTest::addColumn<QByteArray>("line");
        for (const char *line :
             {"ANSWER: B", "answer:b", "Ans. (b)", "Answer - B", "Correct answer: B) blue", "Answer: Blue.",
              "The correct answer is B.", "✅ **Answer:** B", "Key = Option B", "Réponse : b",
              "Đáp án đúng: B", "答案：B", "Ответ: Б", "Solution: Air scatters blue light most.\nAnswer: B",
              "Answer:\nB", "B", "\nAnswers\n1. B", "\nAnswer key:\n1) blue"})
            QTest::newRow(QByteArray(line).simplified().constData()) << QByteArray(line);
    }
    void findsTheAnswer()
    {
        QFETCH(QByteArray, line);
        const ReadResult result = readBank("1. Sky?\nA. red\nB. blue\nC. pink\n" + line);
        QCOMPARE(outline(result), QLatin1StringView(one));
        QCOMPARE(problemsOf(result), QString());
    }

    void readsText_data()
    {
        addReadingColumns();
        addReading("Aiken without gaps",
                   "Sky?\rA)red\rB)blue\rC)pink\rANSWER: B\rGrass?\rA. red\rB. blue\rC. green\rANSWER: C",
                   two);
        addReading("Aiken is literal", "E. coli?\nA. *p\nB. 2**3** (correct)\nANSWER: A",
                   "E. coli?|**p|2**3** (correct)");
        addReading("Aiken goes on after faults",
                   "A?\nA. x\nANSWER: A\n\nANSWER: B\n\nB?\nA. x\nB. y\n\nC?\nA. x\nB. y\nANSWER: "
                   "E\n\nD?\nA. x\nB. y\nANSWER: B",
                   "A?|x / B?|x|y / C?|x|y / D?|x|*y", "draft@1 out@5 draft@7 draft@11");
        addReading("no dots, wrapped",
                   "A day's sky is\nwhat?\nA red and\nwarm\nB blue\nC pink and\nsoft\nANSWER: B",
                   "A day's sky is what?|red and warm|*blue|pink and soft");
        addReading("stars",
                   "Weekly quiz\nName: ____\n\nQ1: Sky?\na) red\n*b) blue\nc) pink\nQuestion 2\nGrass?\n(a) "
                   "red\n(b) blue\n(c) green *",
                   two);
        addReading("ticks",
                   "1) Sky?\nA: red\nB: blue ✓\nC: pink\n2) Grass?\nA - red\nB - blue\nC - green (correct)",
                   two);
        addReading("markdown",
                   "# Quiz\n\n### 1. Sky?\n- A. red\n- **B. blue**\n- C. pink\n\n---\n**2. Grass?**\n\nA. "
                   "red\n\nB. blue\n\nC. **green**",
                   two);
        addReading("check boxes", "1. Sky?\n- [ ] a) red\n- [x] b) blue\n- [ ] c) pink", one);
        addReading(
            "one line",
            "1. Sky? A. red B. blue C. pink Answer: B\n2. Grass?\na) red   b) blue\nc) green\nAnswer: c",
            two);
        addReading("two columns", "1. Sky?\nA. red\tC. pink\nB. blue\tD. grey\nAnswer: C",
                   "Sky?|red|blue|*pink|grey");
        addReading("initials",
                   "1. A. Lincoln met whom?\nA. Susan B. Anthony\nB. Ann C. Lee\nC. John D. Ray\nAnswer: A",
                   "A. Lincoln met whom?|*Susan B. Anthony|Ann C. Lee|John D. Ray");
        addReading("a key at the end",
                   "1. Sky?\nA. red\nB. blue\nC. pink\n2. Grass?\nA. red\nB. blue\nC. green\n\n1-B, 2-C, 3-A",
                   two, "out@10");
        addReading(
            "digits",
            "3) Sky?\n1) red\n2) blue\n3) pink\n4) Grass?\n1) red\n2) blue\n3) green\n\nAnswers:\n3) 2\n4) 3",
            two);
        addReading("bullets", "Sky?\n- red\n+ blue\n- pink\n\nGrass?\n- [ ] red\n- [ ] blue\n- [x] green",
                   two);
        addReading("Cyrillic",
                   "Вопрос 1. Sky?\nа) red\nб) blue\nв) pink\nОтвет: б\n№2 Grass?\nА) red\nВ) blue\nС) "
                   "green\nОтвет: C",
                   two);
        addReading("in the prompt", "1、天空是（B）色。\nA、红\nB、蓝", "天空是（ ）色。|红|*蓝");
        addReading("no labels", "Sky?\nred\nblue\npink\nb\n\nGrass?\nred\nblue\ngreen\nAnswer: c", two);
        addReading("no labels or gaps", "Sky?\nred\nblue\npink\n2\nGrass?\nred\nblue\ngreen\n3\n", two);
        addReading(
            "statements",
            "7. Consider:\n1. Ice floats.\n2. Lead floats.\nWhich is so?\nA. 1 only\nB. 2 only\nAnswer: A",
            "Consider:\n1. Ice floats.\n2. Lead floats.\nWhich is so?|*1 only|2 only");
        addReading("other kinds",
                   "1. Ice floats.\nAnswer: True\n2. Name a gas.\nAnswer: Neon\n3. Describe a cloud.\n4. "
                   "Even?\nA. 2\nB. 4\nC. 5\nAnswer: A, B\n\nThe end",
                   "Ice floats.|*True|False / Describe a cloud.", "out@3 draft@5 out@6 out@12");
        addReading("a letter against its text", "1. Sky?\nA. red\nB. blue\nAnswer: A) blue", "Sky?|red|blue",
                   "draft@1");
        addReading("a number among letters", "1. Sky?\nA. red\nB. blue\nAnswer: 1", "Sky?|red|blue",
                   "draft@1");
        addReading("a repeated letter", "1. Sky?\nA. red\nB. blue\nB. pink\nD. grey\nAnswer: D",
                   "Sky?|red|blue|pink|*grey", "warning@1");
        addReading("LaTeX is not GIFT", "1. What is \\vec{F}\nA. force\nB. time\nAnswer: A",
                   "What is \\vec{F}|*force|time");
        addReading("OpenTriviaQA",
                   "\n#Q Two\nA lines?\n^ blue\nA red\nB blue\n\n#Q Lost?\n^ grey\nA red\nB blue",
                   "Two\nA lines?|red|*blue / Lost?|red|blue", "draft@8");
        addReading(
            "pasted from Word",
            "<html xmlns:o='o'><head><style>p{}</style></head><body><!--StartFragment--><p "
            "class=MsoListParagraph>"
            "<![if !supportLists]><span>1.<span>&nbsp;&nbsp; "
            "</span></span><![endif]>Sky?<o:p></o:p></p><p><b>a.</b> red</p>"
            "<p><b>b.</b> <span style='background:yellow;\nmso-highlight:yellow'>blue</span></p><p><b>c.</b> "
            "pink</p></body></html>",
            one);
        addReading(
            "pasted from a browser",
            "<meta charset='utf-8'><b style='font-weight:normal'><ol><li><p>Sky?</p><ol><li "
            "style='list-style-type:lower-alpha'>red"
            "<li style='list-style-type:lower-alpha'><span style='font-weight:700'>blue</span><li "
            "style='list-style-type:lower-alpha'>pink</ol></li>"
            "<li>Grass?<img src='grass.png'><ol type=A><li>red<li>blue<li><mark>green</mark></ol></ol></b>",
            two, "warning@5");
        for (const char *answer : {"A & C", "B/C", "(A) and (C)", "A) red, C) pink", "a und b"}) {
            addReading(answer, "Sky?\nA. red\nB. blue\nC. pink\nAnswer: " + QByteArray(answer), "", "out@1");
        }
        addReading("other letters in the reason", "Sky?\nA. red\nB. blue\nC. pink\nAnswer: B - not A, C.",
                   "Sky?|red|*blue|pink");
        addReading("an option that names others", "Sky?\nA. red\nB. blue\nC. A & B\nAnswer: A & B",
                   "Sky?|red|blue|*A & B");
        addReading(
            "a key on its heading's line",
            "1. Sky?\na) red\nb) blue\nc) pink\n2. Grass?\na) red\nb) blue\nc) green\nAnswers: 1-B, 2-C",
            two);
        addReading(
            "a heading below an option",
            "1. Sky?\na) red\nb) blue*\nc) pink\nPart II: Plants\n2. Grass?\na) red\nb) blue\nc) green*",
            two);
        addReading("a picture's name", "1. Look.\nquestion1.png\nSky?\nA. red\nB. blue\nAnswer: B",
                   "Look.\nquestion1.png\nSky?|red|*blue");
    }
    void readsText() { checkReading(); }

    void keepsWhatComesWithAQuestion()
    {
        const ReadResult result =
            readBank("Category: Nature\n\n12. Sky?\nA. red\nB. blue\nAnswer: B\nExplanation: Air scatters\n"
                     "blue light.\nLevel: Hard\n13. Sea?\nA. red\nB. blue\nAnswer: B");
        const Question expected{.number = 12,
                                .prompt = u"Sky?"_s,
                                .options = {u"red"_s, u"blue"_s},
                                .answer = 1,
                                .level = 13,
                                .category = u"Nature"_s,
                                .explanation = u"Air scatters blue light."_s};
        QCOMPARE(result.bank.questions.value(0), expected);
        QCOMPARE(result.bank.questions.value(1).level, std::nullopt);
    }

    void readsWordsAutomaticNumbers()
    {
        const Parts parts{
            {"word/numbering.xml",
             "<n><abstractNum abstractNumId='0'><lvl ilvl='0'><start val='4'/><lvlText val='%1.'/></lvl>"
             "<lvl ilvl='1'><numFmt val='lowerLetter'/><lvlText val='%2)'/></lvl></abstractNum>"
             "<num numId='1'><abstractNumId val='0'/></num></n>"},
            {"word/styles.xml", "<s><style styleId='S'><name val='Strong'/><rPr><b/></rPr></style>"
                                "<style styleId='H'><name val='heading 1'/></style></s>"},
            {"word/media/one.png", pictureFile()}};
        const ReadResult result = readBank(
            docx(item(0, run("x") + run("2", "<vertAlign val='superscript'/>") + "<del>" + run("gone")
                             + "</del>" + run("?"))
                     + paragraph("<r><drawing><docPr descr='A square'/><blip embed='image'/></drawing></r>")
                     + item(1, run("red", "<b val='0'/>"))
                     + item(1, run("bl", "<rStyle val='S'/>") + run("ue", "<b/>"))
                     + paragraph("Part two", "<pStyle val='H'/>")
                     + item(0, run("H") + run("2", "<position val='-6'/>") + run("O?"))
                     + item(1, run("red", "<b/>")) + item(1, run("green", "<b/><highlight val='yellow'/>"))
                     + item(0, "Sea?") + item(1, run("red", "<color val='FF0000'/>"))
                     + item(1, run("blue", "<color val='FF0000'/>")),
                 parts));
        QCOMPARE(outline(result), u"x²?|red|*blue / H₂O?|red|*green / Sea?|red|blue"_s);
        QCOMPARE(result.problems.value(0).place, u"paragraph 9"_s);
        QCOMPARE(result.bank.questions[1].number, 5);
        QCOMPARE(result.bank.questions[0].picture, (Picture{MediaFile(pictureFile()), u"A square"_s}));
    }

    void readsWordsTables()
    {
        QCOMPARE(outline(readBank(docx(paragraph("Quiz") + "<tbl>" + tableRow("Question,A,B,C,Answer")
                                       + tableRow("Sky?,red,blue,pink,B") + "</tbl>"))),
                 QLatin1StringView(one));
        const ReadResult laidOut = readBank(docx(
            paragraph("1. Sky?") + "<tbl>" + tableRow("A. red,B. blue") + tableRow("C. pink") + "</tbl>"
            + paragraph("<r><t>2. Grass?</t><br/><t>A. red</t><tab/><t>B. blue</t><tab/><t>C. green</t></r>")
            + paragraph("Answer key") + "<tbl>" + tableRow("Question,1,2") + tableRow("Answer,B,C")
            + "</tbl>"));
        QCOMPARE(outline(laidOut), QLatin1StringView(two));
        QCOMPARE(problemsOf(laidOut), QString());
    }
};

QTEST_GUILESS_MAIN(QuizTextTest)
#include "quiztexttest.moc"
