#include "formats/equations/omml.h"

#include "core/latexsymbols.h"
#include "formats/equations/latexwriting.h"
#include "formats/markup/styledtext.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// A setting such as <m:fPr><m:type m:val="lin"/></m:fPr>. A run has two sets of them.
const MarkupNode &setting(const MarkupNode &element, QStringView name)
{
    const QString properties = element.name + u"pr"_s;
    for (const MarkupNode &child : element.children) {
        if (child.name == properties && child[name].exists())
            return child[name];
    }
    return element[u"none"];
}

QString valueOf(const MarkupNode &element, QStringView name)
{
    return setting(element, name).attribute(u"val");
}

bool isOn(const MarkupNode &element, QStringView name)
{
    return setting(element, name).exists() && !meansOff(valueOf(element, name));
}

/// Null when the setting is there and empty.
QChar signOf(const MarkupNode &element, QStringView name, QChar usual)
{
    const QString value = valueOf(element, name).trimmed();
    return !setting(element, name).exists() ? usual : value.isEmpty() ? QChar() : value[0];
}

/// Text with one look.
struct Run {
    QString text;
    QString style; ///< "p", "b", "i" or "bi".
    QString font;
    bool isProse = false;

    bool looksLike(const Run &other) const
    {
        return style == other.style && font == other.font && isProse == other.isProse;
    }
};

QString textOf(const MarkupNode &run)
{
    // On the clipboard there is no <m:t>, and the text is wrapped like any other in HTML.
    if (!run[u"t"].exists())
        return run.allText().replace(u"\r\n"_s, u" "_s).replace(u'\n', u' ');
    QString text;
    for (const MarkupNode &child : run.children)
        text += child.name == u"t" ? child.allText() : QString();
    return text;
}

Run runOf(const MarkupNode &run)
{
    const QString style = valueOf(run, u"sty");
    return {textOf(run), style.isEmpty() ? u"i"_s : style, valueOf(run, u"scr"), isOn(run, u"nor")};
}

/// Counts the runs with letters or digits, by whether they are bold.
void countRuns(const MarkupNode &node, int &bold, int &light)
{
    if (node.name == u"r"
        && std::ranges::any_of(textOf(node), [](QChar each) { return each.isLetterOrNumber(); }))
        ++(valueOf(node, u"sty").startsWith(u'b') || isOn(node, u"b") ? bold : light);
    for (const MarkupNode &child : node.children)
        countRuns(child, bold, light);
}

class Converter
{
public:
    /// Where in an equation some runs are.
    enum class Within { Maths, FunctionName, Stack };

    enum class Bold { Kept, Dropped };

    explicit Converter(Bold bold)
        : m_bold(bold)
    {
    }

    QString latexIn(const MarkupNode &parent, Within within = Within::Maths) const
    {
        QString latex;
        Run pending;
        addChildren(parent, within, latex, pending);
        latex::append(latex, latexOf(pending, within));
        return latex::trimmed(latex);
    }

private:
    /// Word cuts runs anywhere, also inside a number or a name, so those of one look are joined.
    void addChildren(const MarkupNode &parent, Within within, QString &latex, Run &pending) const
    {
        for (const MarkupNode &child : parent.children) {
            if (!child.exists() || child.name.endsWith(u"pr") || child.name == u"del"
                || child.name == u"movefrom")
                continue;
            if (child.name == u"r") {
                const Run run = runOf(child);
                if (run.looksLike(pending))
                    pending.text += run.text;
                else
                    latex::append(latex, latexOf(std::exchange(pending, run), within));
            } else if (const std::optional<QString> piece = latexOf(child, within)) {
                latex::append(latex, latexOf(std::exchange(pending, {}), within));
                latex::append(latex, *piece);
            } else {
                addChildren(child, within, latex, pending);
            }
        }
    }

