#include "core/chance.h"
#include "formats/archives.h"
#include "formats/colourquiz.h"
#include "formats/markup/html.h"
#include "formats/reading.h"
#include "support/suite.h"

using namespace hotseat;
using namespace hotseat::test;

namespace {

/// N is the number, P the prompt, L a letter, O an option, and K and I the right letter and position.
struct Layout {
    QString prompt;
    QString wrong;
    QString right;
    QString end;

    Layout(const char *promptForm, const char *wrongForm, const char *rightForm, const char *endForm = "")
        : prompt(QString::fromUtf8(promptForm))
        , wrong(QString::fromUtf8(wrongForm))
        , right(QString::fromUtf8(rightForm))
        , end(QString::fromUtf8(endForm))
    {
    }
};

QByteArray typed(const Layout &layout, int count)
{
    const QStringList questions = QString::fromUtf8(three).split(u" / "_s);
    QString text;
    for (int number = 1; number <= count; ++number) {
        const QStringList parts = questions[(number - 1) % 3].split(u'|');
        text += QString(layout.prompt).replace(u'N', QString::number(number)).replace(u'P', parts[0]);
        const int right = number % 3;
        for (int option = 0; option < 3; ++option) {
            text += QString(option == right ? layout.right : layout.wrong)
                        .replace(u'L', optionLetter(option))
                        .replace(u"O"_s, QString(parts[option + 1]).remove(u'*'));
        }
        text +=
            QString(layout.end).replace(u'K', optionLetter(right)).replace(u'I', QString::number(right + 1));
    }
    return text.toUtf8();
}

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

QByteArray maths(const QByteArray &inside)
{
    return "<oMath>" + (inside.startsWith('<') ? inside : run(inside)) + "</oMath>";
}

/// An element of an equation with its settings, such as "type=lin", and its parts, such as "num" and "3".
QByteArray element(const QByteArray &name, const QByteArray &settings, const QByteArrayList &parts)
{
    QByteArray xml = "<" + name + "><" + name + "Pr>";
    for (QByteArray setting : settings.split(' '))
        xml += setting.isEmpty() ? QByteArray() : "<" + setting.replace('=', " val='") + "'/>";
    xml += "</" + name + "Pr>";
    for (qsizetype at = 0; at < parts.size(); at += 2) {
        const QByteArray &inside = parts[at + 1];
        xml +=
            "<" + parts[at] + ">" + (inside.startsWith('<') ? inside : run(inside)) + "</" + parts[at] + ">";
    }
    return xml + "</" + name + ">";
}

QByteArray field(const QByteArray &instruction, const QByteArray &result = {})
{
    return "<r><fldChar fldCharType='begin'/></r><r><instrText>" + instruction + "</instrText></r>"
           + (result.isEmpty() ? QByteArray() : "<r><fldChar fldCharType='separate'/></r>" + run(result))
           + "<r><fldChar fldCharType='end'/></r>";
}

QByteArray picture(const QByteArray &description)
{
    return "<r><drawing><docPr descr='" + description + "'/><blip embed='image'/></drawing></r>";
}

QString markupOf(const Content &content)
{
    return content.isRich() ? content.markup() : content.plain();
}

/// Like outline(), but with markup, and with each picture's description in braces.
QString richOutline(const ReadResult &result)
{
    const auto described = [](const Content &text, const Picture &image) {
        return markupOf(text) + (image.isEmpty() ? QString() : u'{' + image.altText + u'}');
    };
    QStringList questions;
    for (const Question &question : result.bank.questions) {
        QStringList parts{described(question.prompt, question.picture)};
        for (int index = 0; const Option &option : question.options)
            parts.append((question.rightOptions().contains(index++) ? u"*"_s : QString())
                         + described(option.text, option.picture));
        if (!question.explanation.isEmpty())
            parts.append(u'#' + markupOf(question.explanation));
        questions.append(parts.join(u'|'));
    }
    return questions.join(u" / ");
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
        addReading(
            "other kinds",
            "1. Ice floats.\nAnswer: True\n2. Name a gas.\nAnswer: Neon\n3. Describe a cloud.\n4. "
            "Even?\nA. 2\nB. 4\nC. 5\nAnswer: A, B\n\nThe end",
            "Ice floats.|*True|False / text:Name a gas.|Neon / Describe a cloud. / several:Even?|*2|*4|5",
            "draft@5 out@12");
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
        addReading("a page that closes no tag", "<!DOCTYPE html><p>1. Sky?<p>a) red<p>b) blue<p>Answer: b",
                   "Sky?|red|*blue");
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
        for (const char *answer : {"A & C", "A/C", "(A) and (C)", "c, a"}) {
            addReading(answer, "Sky?\nA. red\nB. blue\nC. pink\nAnswer: " + QByteArray(answer),
                       "several:Sky?|*red|blue|*pink");
        }
        for (const char *answer : {"A) red, C) pink", "a und b", "A, E"})
            addReading(answer, "Sky?\nA. red\nB. blue\nC. pink\nAnswer: " + QByteArray(answer),
                       "Sky?|red|blue|pink", "draft@1");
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

    void findsThePattern_data()
    {
        addReadingColumns();
        const auto add = [](const char *name, const Layout &layout, const char *problems = "") {
            addReading(name, typed(layout, 3), three, problems);
        };
        add("an arrow", {"N. P\n", "L. O\n", "L. O <-\n"});
        add("a word of any language", {"N. P\n", "L) O\n", "L) O (oikein)\n"});
        add("plus and minus", {"N. P\n", "L) O (-)\n", "L) O (+)\n"});
        add("true and false", {"N. P\n", "L) O [False]\n", "L) O [True]\n"});
        add("boxes", {"N. P\n", "[ ] O\n", "[*] O\n"});
        add("a bullet, a box and a label", {"N. P\n", "• [-] L) O\n", "• [+] L) O\n"});
        add("signs alone", {"?P\n", "-O\n", "+O\n"});
        add("tags", {"<question>P\n", "<variant>O\n", "<variantright>O\n"});
        add("rules", {"P\n", "====\nO\n", "====\n#O\n", "++++\n"});
        add("no labels", {"N. P\n", "O\n", "**O**\n"});
        add("no labels or numbers", {"P\n", "O\n", "O *\n"});
        add("unknown words", {"Swali N: P\n", "L) O\n", "L) O\n", "Jibu: K\n"});
        add("run together", {"N．P\n", "L．O", "L．O", "\n【答案】K\n"});
        add("answers by position", {"N. P\n", "L) O\n", "L) O\n", "Answer: I\n"});
        add("a test bank", {"____ N. P\n", "L. O\n", "L. O\n", "ANS: K  PTS: 1\n"});
        add("directives", {"N. P\n", "L. O\n", "*L. O\n", "END_GROUP\n"}, "out@5");
        add("feedback", {"N. P\n", "L. O\n... Look again.\n", "*L. O\n... Yes.\n"}, "out@3");
        const QByteArray unkeyed = typed({"N. P\n", "L. O\n", "L. O\n"}, 3);
        addReading("a key in rows", unkeyed + "\n1 2 3\nB C A", three);
        addReading("a key in ranges", unkeyed + "\n1-3 BC  A", three);
        addReading("a key in sentences",
                   unkeyed + "\nAnswers\n1. The answer is B.\n2. The answer is C.\n3. A", three);
        addReading("three columns", "1. Sky?\na. red   c. pink   e. tan\nb. blue   d. grey\nAnswer: e",
                   "Sky?|red|blue|pink|grey|*tan");
        addReading("truths after gaps",
                   "1. Ice is __.\nAnswer: cold\n2. Ice floats. (√)\n3. Lead floats.\nAnswer: F",
                   "text:Ice is __.|cold / Ice floats.|*True|False / Lead floats.|True|*False");
        addReading("GIFT in Word",
                   docx(paragraph("1. Sky? {") + paragraph("~red") + paragraph("~%100%blue")
                        + paragraph("~pink}") + paragraph("2. Grass? {~red ~blue =green}")),
                   two);
    }
    void findsThePattern() { checkReading(); }

    void reportsWhatBreaksThePattern()
    {
        const QByteArray file = typed({"N. P\n", "L. O\n", "*L. O\n"}, 12);
        QCOMPARE(problemsOf(readBank(file)), QString());
        QCOMPARE(problemsOf(readBank(QByteArray(file).replace("12. ", "13. "))), u"warning@45"_s);
        QCOMPARE(problemsOf(readBank(file + "D. grey\n")), u"warning@45"_s);
        QCOMPARE(problemsOf(readBank(typed({"N. P\n", "L. O\n", "L. O\n", "Answer: A\n"}, 12))),
                 u"warning@0"_s);
    }

    void accountsForEveryLine()
    {
        using Role = SourceLine::Role;
        const ReadResult result =
            readBank("Quiz\n\n1. Sky?\nA. red  B. blue\nAnswer: B\nExplanation: air\n\n---\nBye",
                     {.listsSource = true});
        QList<Role> roles;
        QList<int> questions;
        for (const SourceLine &line : result.source) {
            roles.append(line.role);
            questions.append(line.question);
        }
        QCOMPARE(roles, (QList{Role::Heading, Role::Prompt, Role::Option, Role::RightOption, Role::Answer,
                               Role::Explanation, Role::Heading, Role::Unused}));
        QCOMPARE(questions, (QList{-1, 0, 0, 0, 0, 0, -1, -1}));
    }

    void followsExamples()
    {
        const QByteArray file = "Name a sea.\nRed\nNile\nName a river.\nNile\nRed\nDead";
        ReadOptions options{.listsSource = true};
        QCOMPARE(readBank(file, options).source.size(), 7);
        options.examples = {{LineExample::Role::StartsQuestion, 1, u"Name a sea."_s},
                            {LineExample::Role::RightOption, 2, u"Red"_s}};
        QCOMPARE(outline(readBank(file, options)), u"Name a sea.|*Red|Nile / Name a river.|*Nile|Red|Dead"_s);
    }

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

    void convertsWordsEquations_data()
    {
        QTest::addColumn<QByteArray>("runs");
        QTest::addColumn<QString>("latex");
        const auto add = [](const QByteArray &xml, const char *latex) {
            QTest::newRow(latex) << maths(xml) << latex;
        };
        const QByteArray half = element("f", "", {"num", "1", "den", "2"});
        const auto upright = [](const QByteArray &text) { return run(text, "<sty val='p'/>"); };
        add(run("3") + half + run("÷π") + run("r"), R"(3\frac{1}{2}\div\pi r)");
        add(element("f", "type=lin", {"num", "a+b", "den", "2c"}), "(a+b)/(2c)");
        add(element("d", "", {"e", element("f", "type=noBar", {"num", "n", "den", "k"})}), R"(\binom{n}{k})");
        add(element("sSup", "", {"e", element("d", "", {"e", half}), "sup", "-2"}),
            R"(\left(\frac{1}{2}\right)^{-2})");
        add(element("sSup", "", {"e", element("sSub", "", {"e", "a", "sub", "n"}), "sup", "2"}) + run("°"),
            R"({a_{n}}^{2}{}^{\circ})");
        add(element("sPre", "", {"sub", "6", "sup", "14", "e", upright("C")}), R"({}_{6}^{14}\mathrm{C})");
        add(element("rad", "", {"deg", "3", "e", "x"}) + element("rad", "degHide=1", {"deg", "2", "e", "y"}),
            R"(\sqrt[3]{x}\sqrt{y})");
        add(element("d", "begChr=| endChr=|", {"e", "−3"}), R"(\left|-3\right|)");
        add(element("d", "begChr={ endChr=}", {"e", "x", "e", "x≥0"}), R"(\{x\mid x\ge 0\})");
        add(element("d", "begChr={ endChr=", {"e", element("eqArr", "", {"e", "x=1", "e", "y=2"})}),
            R"(\begin{cases}x=1 \\ y=2\end{cases})");
        add(element("eqArr", "", {"e", "2x&amp;=6", "e", "x&amp;=3"}),
            R"(\begin{aligned}2x&=6 \\ x&=3\end{aligned})");
        add(element(
                "d", "begChr=[ endChr=]",
                {"e", element("m", "",
                              {"mr", "<e>" + run("1") + "</e><e/>", "mr", "<e/><e>" + run("2") + "</e>"})}),
            R"(\begin{bmatrix}1 &  \\  & 2\end{bmatrix})");
        add(element("nary", "chr=∑ limLoc=undOvr", {"sub", "i=1", "sup", "n", "e", "i"}),
            R"(\sum\limits_{i=1}^{n}i)");
        add(element("nary", "subHide=1 supHide=on", {"sub", "0", "sup", "1", "e", "xⅆx"}), R"(\int xdx)");
        add(element("func", "",
                    {"fName", element("limLow", "", {"e", upright("lim"), "lim", "x→0"}), "e",
                     element("func", "", {"fName", upright("tg"), "e", "x"})}),
            R"(\lim\limits_{x\rightarrow 0}\operatorname{tg}x)");
        add(run("0,") + element("acc", "chr=\u0307", {"e", "3"}) + element("acc", "chr=\u20D7", {"e", "AB"}),
            R"(0,\dot{3}\overrightarrow{AB})");
        add(element("bar", "pos=top", {"e", "z"}) + element("borderBox", "", {"e", ""}),
            R"(\overline{z}\boxed{\phantom{0}})");
        add(element("box", "", {"e", element("groupChr", "chr=→ vertJc=bot", {"e", "Δ"})}),
            R"(\xrightarrow{\Delta})");
        add(element("limLow", "", {"e", element("groupChr", "", {"e", "a+a"}), "lim", "2"}),
            R"(\underbrace{a+a}_{2})");
        add(element("phant", "show=0", {"e", "0"}) + "<del>" + run("x") + "</del><ins>" + run("y") + "</ins>",
            R"(\phantom{0}y)");
        add(run("x∈R", "<scr val='double-struck'/>") + run(" if 5% ", "<nor/>"),
            R"(x\in \mathbb{R}\text{ if 5}\%\text{ })");
        add(run("v", "<sty val='b'/>") + run("=3,") + run("5 m và {½}²"),
            R"(\mathbf{v}=3{,}5\ m\ \text{và}\ \{\frac{1}{2}\}{}^{2})");

        constexpr std::pair<const char *, const char *> fields[] = {
            {R"( EQ 2\f(3,\r(x)) \* MERGEFORMAT )", R"(2\frac{3}{\sqrt{x}})"},
            {R"(eq \F(1,5;\r(2,5))+\r(3;8))", R"(\frac{1{,}5}{\sqrt{2{,}5}}+\sqrt[3]{8})"},
            {R"(EQ x\s\up 6(2)+a\s\do4(n)+C\o\al(2,5))", "x^{2}+a_{n}+C{}_{5}^{2}"},
            {R"(EQ \b\bc\|(-3)\b(1\,2\)))", R"(\left|-3\right|(1{,}2)))"},
            {R"(EQ \b\lc\{\rc\ (\a\vs4\al\co1(x＝1,y＝3)))", R"(\begin{cases}x=1 \\ y=3\end{cases})"},
            {R"(EQ \b\bc\[(\a\co2(1,2,3,4)))", R"(\begin{bmatrix}1 & 2 \\ 3 & 4\end{bmatrix})"},
            {R"(EQ \i\su(i=1,n,i)\i(,,x))", R"(\sum_{i=1}^{n}i\int x)"},
            {R"(EQ \o(AB,\s\up6(→))\x\to(z)\x(1))", R"(\overrightarrow{AB}\overline{z}\boxed{1})"},
            {R"(EQ \l(a,b)\d\fo10\li())", R"(a,b\underline{\qquad})"}};
        for (const auto &[instruction, latex] : fields)
            QTest::newRow(instruction) << field(instruction) << latex;
        QTest::newRow("a simple field") << "<fldSimple instr='EQ \\f(1,7)'>" + run("1/7") + "</fldSimple>"
                                        << R"(\frac{1}{7})";
    }
    void convertsWordsEquations()
    {
        QFETCH(QByteArray, runs);
        const ReadResult result =
            readBank(docx(paragraph(run("1. Is it ") + runs) + paragraph("*A. yes") + paragraph("B. no")));
        QTEST(result.bank.questions.value(0).prompt.formulas().join(u'$'), "latex");
    }

    void keepsRichText_data()
    {
        addReadingColumns();
        const auto word = [](const QByteArrayList &paragraphs) {
            QByteArray body;
            for (const QByteArray &runs : paragraphs)
                body += runs.startsWith("<tbl>") ? runs : paragraph(runs);
            return docx(body, {{"word/media/one.png", pictureFile()}});
        };
        const auto row = [](const QByteArrayList &cells) {
            QByteArray xml;
            for (const QByteArray &cell : cells)
                xml += "<tc>" + paragraph(cell) + "</tc>";
            return QByteArray("<tr>" + xml + "</tr>");
        };
        const QByteArray bold = "<b/>";
        const QByteArray under = "<u val='single'/>";
        addReading("emphasis in a bold prompt",
                   word({run("1. It ", bold) + run("ran", bold + under) + run("?"), "A. verb",
                         run("B. ") + run("noun", bold), "Answer: A"}),
                   "It <u>ran</u>?|*verb|noun");
        addReading("a part of the right option",
                   word({"1. Sky?", run("A. light ") + run("blue", "<i/>"), "B. red", "Answer: A"}),
                   "Sky?|*light blue|red");
        addReading("a part of every option",
                   word({"1. Odd one?", run("A. c") + run("ough", under),
                         run("B", under) + run(". r") + run("ou", under) + run("nd")}),
                   "Odd one?|c<u>ough</u>|*r<u>ou</u>nd");
        addReading("species",
                   word({"1. Ape?", run("A. ") + run("Pan", "<i/>"), run("B. ") + run("Bos", "<i/>"),
                         "C. None", "Answer: A"}),
                   "Ape?|*<i>Pan</i>|<i>Bos</i>|None");
        addReading(
            "indices, code and a gap",
            word({run("1. H") + run("2", "<vertAlign val='subscript'/>") + run("O is ") + run("     ", under)
                      + run(" in ") + run("f()", "<rFonts ascii='Consolas'/>") + field("PAGE", "?"),
                  "*A. wet", "B. dry"}),
            "H<sub>2</sub>O is _____ in <code>f()</code>?|*wet|dry");
        addReading("labels inside equations",
                   word({run("1. Is ") + maths("a) b) c)") + run("?"),
                         run("A. ") + maths("x=1") + run("\tB. ") + maths(run("y", "<sty val='bi'/>")), "C.",
                         maths("z"), run("Explanation: see ") + maths("π")}),
                   R"(Is \(a)\ b)\ c)\)?|\(x=1\)|*\(y\)|\(z\)|#see \(\pi\))");
        addReading("a highlighted equation",
                   word({"1. Half?", run("A. ") + maths(run("½", "<highlight val='yellow'/>")),
                         run("B. ") + maths("2")}),
                   R"(Half?|*\(\frac{1}{2}\)|\(2\))");
        addReading(
            "an old equation",
            word({run("1. Is ")
                      + "<r><object><imagedata id='image'/><OLEObject ProgID='Equation.DSMT4'/></object></r>",
                  "*A. yes", "B. no"}),
            "Is [equation]|yes|no", "draft@1");
        addReading("pictures on one line",
                   word({picture("p") + run("1. Which?"),
                         run("A. ") + picture("a") + run("\tB. two ") + picture("b"), "Answer: B"}),
                   "Which?{p}|{a}|*two{b}");
        addReading("pictures below their labels",
                   word({"Which?", "*A.", picture("a"), "B.", picture("b"), "Sky?", "A. red", "*B. blue"}),
                   "Which?|*{a}|{b} / Sky?|red|*blue");
        addReading(
            "pictures above their labels",
            word({"1. Which?", "<tbl>" + row({picture("a"), picture("b")}) + row({"A.", "B."}) + "</tbl>",
                  "Answer: A"}),
            "Which?|*{a}|{b}");
        addReading("a floating figure", word({"1. Sky?", "A. red", picture("p") + run("*B. blue")}),
                   "Sky?{p}|red|*blue", "warning@1");
        addReading("Word's table",
                   word({"<tbl>" + tableRow("Question,Answer,A,B")
                         + row({run("Is ") + maths("x²"), "B", "odd", run("even", bold)})
                         + row({"Which?", "B", picture("a"), picture("b")}) + "</tbl>"}),
                   R"(Is \(x^{2}\)|odd|*even / Which?|{a}|*{b})");
        addReading(
            "Markdown",
            "**1. What does `a*b*` do in *this*?**\n\n```c\n# x\nf(a);\n```\n\nA. 2*3*4\nB. **`p*`**\nC. *p",
            "What does <code>a*b*</code> do in <i>this</i>?<br><code># "
            "x<br>f(a);</code>|2*3*4|<code>p*</code>|*p",
            "warning@1");
        addReading("a quiz in a fence", "```\n1. Sky?\nA. red\n*B. blue\n```", "Sky?|red|*blue");
        addReading(
            "typed LaTeX",
            "1. Is $a^2 (a) + (b) + (c) *x*$ big?\n\n$$\nx = 1\n$$\n\nA. $x$   B. \\[y\\]\nAnswer: $x$",
            R"(Is \(a^2 (a) + (b) + (c) *x*\) big?<br>\(x = 1\)|*\(x\)|\(y\))");
        addReading("prices", "1. Is $2 + $3 as much as $x$ or a\\(b?\nA. $5_a and 4$5\nB. $$ or $\nAnswer: A",
                   R"(Is $2 + $3 as much as $x$ or a\(b?|*$5_a and 4$5|$$ or $)");
        addReading("LaTeX in a list of options", "Question\tOptions\tAnswer\nLeast?\t$|x_1|$|$(1,2)$\tA",
                   R"(Least?|*\(|x_1|\)|\((1,2)\))");

        const auto cell = [](const QByteArray &runs, const QByteArray &attributes = {}) {
            return QByteArray("<c t='inlineStr' " + attributes + "><is>"
                              + (runs.startsWith('<') ? runs : run(runs)) + "</is></c>");
        };
        addReading(
            "xlsx",
            xlsx(
                "<row>" + cell("Question") + cell("A") + cell("B") + cell("Answer") + "</row><row>"
                    + cell(run("It ") + run("ran", bold + under) + run(" off?", bold), "s='1'")
                    + cell(run("verb", bold)) + cell(run("x") + run("2", "<vertAlign val='superscript'/>"))
                    + cell("A") + "</row>",
                {{"xl/styles.xml",
                  "<s><fonts><font/><font><b/></font></fonts><cellXfs><xf/><xf fontId='1'/></cellXfs></s>"}}),
            "It <u>ran</u> off?|*verb|x<sup>2</sup>");
        const auto cells = [](const QByteArray &texts) {
            return QByteArray("<table-row><table-cell><p>"
                              + QByteArray(texts).replace(',', "</p></table-cell><table-cell><p>")
                              + "</p></table-cell></table-row>");
        };
        addReading("ods",
                   ods("<style name='T'><text-properties font-style='italic'/></style><table>"
                       + cells("Question,A,B,Answer")
                       + cells("Is it <span style-name='T'>not</span>?,yes,<span style-name='T'>no</span>,B")
                       + "</table>"),
                   "Is it <i>not</i>?|yes|*no");
    }
    void keepsRichText()
    {
        QFETCH(QByteArray, file);
        const ReadResult result = readBank(file);
        QTEST(richOutline(result), "questions");
        QTEST(problemsOf(result), "problems");
    }

    void takesAPaste_data()
    {
        QTest::addColumn<QString>("html");
        QTest::addColumn<QString>("markup");
        QTest::newRow("tags") << "<p><strong>a</strong> <em>b</em><tt>c</tt></p><p>x<sup>2</sup> <a "
                                 "href='x'>&lt;y&gt;</a><script>z</script></p>"
                              << "<b>a</b> <i>b</i><code>c</code><br>x<sup>2</sup> &lt;y&gt;";
        QTest::newRow("styles") << "<b style='font-weight:normal'>a<span "
                                   "style='font-style:italic;text-decoration:underline'>b</span>"
                                   "<span style='vertical-align:sub;font-family:\"Courier New\"'>c</span></b>"
                                << "a<u><i>b</i></u><sub><code>c</code></sub>";
        QTest::newRow("MathML")
            << "<math><mrow><mo>(</mo><mfrac><mn>1</mn><msqrt><mi>x</mi></msqrt></mfrac><mo>)</mo></"
               "mrow><mo>&le;</mo>"
               "<msup><mi>sin</mi><mn>2</mn></msup><mover><mi>v</mi><mo>→</mo></mover><mspace/></math>!"
            << R"(\(\left(\frac{1}{\sqrt{x}}\right)\le\sin^{2}\vec{v}\,\)!)";
        QTest::newRow("KaTeX") << "<span><math><semantics><mi>y</mi><annotation "
                                  "encoding='application/x-tex'>\\ce{H2O}</annotation></semantics>"
                                  "</math></span><span class='katex-html'><span>H</span>2O</span>!"
                               << R"(\(\ce{H2O}\)!)";
        QTest::newRow("Word's equation")
            << "<p>Is <!--[if gte msEquation 12]><m:oMath><m:rad><m:radPr><m:degHide "
               "m:val=\"on\"/><span><m:ctrlPr></m:ctrlPr></span></m:radPr>"
               "<m:deg></m:deg><m:e><i><span\nstyle='font-family:x'><m:r>2&#960;</m:r></span></i></m:e></"
               "m:rad></m:oMath><![endif]-->"
               "<![if !msEquation]><span><![if !vml]><img src='a.png'><![endif]>?</span><![endif]> big</p>"
            << R"(Is \(\sqrt{2\pi}\) big)";
        QTest::newRow("Word's field")
            << "<p><!--[if supportFields]><span></span> EQ \\f(1,2) <span></span><![endif]--></p>"
            << R"(\(\frac{1}{2}\))";
    }
    void takesAPaste()
    {
        QFETCH(QString, html);
        const HtmlContent pasted = contentOfHtml(html);
        QTEST(pasted.content.markup(), "markup");
        QVERIFY(pasted.media.isEmpty());
    }

    void readsListsAsConvertersWriteThem()
    {
        const auto inList = [](const QByteArray &list, const QByteArray &runs) {
            return paragraph(runs, "<numPr><numId val='" + list + "'/></numPr><pStyle val='Compact'/>");
        };
        const Parts parts{{"word/numbering.xml", "<n><abstractNum abstractNumId='0'><lvl><numFmt "
                                                 "val='upperLetter'/><lvlText val='%1.'/></lvl></abstractNum>"
                                                 "<abstractNum abstractNumId='1'><lvl><numFmt "
                                                 "val='bullet'/><lvlText val=' '/></lvl></abstractNum>"
                                                 "<num numId='1'><abstractNumId val='0'/></num><num "
                                                 "numId='2'><abstractNumId val='1'/></num></n>"}};
        const QByteArray body = paragraph("1. Solve") + inList("2", "for x.") + inList("1", maths("1"))
                                + inList("1", maths("2")) + inList("2", "Answer: B");
        QCOMPARE(outline(readBank(docx(body, parts))), u"Solve for x.|1|*2"_s);
    }

    void anyFieldGivesBalancedLatex()
    {
        const QByteArrayList pieces =
            QByteArray(R"(\f \r \s \up \b \lc \a \co2 \i \o \al \x \d ( ( ) , ; \ { } % x 2 °)").split(' ');
        Chance chance(1);
        for (int round = 0; round < 500; ++round) {
            QByteArray instruction = "EQ x";
            for (int count = chance.below(14); count > 0; --count)
                instruction += chance.pick(pieces);
            const QString html = QString::fromUtf8("<!--[if supportFields]>" + instruction + "<![endif]-->");
            QString latex = contentOfHtml(html).content.formulas().join(u' ');
            latex.remove(uR"(\\)"_s).remove(uR"(\{)"_s).remove(uR"(\})"_s).remove(uR"(\%)"_s);
            QVERIFY2(latex.startsWith(u'x') && latex.count(u'{') == latex.count(u'}') && !latex.contains(u'%')
                         && latex.count(u"\\left"_s) == latex.count(u"\\right"_s),
                     instruction.constData());
        }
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

HOTSEAT_SUITE(QuizTextTest, QCoreApplication)
#include "quiztexttest.moc"
