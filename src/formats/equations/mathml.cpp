#include "formats/equations/mathml.h"

#include "core/latexsymbols.h"
#include "formats/equations/latexwriting.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Nodes = QList<const MarkupNode *>;

QString latexOf(const MarkupNode &node);

Nodes elementsIn(const MarkupNode &node)
{
    Nodes elements;
    for (const MarkupNode &child : node.children) {
        if (child.exists() && !child.name.startsWith(u"annotation"))
            elements.append(&child);
    }
    return elements;
}

QStringList latexOfEach(const Nodes &nodes)
{
    QStringList each;
    for (const MarkupNode *node : nodes)
        each.append(latexOf(*node));
    return each;
}

QString joined(const QStringList &pieces)
{
    QString latex;
    for (const QString &piece : pieces)
        latex::append(latex, piece);
    return latex;
}

/// The character of an operator; null for anything else.
QChar signOf(const MarkupNode *node)
{
    const QString text = node && node->name == u"mo" ? node->allText().trimmed() : QString();
    return text.size() == 1 ? text[0] : QChar();
}

QString latexOfRow(const Nodes &row)
{
    const auto isBracket = [](const MarkupNode *node) {
        const SymbolRole role = roleOfSymbol(signOf(node));
        return role == SymbolRole::Open || role == SymbolRole::Close
               || QStringView(u"|‖").contains(signOf(node));
    };
    const auto brackets = std::ranges::count_if(row, isBracket);
    if (row.size() < 2 || !isBracket(row.first()))
        return joined(latexOfEach(row));
    if (brackets == 2 && isBracket(row.last()))
        return latex::bracketed(signOf(row.first()), joined(latexOfEach(row.sliced(1, row.size() - 2))),
                                signOf(row.last()));
    if (brackets == 1 && row[1]->name == u"mtable")
        return latex::bracketed(signOf(row.first()), joined(latexOfEach(row.sliced(1))), {});
    return joined(latexOfEach(row));
}

QString latexOfToken(const MarkupNode &token)
{
    const QString text = token.allText().trimmed();
    const QString font = token.attribute(u"mathvariant");
    if (token.name == u"mtext" || token.name == u"ms")
        return latex::ofWords(token.allText());
    for (const auto &[variant, name] : {std::pair{u"double-struck", u"mathbb"},
                                        {u"script", u"mathcal"},
                                        {u"fraktur", u"mathfrak"},
                                        {u"bold", u"mathbf"},
                                        {u"bold-italic", u"boldsymbol"}}) {
        if (font == QStringView(variant))
            return latex::command(name, latex::ofCharacters(text));
    }
    return font == u"normal" || (text.size() > 1 && font.isEmpty()) ? latex::ofUpright(text)
                                                                    : latex::ofCharacters(text);
}

QString withNote(const QString &base, const MarkupNode *note, Script position)
{
    if (!note)
        return base;
    const QString accent = signOf(note).isNull() ? QString() : latex::accented(base, signOf(note), position);
    return accent.isEmpty() ? latex::annotated(base, latexOf(*note), position) : accent;
}

QString latexOfLimits(const QString &name, const Nodes &parts)
{
    const MarkupNode *below = name == u"mover" ? nullptr : parts.value(1);
    const MarkupNode *above = name == u"munder" ? nullptr : parts.value(name == u"mover" ? 1 : 2);
    const QString base = latexOf(*parts[0]);
    if (roleOfSymbol(signOf(parts[0])) == SymbolRole::Large)
        return base
               + latex::scripts(below ? latexOf(*below) : QString(), above ? latexOf(*above) : QString());
    return withNote(withNote(base, below, Script::Sub), above, Script::Super);
}

QString latexOfFenced(const MarkupNode &node, const QStringList &parts)
{
    const auto sign = [&](const QString &name, const QString &usual) {
        return QString(node.attributes.value(name, usual).trimmed() + QChar()).front();
    };
    const QChar separator = sign(u"separators"_s, u","_s);
    QString inside = parts.value(0);
    for (const QString &part : parts.mid(1))
        inside =
            joined({inside, separator.isNull() ? QString() : latex::ofCharacters(QString(separator)), part});
    return latex::bracketed(sign(u"open"_s, u"("_s), inside, sign(u"close"_s, u")"_s));
}

