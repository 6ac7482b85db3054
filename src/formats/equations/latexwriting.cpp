#include "formats/equations/latexwriting.h"

#include "core/latexsymbols.h"
#include "formats/plaintext.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat::latex {

namespace {

bool isLatinLetter(QChar character)
{
    return character.unicode() < 0x80 && character.isLetter();
}

bool endsInCommand(QStringView latex)
{
    const auto before = std::find_if_not(latex.rbegin(), latex.rend(), isLatinLetter);
    return before != latex.rbegin() && before != latex.rend() && *before == u'\\';
}

bool isCommand(const QString &latex)
{
    return latex.lastIndexOf(u'\\') == 0 && endsInCommand(latex);
}

/// A letter that has no place in a maths font, such as "đ".
bool isOfText(QChar character)
{
    const bool isLetter = character.isLetter() && character.unicode() >= 0x80
                          && character.script() != QChar::Script_Greek
                          && character.script() != QChar::Script_Common;
    return character.isMark() || (isLetter && character.decompositionTag() <= QChar::Canonical);
}

/// The font of one of Unicode's mathematical letters; empty for the usual italic.
QStringView fontOf(char32_t code)
{
    constexpr QStringView alphabets[] = {u"mathbf",   u"",       u"boldsymbol", u"mathcal", u"mathcal",
                                         u"mathfrak", u"mathbb", u"mathfrak",   u"mathsf",  u"mathsf",
                                         u"mathsf",   u"mathsf", u"mathtt"};
    constexpr char32_t first = 0x1D400;
    if (code >= first)
        return (code - first) / 52 < std::size(alphabets) ? alphabets[(code - first) / 52] : QStringView();
    return QStringView(u"ℂℍℕℙℚℝℤ").contains(QChar(code))    ? u"mathbb"
           : QStringView(u"ℬℰℱℋℐℒℳℛ").contains(QChar(code)) ? u"mathcal"
                                                            : u"";
}

QString ofCharacter(char32_t code)
{
    const QString text = QString::fromUcs4(&code, 1);
    const QChar character = text[0];
    if (QStringView(u"#$%&_{}").contains(character))
        return u'\\' + text;
    constexpr std::pair<char16_t, QStringView> special[] = {{u'\\', u"\\backslash"},
                                                            {u'^', u"\\wedge"},
                                                            {u'~', u"\\sim"},
                                                            {u'−', u"-"},
                                                            {u'–', u"-"},
                                                            {u'′', u"'"},
                                                            {u'’', u"'"},
                                                            {u'″', u"''"},
                                                            {u'‴', u"'''"},
                                                            {u'°', u"^{\\circ}"},
                                                            {u'º', u"^{\\circ}"},
                                                            {u'℃', u"^{\\circ}\\mathrm{C}"},
                                                            {u'℉', u"^{\\circ}\\mathrm{F}"},
                                                            {u'⁄', u"/"},
                                                            {u'∕', u"/"},
                                                            {u'∶', u":"},
                                                            {u'⬚', u"\\square"}};
    for (const auto &[known, latex] : special) {
        if (character == known)
            return latex.toString();
    }
    if (code < 0x80)
        return text;
    if (const QStringView name = commandOfSymbol(character); !name.isEmpty())
        return u'\\' + name.toString();
    if (QChar::category(code) == QChar::Other_Format)
        return {};
    const QString simple = text.normalized(QString::NormalizationForm_KC);
    switch (QChar::decompositionTag(code)) {
    case QChar::Fraction:
        return fraction(simple.section(u'⁄', 0, 0), simple.section(u'⁄', 1));
    case QChar::Font:
        return fontOf(code).isEmpty() ? ofCharacters(simple) : command(fontOf(code), ofCharacters(simple));
    case QChar::Wide:
        return ofCharacters(simple);
    default:
        return text;
    }
}

/// TeX puts its own space around these.
bool makesOwnSpace(QStringView character)
{
    if (character.isEmpty())
        return false;
    const SymbolRole role = roleOfSymbol(character[0]);
    return character == u"-" || role == SymbolRole::Sum || role == SymbolRole::Product
           || role == SymbolRole::Relation;
}

QString environment(QStringView name, const QString &inside)
{
    return command(u"begin", name.toString()) + (inside.startsWith(u'[') ? u"{}"_s : QString()) + inside
           + command(u"end", name.toString());
}

/// The inside of an environment that is all of `latex`, and has no other in it.
std::optional<QString> insideOf(const QString &latex, QStringView name)
{
    const QString opening = command(u"begin", name.toString());
    const QString closing = command(u"end", name.toString());
    if (!latex.startsWith(opening) || !latex.endsWith(closing) || latex.count(u"\\begin"_s) > 1)
        return std::nullopt;
    return latex.sliced(opening.size()).chopped(closing.size());
}

std::optional<QString> asCases(const QString &latex)
{
    static const QRegularExpression linesUp(uR"(&\s*+(?:[-+=<>]|\\[lgn]eq?\b)|&[^&\\]*+&)"_s);
    if (const std::optional<QString> lines = insideOf(latex, u"array"))
        return environment(u"cases", lines->mid(u"{l}"_s.size()));
    for (const QStringView name : {u"matrix", u"aligned"}) {
        if (const std::optional<QString> rows = insideOf(latex, name); rows && !rows->contains(linesUp))
            return environment(u"cases", *rows);
    }
    return std::nullopt;
}

/// Empty for a character that cannot grow.
QString delimiter(QChar bracket)
{
    if (bracket.isNull())
        return u"."_s;
    if (bracket == u'‖' || bracket == u'∥')
        return u"\\|"_s;
    if (bracket == u'|' || bracket == u'∣')
        return u"|"_s;
    const SymbolRole role = roleOfSymbol(bracket);
    return role == SymbolRole::Open || role == SymbolRole::Close ? ofCharacter(bracket.unicode()) : QString();
}

} // namespace