    QString latexOf(const Run &run, Within within) const
    {
        static const QHash<QString, QString> fonts{{u"double-struck"_s, u"mathbb"_s},
                                                   {u"script"_s, u"mathcal"_s},
                                                   {u"fraktur"_s, u"mathfrak"_s},
                                                   {u"sans-serif"_s, u"mathsf"_s},
                                                   {u"monospace"_s, u"mathtt"_s}};
        static const QRegularExpression name(uR"(^\s*+([a-zA-Z]{2,}+)[\s\x{2061}]*+$)"_s);
        static const QRegularExpression capitals(uR"([A-Z]++)"_s);
        if (run.text.isEmpty())
            return {};
        if (within == Within::Stack && run.text.contains(u'&')) {
            QStringList columns;
            for (const QString &text : run.text.split(u'&'))
                columns.append(latexOf({text, run.style, run.font, run.isProse}, Within::Maths));
            return columns.join(u'&');
        }
        if (const QRegularExpressionMatch match = name.match(run.text);
            within == Within::FunctionName && match.hasMatch())
            return latex::ofFunction(match.captured(1));
        if (run.isProse)
            return latex::ofWords(run.text);
        QString latex = latex::ofCharacters(run.text);
        // Word gives "x∈R" one font, though only the R is meant.
        if (run.font == u"double-struck" && !run.text.contains(u'\\') && run.text.contains(capitals)
            && run.text.size() > 1) {
            static const QRegularExpression set(uR"((?<![\\a-zA-Z{])([A-Z]++))"_s);
            return latex.replace(set, uR"(\mathbb{\1})"_s);
        }
        if (fonts.contains(run.font))
            return latex::command(fonts[run.font], latex);
        if (run.style.startsWith(u'b') && m_bold == Bold::Kept)
            return latex::command(run.style == u"b" ? u"mathbf" : u"boldsymbol", latex);
        return run.style.endsWith(u'i') ? latex : latex::ofUpright(run.text);
    }

    /// None for an element that only holds others, such as a tracked insertion.
    std::optional<QString> latexOf(const MarkupNode &node, Within within) const
    {
        const QString &name = node.name;
        const auto part = [&](QStringView child) { return latexIn(node[child]); };
        const auto base = [&] {
            return latexIn(node[u"e"], within == Within::Stack ? Within::Maths : within);
        };
        if (name == u"f")
            return fraction(node);
        if (name == u"ssup" || name == u"ssub" || name == u"ssubsup")
            return latex::scripted(base(), part(u"sub"), part(u"sup"));
        if (name == u"spre")
            return latex::scripted({}, part(u"sub"), part(u"sup")) + base();
        if (name == u"rad")
            return latex::root(part(u"e"), isOn(node, u"deghide") ? QString() : part(u"deg"));
        if (name == u"d")
            return delimited(node);
        if (name == u"nary")
            return largeOperator(node);
        if (name == u"func") {
            QString latex = latexIn(node[u"fname"], Within::FunctionName);
            latex::append(latex, part(u"e"));
            return latex;
        }
        if (name == u"limlow" || name == u"limupp")
            return latex::annotated(base(), part(u"lim"), name == u"limlow" ? Script::Sub : Script::Super);
        if (name == u"acc")
            return withSign(part(u"e"), signOf(node, u"chr", u'\u0302'), Script::Super);
        if (name == u"bar")
            return latex::command(valueOf(node, u"pos") == u"top" ? u"overline" : u"underline", part(u"e"));
        if (name == u"groupchr")
            return grouped(node);
        if (name == u"borderbox")
            return bordered(node);
        if (name == u"phant")
            return setting(node, u"show").exists() && !isOn(node, u"show") ? phantom(node) : part(u"e");
        if (name == u"eqarr")
            return latex::stack(elementsOf(node, Within::Stack));
        if (name != u"m")
            return std::nullopt;
        QList<QStringList> rows;
        for (const MarkupNode &row : node.children) {
            if (row.name == u"mr")
                rows.append(elementsOf(row, Within::Maths));
        }
        return latex::matrix(rows);
    }

    QStringList elementsOf(const MarkupNode &node, Within within) const
    {
        QStringList elements;
        for (const MarkupNode &child : node.children) {
            if (child.name == u"e")
                elements.append(latexIn(child, within));
        }
        return elements;
    }

    QString fraction(const MarkupNode &node) const
    {
        static const QRegularExpression sum(uR"(^[^(].*[-+]|\\(?:pm|mp)\b|\).)"_s);
        static const QRegularExpression factor(
            uR"(^(?:[\d.]++|\\?[a-zA-Z]|\\[a-zA-Z]++|\([^()]*+\))(?:[_^]\{[^{}]*+\})*+$)"_s);
        const QString type = valueOf(node, u"type");
        const QString above = latexIn(node[u"num"]);
        const QString below = latexIn(node[u"den"]);
        if (type == u"noBar")
            return latex::matrix({{above}, {below}});
        if (type != u"lin")
            return latex::fraction(above, below);
        // On one line, only brackets show where the two parts end.
        return (above.contains(sum) ? latex::bracketed(u'(', above, u')') : above) + u'/'
               + (below.contains(factor) ? below : latex::bracketed(u'(', below, u')'));
    }

