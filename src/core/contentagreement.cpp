#include "core/contentagreement.h"

#include "core/latexsymbols.h"
#include "core/plainreading.h"
#include "core/unicodescripts.h"

#include <QHash>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// Other ways to write a sign, after the sign. A sign comes before those whose spellings start its own.
constexpr QStringView spellings[] = {
    u"⇌,<=>",
    u"→,-->,->,⟶,tends to,approaches,yields",
    u"⇒,=>,⟹",
    u"≤,<=,⩽,less than or equal to",
    u"≥,>=,⩾,greater than or equal to",
    u"≠,!=,<>,not equal to",
    u"≈,~,approximately",
    u"±,+/-,+-,plus or minus",
    u"<,less than",
    u">,greater than",
    u"=,equals,equal to",
    u"+,plus",
    u"-,−,–,minus,negative",
    u"/,÷,⁄,∕,divided by,over,per",
    u"3√,∛,cbrt,cube root",
    u"4√,∜,fourth root",
    u"√,square root,sqrt,root",
    u"∑,Σ",
    u"∫,integral",
    u"∞,infinity,inf",
    u"°,^\\circ,^{\\circ},degrees,deg",
    u"%,percent",
    u"',′",
    u"…,...,⋯",
    u"|,absolute value,abs",
    u"\u0304,overrightarrow,overline,recurring,repeating,vector,vec,bar,dot,hat",
    u"1,one,and a",
    u"2,two,squared",
    u"3,three,cubed",
    u"0,zero",
    u"4,four",
    u"5,five",
    u"6,six",
    u"7,seven",
    u"8,eight",
    u"9,nine",
    u"10,ten",
    u"/2,halves,half",
    u"/3,thirds,third",
    u"/4,quarters,quarter,fourths",
    u"/5,fifths,fifth",
    u",multiplied by,times,raised to,to the,power,sub,the,of,is,and,from,left,right,mathrm,text,ce,pu"};

QString withSigns(const QString &text)
{
    static const auto known = [] {
        QHash<QString, QString> signs;
        QStringList patterns;
        for (const QStringView line : spellings) {
            const QStringList ways = line.toString().split(u',');
            for (const QString &way : ways.sliced(1)) {
                signs.insert(way, ways[0]);
                const bool isWord = way[0].isLower();
                patterns.append(QRegularExpression::escape(way) + (isWord ? u"(?![a-zA-Z])"_s : QString()));
            }
        }
        return std::pair(signs, QRegularExpression(patterns.join(u'|') + u"|[a-zA-Z]++"_s));
    }();
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : known.second.globalMatch(text)) {
        const QString word = match.captured();
        const std::optional<QChar> symbol = word.size() > 1 ? symbolOfCommand(word) : std::nullopt;
        const QString sign = symbol ? known.first.value(*symbol, *symbol) : word;
        result +=
            text.sliced(done, match.capturedStart() - done) + u' ' + known.first.value(word, sign) + u' ';
        done = match.capturedEnd();
    }
    return result + text.sliced(done);
}

/// Sets raised digits and the like on the line, apart from their neighbours.
QString flattened(const QString &text)
{
    QString apart;
    Script script = Script::Normal;
    for (const QChar character : text) {
        if (std::exchange(script, scriptOf(character)) != scriptOf(character)
            || character.decompositionTag() == QChar::Fraction)
            apart += u' ';
        apart += character;
    }
    return apart.normalized(QString::NormalizationForm_KC);
}

/// The numbers, letters and signs of a formula in their order, without what authors write in different ways.
QString essenceOf(const QString &formula)
{
    QString essence;
    bool hasBars = false;
    bool hasAccent = false;
    bool isApart = false;
    for (const QChar character : withSigns(flattened(formula)).normalized(QString::NormalizationForm_KC)) {
        hasBars |= character == u'|';
        hasAccent |= character.isMark();
        if (character.isSpace() || character.isMark()
            || QStringView(u"()[]{}|^_\\$,;*×·⋅∗").contains(character)) {
            isApart = true;
            continue;
        }
        if (std::exchange(isApart, false) && character.isDigit() && !essence.isEmpty()
            && essence.back().isDigit())
            essence += u' ';
        essence += character;
    }
    return essence + (hasBars ? u"|"_s : QString()) + (hasAccent ? u"^"_s : QString());
}

/// Formulas and indices, and the words that follow them.
struct Stretch {
    QList<Span> formulas;
    QString words;
};

QList<Stretch> stretchesOf(const Content &rich)
{
    QList<Stretch> stretches(1);
    for (const Span &span : rich.spans()) {
        if (!span.isFormula && !span.look.testAnyFlags(Emphasis::Sub | Emphasis::Sup)) {
            stretches.last().words += span.text;
            continue;
        }
        // The 10 of 10³ is a part of the formula.
        QString &words = stretches.last().words;
        const qsizetype digits =
            std::find_if_not(words.crbegin(), words.crend(), [](QChar each) { return each.isDigit(); })
            - words.crbegin();
        const Span base{words.last(digits)};
        words.chop(digits);
        if (stretches.size() == 1 || !QStringView(words).trimmed().isEmpty())
            stretches.append(Stretch());
        stretches.last().formulas << Span{std::exchange(stretches.last().words, {})} << base << span;
    }
    return stretches;
}

QStringList essencesOf(const QList<Span> &formulas)
{
    QString source;
    for (const Span &span : formulas)
        source += u' ' + span.text;
    return {essenceOf(plainReading(formulas)), essenceOf(source)};
}

} // namespace

bool readsAs(const Content &rich, const QString &plain)
{
    // The words after a formula, such as a comma, may also stand inside it so often.
    constexpr int mostTries = 32;
    if (rich.plain() == plain)
        return true;
    const QString text = plain.simplified();
    const QList<Stretch> stretches = stretchesOf(rich);
    const QString opening = stretches[0].words.simplified();
    if (!text.startsWith(opening))
        return false;
    qsizetype done = opening.size();
    for (qsizetype index = 1; index < stretches.size(); ++index) {
        const QString words = stretches[index].words.simplified();
        const QStringList wanted = essencesOf(stretches[index].formulas);
        const bool isLast = index + 1 == stretches.size();
        qsizetype end = text.indexOf(words, isLast ? std::max(done, text.size() - words.size()) : done);
        for (int tries = 0; end >= 0 && !wanted.contains(essenceOf(text.sliced(done, end - done))); ++tries)
            end = tries < mostTries ? text.indexOf(words, end + 1) : -1;
        if (end < 0)
            return false;
        done = end + words.size();
    }
    return done == text.size();
}

} // namespace hotseat