void append(QString &latex, const QString &piece)
{
    if (piece.isEmpty())
        return;
    const bool isScript = piece[0] == u'^' || piece[0] == u'_' || piece[0] == u'\'';
    if (piece[0].isLetterOrNumber() && endsInCommand(latex))
        latex += u' ';
    else if (isScript && (latex.endsWith(u'}') || (latex.endsWith(u'\'') && piece[0] != u'\'')))
        latex += u"{}";
    latex += piece;
}

QString trimmed(const QString &latex)
{
    QStringView rest = latex;
    while (rest.startsWith(u"\\ "))
        rest = rest.sliced(2);
    while (rest.endsWith(u"\\ ") && !rest.endsWith(u"\\\\ "))
        rest.chop(2);
    return rest.toString();
}

QString command(QStringView name, const QString &argument)
{
    return u'\\' + name.toString() + u'{' + argument + u'}';
}

QString ofCharacters(QStringView text)
{
    QString latex;
    for (qsizetype at = 0; at < text.size();) {

        const QChar first = text[at];
        const QStringView before = text.first(at).right(1);
        if (first.isSpace()) {
            takeWhile(text, at, [](QChar each) { return each.isSpace(); });
            if (!makesOwnSpace(before) && !makesOwnSpace(text.mid(at, 1)))
                latex += u"\\ ";
        } else if (const Script script = scriptOf(first); script != Script::Normal) {
            const QStringView shifted =
                takeWhile(text, at, [&](QChar each) { return scriptOf(each) == script; });
            const QString inside = ofCharacters(shifted.toString().normalized(QString::NormalizationForm_KC));
            append(latex, script == Script::Sub ? scripts(inside, {}) : scripts({}, inside));
        } else if (isLatinLetter(first) || isOfText(first)) {
            const QStringView word =
                takeWhile(text, at, [](QChar each) { return isLatinLetter(each) || isOfText(each); });
            append(latex, std::ranges::any_of(word, isOfText) ? ofWords(word) : word.toString());
        } else if (first.isHighSurrogate() && at + 1 < text.size()) {
            append(latex, ofCharacter(QChar::surrogateToUcs4(first, text[at + 1])));
            at += 2;
        } else {
            ++at;
            const bool isDecimalComma = first == u',' && !before.isEmpty() && before[0].isDigit()
                                        && at < text.size() && text[at].isDigit();
            append(latex, isDecimalComma ? u"{,}"_s : ofCharacter(first.unicode()));
        }
    }
    return latex;
}