    QString delimited(const MarkupNode &node) const
    {
        const QChar opening = signOf(node, u"begchr", u'(');
        const QChar closing = signOf(node, u"endchr", u')');
        const MarkupNode &first = node[u"e"];
        const auto isPart = [](const MarkupNode &child) {
            return child.exists() && !child.name.endsWith(u"pr");
        };
        if (opening == u'(' && closing == u')' && valueOf(first[u"f"], u"type") == u"noBar"
            && std::ranges::count_if(first.children, isPart) == 1
            && std::ranges::count_if(node.children, isPart) == 1)
            return latex::command(u"binom", latexIn(first[u"f"][u"num"])) + u'{'
                   + latexIn(first[u"f"][u"den"]) + u'}';
        const QChar sign = signOf(node, u"sepchr", u'|');
        const QString separator =
            sign.isNull() ? QString() : latex::ofCharacters(sign == u'|' ? u"∣"_s : QString(sign));
        QString inside;
        bool isFirst = true;
        for (const QString &element : elementsOf(node, Within::Maths)) {
            latex::append(inside, std::exchange(isFirst, false) ? QString() : separator);
            latex::append(inside, element);
        }
        return opening.isNull() && closing.isNull() ? inside : latex::bracketed(opening, inside, closing);
    }

    QString largeOperator(const MarkupNode &node) const
    {
        const QChar sign = signOf(node, u"chr", u'∫');
        const QString limits = latex::scripts(isOn(node, u"subhide") ? QString() : latexIn(node[u"sub"]),
                                              isOn(node, u"suphide") ? QString() : latexIn(node[u"sup"]));
        QString latex = latex::ofCharacters(QString(sign.isNull() ? QChar(u'∫') : sign));
        if (roleOfSymbol(sign) != SymbolRole::Large ? !sign.isNull() : commandOfSymbol(sign).isEmpty())
            latex = latex::command(u"mathop", latex);
        if (!limits.isEmpty() && valueOf(node, u"limloc") == u"undOvr")
            latex += u"\\limits";
        latex += limits;
        latex::append(latex, latexIn(node[u"e"]));
        return latex;
    }

    static QString withSign(const QString &base, QChar sign, Script position)
    {
        const QString latex = sign.isNull() ? base : latex::accented(base, sign, position);
        return latex.isEmpty() && !sign.isNull()
                   ? latex::annotated(base, latex::ofCharacters(QString(sign)), position)
                   : latex;
    }

    QString grouped(const MarkupNode &node) const
    {
        const QChar sign = signOf(node, u"chr", u'⏟');
        const bool isAbove = valueOf(node, u"pos") == u"top";
        // An arrow that stands on the line has the text as its note, as in a reaction.
        const bool isOnLine =
            roleOfSymbol(sign) == SymbolRole::Relation && isAbove != (valueOf(node, u"vertjc") == u"bot");
        if (isOnLine)
            return latex::annotated(latex::ofCharacters(QString(sign)), latexIn(node[u"e"]),
                                    isAbove ? Script::Sub : Script::Super);
        return withSign(latexIn(node[u"e"]), sign, isAbove ? Script::Super : Script::Sub);
    }

    QString bordered(const MarkupNode &node) const
    {
        QString latex = latexIn(node[u"e"]);
        const bool rises = isOn(node, u"strikebltr") || isOn(node, u"strikeh") || isOn(node, u"strikev");
        const bool falls = isOn(node, u"striketlbr");
        if (rises || falls)
            latex = latex::command(rises && falls ? u"xcancel" : rises ? u"cancel" : u"bcancel", latex);
        if (!isOn(node, u"hideleft") || !isOn(node, u"hideright"))
            return latex::command(u"boxed", latex.isEmpty() ? u"\\phantom{0}"_s : latex);
        if (!isOn(node, u"hidetop"))
            latex = latex::command(u"overline", latex);
        return isOn(node, u"hidebot") ? latex : latex::command(u"underline", latex);
    }

    QString phantom(const MarkupNode &node) const
    {
        return latex::command(isOn(node, u"zerowid") ? u"vphantom" : u"phantom", latexIn(node[u"e"]));
    }

    Bold m_bold;
};

} // namespace

Equation equationOfOmml(const MarkupNode &maths)
{
    int bold = 0;
    int light = 0;
    countRuns(maths, bold, light);
    const QString latex = Converter(Converter::Bold::Kept).latexIn(maths);
    if (bold == 0 || light > 0)
        return {latex};
    return {Converter(Converter::Bold::Dropped).latexIn(maths), latex};
}

} // namespace hotseat
