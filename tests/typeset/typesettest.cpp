#include "support/suite.h"
#include "typeset/formula.h"
#include "typeset/svgpath.h"
#include "typeset/textblock.h"
#include "typeset/textdocument.h"
#include "typeset/typesetter.h"
#include "ui/look/fittedtext.h"
#include "ui/widgets/contentdelegate.h"
#include "ui/widgets/contentlabel.h"

#include <QHeaderView>
#include <QPainter>
#include <QRandomGenerator>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTableWidget>
#include <QTextCursor>
#include <QTextDocument>

using namespace hotseat;
using namespace Qt::StringLiterals;

namespace {

Content maths(const QString &latex)
{
    return Content::fromSpans({{.text = latex, .isFormula = true}});
}

/// It would take minutes, in a loop that no count of macros stops.
QString endless()
{
    return uR"(\begin{alignat}{999999999}x\end{alignat})"_s;
}

QFont fontOf(int pixels)
{
    QFont font(u"Inter"_s);
    font.setPixelSize(pixels);
    return font;
}

QImage drawn(const std::function<void(QPainter &)> &draw)
{
    QImage image(600, 240, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    draw(painter);
    return image;
}

QImage drawn(const TextBlock &block)
{
    return drawn([&](QPainter &painter) { block.paint(painter, {}, Qt::black); });
}

/// The box of each stretch of ink, from left to right.
QList<QRect> blotsIn(const QImage &image)
{
    QList<QRect> blots;
    for (int x = 0; x < image.width(); ++x) {
        for (int y = 0; y < image.height(); ++y) {
            if (qGray(image.pixel(x, y)) > 128)
                continue;
            if (blots.isEmpty() || blots.last().right() < x - 1)
                blots.append(QRect());
            blots.last() |= QRect(x, y, 1, 1);
        }
    }
    return blots;
}

} // namespace

class TypesetTest : public QObject
{
    Q_OBJECT

    /// Time stands still, so a slow machine changes nothing.
    Typesetter m_typesetter{[] { return Duration(); }};

    Formula formulaOf(const QString &latex)
    {
        const TypesetText text = m_typesetter.setAndWait(maths(latex));
        const std::shared_ptr<const Formula> formula = text.pieces().first().formula;
        return formula ? *formula : Formula{.error = text.errors().first()};
    }

    TypesetText textOf(const QString &markup) { return m_typesetter.setAndWait(Content::fromMarkup(markup)); }

private Q_SLOTS:
    void setsSchoolFormulas()
    {
        const QStringList formulas = uR"(\frac{3}{4} \div \frac{1}{2}
x = \frac{-b \pm \sqrt{b^2-4ac}}{2a}
\sqrt[3]{27} + \left| -3 \right| \ne 3\tfrac14
\int_0^\infty e^{-x^2}\,dx = \lim_{n\to\infty} \sum_{k=1}^n a_k
\begin{pmatrix} 1 & 2 \\ 3 & 4 \\ 5 & 6 \\ 7 & 8 \end{pmatrix} \begin{vmatrix} a \\ b \end{vmatrix}
f(x) = \begin{cases} x & \text{if } x \ge 0 \\ -x & \text{otherwise} \end{cases}
\begin{array}{|c:c|} \hline x & y \\ \hline 1 & 2 \\ \hline \end{array}
\begin{align} 2x + 3 &= 7 \tag{1} \\ x &= 2 \end{align}
\begin{multline} a + b \\ + c \end{multline}
\begin{numcases}{|x| =} x & yes \\ -x & no \end{numcases}
\ce{2H2 + O2 -> 2H2O}
\ce{N2 + 3H2 <=>[Fe][450 °C] 2NH3 ^}
\ce{^{14}_{6}C + SO4^2- (aq) + CH2=CH2}
\pu{9.81 m/s2}
\frac{\cancel{3} \cdot 5}{\bcancel{3}} \cancelto{0}{x} \boxed{42}
\color{red}{x} + \textcolor{blue}{y} + \colorbox{yellow}{z} + \fcolorbox{red}{red}{w}
\vec{F} = m\boldsymbol{a}, \overrightarrow{AB} \perp \overline{CD}, \widehat{ABC} = 90\degree
\underbrace{1 + 1 + 1 + 1}_{n} \xrightarrow{\Delta} \binom{n}{k} \coloneqq 0.\dot{3}
x \in \R \setminus \mathbb{Q}, A \cup B \subseteq \mathcal{P}, \not\exists \mathfrak{g}
7 \enclose{longdiv}{364} \enclose{circle}{1} \bbox[border:1px solid]{2}
6 ÷ 2 × 3 − 1 ≤ πr² ≠ ∞ → 30° ± ½
\text{скорость} = 5\,\text{км/ч}, \text{السرعة}, \text{Fläche in m²}, 5\euro, \unicode{x3a9}
\DeclareMathOperator{\sen}{sen} \sen\alpha + \log_2 8 + 5\,\upmu\mathrm{m} + 3\ohm)"_s.split(u'\n');
        for (const QString &latex : formulas) {
            const Formula formula = formulaOf(latex);
            QVERIFY2(formula.error.isEmpty(), qPrintable(latex + u": "_s + formula.error));
            const QRectF box(0, -formula.ascent, formula.width, formula.ascent + formula.descent);
            const QRectF ink = formula.outline.boundingRect();
            QVERIFY2(box.adjusted(-1e-6, -1e-6, 1e-6, 1e-6).contains(ink), qPrintable(latex));
            QVERIFY2(ink.width() > 0.4 * box.width() && ink.height() > 0.4 * box.height(), qPrintable(latex));
        }
    }