QString latexOfMultiscripts(const Nodes &nodes, const QStringList &parts)
{
    const qsizetype before = std::ranges::find(nodes, u"mprescripts"_s, &MarkupNode::name) - nodes.begin();
    const QString base =
        before > 1 ? latex::scripted(parts.value(0), parts.value(1), parts.value(2)) : parts.value(0);
    return before < nodes.size()
               ? latex::scripted({}, parts.value(before + 1), parts.value(before + 2)) + base
               : base;
}

QString latexOfEnclosed(const QString &notation, const QString &inside)
{
    const QStringView name = notation.contains(u"strike")                         ? u"cancel"
                             : notation == u"radical"                             ? u"sqrt"
                             : notation == u"bottom"                              ? u"underline"
                             : notation.contains(u"box") || notation == u"circle" ? u"boxed"
                                                                                  : u"overline";
    return latex::command(name, inside);
}

QString latexOf(const MarkupNode &node)
{
    const QString &name = node.name;
    const Nodes nodes = elementsIn(node);
    if (name == u"mi" || name == u"mn" || name == u"mo" || name == u"mtext" || name == u"ms")
        return latexOfToken(node);
    if (name == u"mspace")
        return node.attribute(u"width").startsWith(u'-') ? QString() : u"\\,"_s;
    if (name == u"msqrt")
        return latex::root(latexOfRow(nodes), {});
    if (name == u"mphantom")
        return latex::command(u"phantom", latexOfRow(nodes));
    if (name == u"menclose")
        return latexOfEnclosed(node.attribute(u"notation"), latexOfRow(nodes));
    if ((name == u"mover" || name == u"munder" || name == u"munderover") && !nodes.isEmpty())
        return latexOfLimits(name, nodes);
    if (name == u"mtable") {
        QList<QStringList> rows;
        for (const MarkupNode *row : nodes)
            rows.append(latexOfEach(elementsIn(*row)));
        return latex::matrix(rows);
    }
    static const QStringList withParts{u"mfrac"_s,   u"mroot"_s,   u"msub"_s,         u"msup"_s,
                                       u"msubsup"_s, u"mfenced"_s, u"mmultiscripts"_s};
    if (!withParts.contains(name))
        return latexOfRow(nodes);

    const QStringList parts = latexOfEach(nodes);
    if (name == u"mfrac") {
        const QString thickness = node.attribute(u"linethickness");
        return thickness.startsWith(u'0') && !thickness.startsWith(u"0.")
                   ? latex::matrix({{parts.value(0)}, {parts.value(1)}})
                   : latex::fraction(parts.value(0), parts.value(1));
    }
    if (name == u"mroot")
        return latex::root(parts.value(0), parts.value(1));
    if (name == u"mfenced")
        return latexOfFenced(node, parts);
    if (name == u"mmultiscripts")
        return latexOfMultiscripts(nodes, parts);
    return name == u"msup" ? latex::scripted(parts.value(0), {}, parts.value(1))
                           : latex::scripted(parts.value(0), parts.value(1), parts.value(2));
}

} // namespace

QString latexOfMathMl(const MarkupNode &maths)
{
    for (const MarkupNode &child : maths[u"semantics"].children) {
        const QString encoding = child.attribute(u"encoding").toLower();
        if (child.name != u"annotation" || !encoding.endsWith(u"tex"))
            continue;
        const QString latex = child.allText().trimmed();
        const QString wrapping = u"{\\displaystyle "_s;
        return latex.startsWith(wrapping) && latex.endsWith(u'}') ? latex.sliced(wrapping.size()).chopped(1)
                                                                  : latex;
    }
    return latex::trimmed(latexOf(maths));
}

} // namespace hotseat