QString ofWords(QStringView text)
{
    // Inside \text, MathJax and LaTeX escape these in different ways.
    QString latex;
    QString words;
    const auto flush = [&] {
        latex += words.isEmpty() ? QString() : command(u"text", std::exchange(words, {}));
    };
    for (const QChar character : text) {
        if (QStringView(u"#$%&_{}\\^~").contains(character)) {
            flush();
            latex += ofCharacter(character.unicode());
        } else if (character.category() != QChar::Other_Format) {
            words += character.isSpace() ? QChar(u' ') : character;
        }
    }
    flush();
    return latex;
}

QString ofUpright(QStringView text)
{
    static const QRegularExpression letters(uR"((?<![\p{L}\p{M}])[a-zA-Z]++(?![\p{L}\p{M}]))"_s);
    const QString subject = text.toString();
    QString latex;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : letters.globalMatch(subject)) {
        append(latex, ofCharacters(text.sliced(done, match.capturedStart() - done)));
        const QString word = match.captured();
        latex += isLatexFunction(word) ? ofFunction(word) : command(u"mathrm", word);
        done = match.capturedEnd();
    }
    append(latex, ofCharacters(text.sliced(done)));
    return latex;
}

QString ofFunction(const QString &name)
{
    return isLatexFunction(name) ? u'\\' + name : command(u"operatorname", name);
}

QString fraction(const QString &numerator, const QString &denominator)
{
    return command(u"frac", numerator) + u'{' + denominator + u'}';
}

QString root(const QString &radicand, const QString &degree)
{
    const QString index = degree.contains(u']') ? u'{' + degree + u'}' : degree;
    return command(trimmed(degree).isEmpty() ? u"sqrt"_s : u"sqrt[%1]"_s.arg(index), radicand);
}

QString scripts(const QString &sub, const QString &sup)
{
    const QString below = sub.isEmpty() ? QString() : u"_{"_s + sub + u'}';
    // A prime or a degree sign is raised already.
    if (sup.count(u'\'') == sup.size())
        return sup + below;
    return below + (sup == u"^{\\circ}" ? sup : u"^{"_s + sup + u'}');
}

QString scripted(const QString &base, const QString &sub, const QString &sup)
{
    static const QRegularExpression simple(
        uR"(^(?:[a-zA-Z\d.]++|\\[a-zA-Z]++(?:\{[a-zA-Z]++\})?)$|[)\]|]$)"_s);
    return (base.contains(simple) ? base : u'{' + base + u'}') + scripts(sub, sup);
}

QString accented(const QString &base, QChar sign, Script position)
{
    struct Accent {
        QStringView signs;
        QStringView narrow;
        QStringView wide;
        QStringView below;
    };
    constexpr Accent accents[] = {{u"\u0302^ˆ", u"hat", u"widehat"},
                                  {u"\u0303~˜", u"tilde", u"widetilde"},
                                  {u"\u0304\u0305\u0332¯‾―_", u"bar", u"overline", u"underline"},
                                  {u"\u20D7\u20D1\u20EF→⟶⇀", u"vec", u"overrightarrow", u"underrightarrow"},
                                  {u"\u20D6\u20D0\u20EE←", u"overleftarrow", {}, u"underleftarrow"},
                                  {u"\u20E1↔", u"overleftrightarrow", {}, u"underleftrightarrow"},
                                  {u"⏞⏟︷︸", u"overbrace", {}, u"underbrace"},
                                  {u"\u0307˙.", u"dot"},
                                  {u"\u0308¨", u"ddot"},
                                  {u"\u20DB", u"dddot"},
                                  {u"\u0301´ˊ", u"acute"},
                                  {u"\u0300`ˋ", u"grave"},
                                  {u"\u0306˘", u"breve"},
                                  {u"\u030Cˇ", u"check"},
                                  {u"\u030A˚", u"mathring"}};
    if (position == Script::Super && QStringView(u"⏜⌢⌒\u0311").contains(sign))
        return annotated(base, u"\\frown"_s, position);
    if (sign == u'\u033F')
        return command(u"overline", command(u"overline", base));
    for (const Accent &accent : accents) {
        if (!accent.signs.contains(sign))
            continue;
        const bool isNarrow = accent.wide.isEmpty() || base.size() == 1 || isCommand(base);
        const QStringView name = position == Script::Sub ? accent.below
                                 : isNarrow              ? accent.narrow
                                                         : accent.wide;
        return name.isEmpty() ? QString() : command(name, base);
    }
    return {};
}