    void readsWhatTeachersType_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("latex");
        QTest::newRow("signs") << u"6 ÷ 2 × π − 1 ≤ 9"_s << uR"(6 \div 2 \times \pi - 1 \le 9)"_s;
        QTest::newRow("scripts") << u"x²³ + a₁₀⁻¹"_s << u"x^{23} + a_{10}^{-1}"_s;
        QTest::newRow("fraction") << u"3¼"_s << uR"(3\frac{1}{4})"_s;
        QTest::newRow("percent") << u"50% + x%"_s << uR"(50\% + x\%)"_s;
        QTest::newRow("comment") << u"x % note\n+ 5%\n+ 1"_s << uR"(x + 5\% + 1)"_s;
        QTest::newRow("lines") << uR"(a \\ b)"_s << uR"(\displaylines{a \\ b})"_s;
        QTest::newRow("background") << uR"(\bbox[red]{x})"_s << u"x"_s;
    }

    void readsWhatTeachersType()
    {
        QFETCH(QString, typed);
        QFETCH(QString, latex);
        QVERIFY(!formulaOf(latex).svgPath().isEmpty());
        QCOMPARE(formulaOf(typed).svgPath(), formulaOf(latex).svgPath());
    }

    void overlappingInkLeavesNoHoles()
    {
        for (const QString &over :
             {uR"(\xcancel{\blacksquare})"_s, uR"(\text{█})"_s, uR"(\sqrt{\blacksquare})"_s}) {
            const Formula formula = formulaOf(uR"(\rlap{\rule[-1em]{3em}{3em}}\;)"_s + over);
            for (int step = 0; step < 400; ++step)
                QVERIFY(formula.outline.contains(
                    QPointF(0.011 + step % 20 * 0.09, 0.413 - std::floor(step / 20.0) * 0.08)));
        }
    }

    void cutsTheMiddleOfATallBracketToLength()
    {
        const Formula formula = formulaOf(uR"(\left[\rule[-4em]{0em}{8.5em}\right.)"_s);
        QVERIFY(qAbs(formula.outline.boundingRect().height() - 8.5) < 0.2);
    }

    void saysWhatIsWrong_data()
    {
        QTest::addColumn<QString>("latex");
        QTest::addColumn<QString>("advice");
        const auto row = [](const QString &latex, const QString &advice) {
            QTest::newRow(qPrintable(latex.left(40))) << latex << advice;
        };
        row(uR"(\farc{1}{2})"_s, uR"(\farc is not a known command)"_s);
        row(uR"(\frac{1}{2)"_s, u"never closed"_s);
        row(u"x}"_s, u"braces do not match"_s);
        row(uR"(\frac{1})"_s, uR"(missing after \frac)"_s);
        row(u"x^"_s, u"missing after ^"_s);
        row(u"x^2^3"_s, u"two powers"_s);
        row(uR"(\left( x)"_s, uR"(needs one \right)"_s);
        row(uR"(\begin{matrix} 1)"_s, uR"(needs an \end{matrix})"_s);
        row(uR"(\begin{mattrix} 1 \end{mattrix})"_s, u"{mattrix} is not known"_s);
        row(u"a & b"_s, uR"(write \&)"_s);
        for (const QString &command : {u"\\href"_s, u"\\require"_s, u"\\style"_s, u"\\includegraphics"_s})
            row(command + u"{a}{b}"_s, command + u" is not a known command"_s);
        row(uR"(\def\a{\a}\a)"_s, u"keeps expanding"_s);
        row(uR"(\def\a#1{\a{#1#1}}\a x)"_s, u"keeps expanding"_s);
        row(u"x"_s.repeated(2001), u"more than 2000"_s);
        row(uR"(\rule{1em}{9999em})"_s, u"too large"_s);
        row(uR"(\kern%1em x)"_s.arg(u"9"_s.repeated(400)), u"cannot be read"_s);
        row(uR"(\llap{x\kern9999em})"_s, u"too large"_s);
        row(u"{"_s.repeated(999) + u"x"_s + u"}"_s.repeated(999), u"too deeply nested"_s);
    }

    void saysWhatIsWrong()
    {
        QFETCH(QString, latex);
        QFETCH(QString, advice);
        const TypesetText text = m_typesetter.setAndWait(maths(latex));
        QVERIFY(text.isComplete());
        QVERIFY2(text.errors().value(0).contains(advice), qPrintable(text.errors().value(0)));
        QCOMPARE(text.pieces().first().text, latex);
    }

    void keepsDefinitionsToTheirFormula()
    {
        const QString before = formulaOf(uR"(\pi\frac12)"_s).svgPath();
        QCOMPARE(formulaOf(uR"(\newcommand{\a}{1} \def\b{2} \let\c=3 \DeclareMathOperator{\d}{d} \def\pi{3}
            \DeclarePairedDelimiters{\e}{(}{)} \newenvironment{f}{}{} \renewcommand{\frac}{4} \label{g} \a)"_s)
                     .error,
                 QString());
        for (const QString &use : uR"(\a \b \c \d \e{1} \begin{f}\end{f})"_s.split(u' '))
            QVERIFY2(!formulaOf(use).error.isEmpty(), qPrintable(use));
        QCOMPARE(formulaOf(uR"(\pi\frac12\label{g})"_s).svgPath(), before);
    }

    void stopsARunawayAndGoesOn()
    {
        std::atomic_int step = 100;
        Typesetter typesetter([&, now = Duration()]() mutable { return now += Duration(step); });
        QVERIFY(typesetter.setAndWait(maths(endless())).errors().value(0).contains(u"too long"));
        step = 0;
        QVERIFY(typesetter.setAndWait(maths(u"x"_s)).pieces().first().formula);
    }

    void quitsInTheMiddleOfAFormula()
    {
        QSemaphore steps;
        auto typesetter = std::make_unique<Typesetter>([&] {
            steps.release();
            return Duration();
        });
        typesetter->prepare({maths(u"x"_s), maths(endless())});
        QVERIFY(QSignalSpy(typesetter.get(), &Typesetter::progressed).wait(60'000));
        steps.acquire(steps.available() + 100);
        typesetter.reset();
        QVERIFY(steps.available() < 100'000);
    }

    void startsNothingForTextWithoutMaths()
    {
        std::atomic_bool hasStarted = false;
        {
            Typesetter typesetter([&] {
                hasStarted = true;
                return Duration();
            });
            const Content content = Content::fromMarkup(u"<b>$2 + $3</b>");
            typesetter.prepare({content});
            QVERIFY(typesetter.set(content).isComplete());
            QCOMPARE(typesetter.setAndWait(content).plain(), u"$2 + $3"_s);
        }
        QVERIFY(!hasStarted);
    }

    void showsThePlainReadingUntilAFormulaArrives()
    {
        const Content content = maths(uR"(\frac{17}{19})"_s);
        const TypesetText early = m_typesetter.set(content);
        QVERIFY(!early.isComplete());
        QCOMPARE(early.pieces().first().text, content.plain());
        QSignalSpy progress(&m_typesetter, &Typesetter::progressed);
        while (!m_typesetter.set(content).isComplete())
            QVERIFY(progress.wait(60'000));
        const TypesetText late = m_typesetter.set(content);
        QVERIFY(late != early && qHash(late) != qHash(early));
        QVERIFY(late == m_typesetter.set(content));
    }

    void forgetsWhatWasTypedLongAgo()
    {
        std::mutex gate;
        Typesetter typesetter([&] {
            const std::lock_guard pass(gate);
            return Duration();
        });
        std::unique_lock closed(gate);
        for (int key = 0; key < 100; ++key)
            typesetter.set(maths(QString::number(key)));
        closed.unlock();
        typesetter.setAndWait(maths(u"x"_s));
        closed.lock();
        int ready = 0;
        for (int key = 0; key < 100; ++key)
            ready += typesetter.set(maths(QString::number(key))).isComplete() ? 1 : 0;
        QVERIFY(typesetter.set(maths(u"99"_s)).isComplete());
        QVERIFY(ready < 20);
    }

    void anyLatexGivesAFormulaOrAnError()
    {
        const QStringList parts =
            uR"(x 2 { } { } ^ _ & \\ % ² é \frac \sqrt \left( \right] \text \ce \hat \tag
\begin{matrix} \end{matrix} \kern-2em \cancel \boxed \over \not ' \phantom \overbrace)"_s.simplified()
                .split(u' ');
        QRandomGenerator chance(7);
        for (int round = 0; round < 60; ++round) {
            QString latex;
            for (int count = chance.bounded(1, 6); count > 0; --count)
                latex += parts[chance.bounded(parts.size())] + u' ';
            const Formula formula = formulaOf(latex + u"{y}"_s);
            QVERIFY2(formula.error.isEmpty() ? formula.width >= 0 : formula.outline.isEmpty(),
                     qPrintable(latex));
        }
    }

    void writesItsOutlineAsPathData()
    {
        const Formula formula = formulaOf(uR"(\sqrt{\frac{x}{8}}\enclose{circle}{1})"_s);
        QVERIFY(QRegularExpression(u"^m[mlqc0-9 -]+$"_s).match(formula.svgPath()).hasMatch());
        const QPainterPath read = pathOfSvgData(formula.svgPath());
        QCOMPARE(svgDataOf(read).count(u'm'), formula.svgPath().count(u'm'));
        const QRectF ink = formula.outline.boundingRect();
        QVERIFY((read.boundingRect().topLeft() - 1000 * ink.topLeft()).manhattanLength() < 3);
        QVERIFY((read.boundingRect().bottomRight() - 1000 * ink.bottomRight()).manhattanLength() < 3);
        QCOMPARE(formulaOf(uR"(\rule[-1em]{2em}{3em})"_s).svgViewBox(), u"0 -2000 2000 3000"_s);
    }

    void putsAFormulaOnTheBaseline()
    {
        const TypesetText text = textOf(uR"(H \(\rule{1em}{2em}\) \(\rule[-1em]{1em}{1em}\) H)"_s);
        QTextDocument document;
        document.setDefaultFont(fontOf(40));
        QTextCursor cursor(&document);
        insertTypeset(cursor, text);
        const TextBlock block(text, fontOf(40), 600);
        const QImage printed = drawn([&](QPainter &painter) { document.drawContents(&painter); });
        for (const auto &[image, height] :
             {std::pair(drawn(block), block.size().height()), std::pair(printed, document.size().height())}) {
            const QList<QRect> blots = blotsIn(image);
            QCOMPARE(blots.size(), 4);
            QVERIFY(qAbs(blots[1].bottom() - blots[0].bottom()) <= 1);
            QVERIFY(qAbs(blots[2].top() - 1 - blots[0].bottom()) <= 1);
            QVERIFY(blots[1].top() > 0 && blots[1].height() > 80 && blots[2].bottom() < height);
        }
    }

    void ordersFormulasWithArabicText()
    {
        const TypesetText text = textOf(uR"(ا \(\rule{3em}{2em}\) ، \(\rule{1em}{2em}\))"_s);
        const QList<QRect> blots = blotsIn(drawn(TextBlock(text, fontOf(40), 600)));
        QCOMPARE(blots.size(), 4);
        QVERIFY(blots[0].height() > 80 && blots[2].width() > 2 * blots[0].width());
        QVERIFY(blots[3].right() > 580);
    }

    void wrapsAroundFormulasAndNeverInsideOne()
    {
        const TypesetText text = textOf(uR"(one \(\rule{5em}{1em}\) two)"_s);
        QCOMPARE(TextBlock(text, fontOf(20), 600).lineCount(), 1);
        const TextBlock narrow(text, fontOf(20), 60);
        QCOMPARE(narrow.lineCount(), 3);
        QVERIFY(narrow.size().width() > 100);
    }

    void raisesAndShrinksAFormulaInADocument()
    {
        QTextDocument document;
        document.setDefaultFont(fontOf(40));
        document.setTextWidth(400);
        QTextCursor cursor(&document);
        insertTypeset(cursor, textOf(uR"(H <sup>\(\rule{1em}{1em}\)</sup> \(\rule{40em}{2em}\))"_s), 0.5);
        const QList<QRect> blots =
            blotsIn(drawn([&](QPainter &painter) { document.drawContents(&painter); }));
        QCOMPARE(blots.size(), 3);
        QVERIFY(blots[1].bottom() < blots[0].bottom() - 10 && blots[1].width() < 35);
        QVERIFY(qAbs(blots[2].width() - 196) <= 1);
    }

    void shrinksUntilAFormulaFits()
    {
        for (const QString &rule : {u"{20em}{1em}"_s, u"{1em}{5em}"_s}) {
            const FittedText text(textOf(uR"(Is \(\rule%1\) odd?)"_s.arg(rule)), fontOf(40), {300, 100});
            QVERIFY(text.pixelSize() < 20 && text.pixelSize() > 10);
            QVERIFY(text.size().width() <= 300 && text.size().height() <= 100);
        }
    }

    void labelsAndCellsGrowWhenTheirFormulaArrives()
    {
        const Content content = maths(uR"(\rule{1em}{9em})"_s);
        ContentLabel label;
        label.setTypesetter(&m_typesetter);
        QTableWidget table(1, 1);
        table.setItemDelegate(new ContentDelegate(&m_typesetter, &table));
        table.verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        table.model()->setData(table.model()->index(0, 0), QVariant::fromValue(content), contentRole);
        label.setContent(content);
        table.show();
        QCOMPARE(label.text(), content.plain());
        const int tall = 6 * label.fontMetrics().height();
        QTRY_VERIFY_WITH_TIMEOUT(label.heightForWidth(300) > tall && table.rowHeight(0) > tall, 60'000);
        label.setText(u"<b>plain</b>"_s);
        QVERIFY(label.heightForWidth(300) < tall);
    }

    void showsEachEmphasis()
    {
        QList<QImage> seen{drawn(TextBlock(u"a word"_s, fontOf(30), 600))};
        for (const QString &tag : u"b i u sub sup code"_s.split(u' ')) {
            const QImage image = drawn(TextBlock(textOf(u"a <%1>word</%1>"_s.arg(tag)), fontOf(30), 600));
            QVERIFY2(!seen.contains(image), qPrintable(tag));
            seen.append(image);
        }
    }
};

HOTSEAT_SUITE(TypesetTest, QApplication)
#include "typesettest.moc"