QString annotated(const QString &base, const QString &note, Script position)
{
    const bool isBelow = position == Script::Sub;
    const QString script = isBelow ? scripts(note, {}) : scripts({}, note);
    if (note.isEmpty() || base.startsWith(isBelow ? u"\\underbrace{" : u"\\overbrace{"))
        return base + script;
    // Some programs write a brace or a bar as a note.
    const QString sign = note == u"\\_" ? u"_"_s : note;
    if (const QString accent = sign.size() == 1 ? accented(base, sign[0], position) : QString();
        !accent.isEmpty())
        return accent;
    if (isCommand(base) && isLatexFunction(QStringView(base).sliced(1)))
        return base + u"\\limits"_s + script;
    if (base == u"\\rightarrow" || base == u"\\leftarrow")
        return u"\\x"_s + base.sliced(1) + (isBelow ? u"[{%1}]{}"_s : u"{%1}"_s).arg(note);
    return command(isBelow ? u"underset" : u"overset", note) + u'{' + base + u'}';
}

QString bracketed(QChar opening, const QString &inside, QChar closing)
{
    static const QRegularExpression tall(uR"(\\(?:frac|begin|binom|left|sqrt|sum|prod|i+nt))"_s);
    constexpr std::pair<QStringView, QStringView> matrices[] = {{u"()", u"pmatrix"},
                                                                {u"[]", u"bmatrix"},
                                                                {u"||", u"vmatrix"},
                                                                {u"‖‖", u"Vmatrix"},
                                                                {u"{}", u"Bmatrix"}};
    const QString pair = QString(opening) + closing;
    for (const auto &[brackets, name] : matrices) {
        if (const std::optional<QString> rows = pair == brackets ? insideOf(inside, u"matrix") : std::nullopt)
            return environment(name, *rows);
    }
    if (const std::optional<QString> cases =
            opening == u'{' && closing.isNull() ? asCases(inside) : std::nullopt)
        return *cases;
    const bool isUsual = pair == u"()" || pair == u"[]" || pair == u"{}";
    const bool grows =
        !delimiter(opening).isEmpty() && !delimiter(closing).isEmpty() && (!isUsual || inside.contains(tall));
    const auto written = [&](QStringView side, QChar bracket) {
        return grows              ? side.toString() + delimiter(bracket)
               : bracket.isNull() ? QString()
                                  : ofCharacter(bracket.unicode());
    };
    QString latex = written(u"\\left", opening);
    append(latex, inside);
    return latex + written(u"\\right", closing);
}

QString matrix(const QList<QStringList> &rows)
{
    QStringList lines;
    for (const QStringList &cells : rows)
        lines.append(cells.join(u" & "));
    return environment(u"matrix", lines.join(u" \\\\ "));
}

QString stack(const QStringList &lines)
{
    static const QRegularExpression point(uR"((?<!\\)&)"_s);
    const QString inside = lines.join(u" \\\\ ");
    return inside.contains(point) ? environment(u"aligned", inside)
                                  : environment(u"array", u"{l}"_s + inside);
}

} // namespace hotseat::latex
