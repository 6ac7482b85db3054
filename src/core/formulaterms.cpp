#include "core/formulaterms.h"

#include "core/latexsymbols.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Role = Term::Role;

bool isOneOf(const Term &term, std::initializer_list<Role> roles)
{
    return std::ranges::find(roles, term.role) != roles.end();
}

bool isOperand(const Term &term)
{
    return isOneOf(term,
                   {Role::Number, Role::Symbol, Role::Fraction, Role::Root, Role::Dotted, Role::Overlined});
}

bool isWholeNumber(const Term &term)
{
    return term.role == Role::Number && !term.hasScripts()
           && std::ranges::all_of(term.text, [](QChar character) { return character.isDigit(); });
}

QString bracketed(const QString &text)
{
    return u'(' + text + u')';
}

bool isInBrackets(const Terms &terms)
{
    int depth = 0;
    for (qsizetype at = 0; at < terms.size(); ++at) {
        depth += terms[at].role == Role::Open ? 1 : terms[at].role == Role::Close ? -1 : 0;
        if (depth <= 0)
            return at > 0 && at == terms.size() - 1;
    }
    return false;
}

/// The terms as one operand.
QString asUnit(const Terms &terms)
{
    const bool isSingle = terms.size() == 1 && isOneOf(terms[0], {Role::Number, Role::Symbol, Role::Root});
    return isSingle || isInBrackets(terms) ? lineOf(terms) : bracketed(lineOf(terms));
}

/// The digits that recur from `at` on, which moves to the last of them.
QString takePeriod(const Terms &terms, qsizetype &at)
{
    QString period = terms[at].text;
    if (terms[at].role == Role::Overlined) {
        while (terms.value(at + 1).role == Role::Overlined)
            period += terms[++at].text;
        return period;
    }
    while (true) {
        const qsizetype next = at + (isWholeNumber(terms.value(at + 1)) ? 2 : 1);
        if (terms.value(next).role != Role::Dotted)
            return period;
        while (at < next)
            period += terms[++at].text;
    }
}

/// Makes one term of each recurring decimal and each mixed number.
Terms withNumbersJoined(const Terms &terms)
{
    Terms joined;
    for (qsizetype at = 0; at < terms.size(); ++at) {
        Term term = terms[at];
        const Term last = joined.value(joined.size() - 1);
        if (isOneOf(term, {Role::Dotted, Role::Overlined})) {
            if (last.role == Role::Number && !last.hasScripts() && !isWholeNumber(last)) {
                const QString period = takePeriod(terms, at);
                joined.last().text += period.repeated(period.size() > 2 ? 2 : 3) + u'…';
                joined.last().role = Role::Symbol;
                joined.last().sup = terms[at].sup;
                continue;
            }
            term.text = term.role == Role::Dotted ? term.text + u'\u0307' : u"bar"_s + bracketed(term.text);
        }
        const qsizetype whole = joined.size() - (last.role == Role::Space ? 2 : 1);
        if (term.isOfWholeNumbers && isWholeNumber(joined.value(whole))) {
            term.text.prepend(joined[whole].text + u' ');
            term.isOfWholeNumbers = false;
            joined.resize(whole);
        }
        if (term.role != Role::Space || last.role != Role::Space)
            joined.append(term);
    }
    return joined;
}

/// What the text beside a formula is to it. `touching` is the nearest character, and `nearest` the nearest
/// that is no space.
Term neighbourIn(QStringView touching, QStringView nearest)
{
    if (!nearest.isEmpty() && QStringView(u"×÷·⋅/^").contains(nearest[0]))
        return {{}, Role::Product};
    return {{}, !touching.isEmpty() && touching[0].isLetterOrNumber() ? Role::Symbol : Role::Separator};
}

bool needsBrackets(const Term &left, const Term &term, const Term &right)
{
    const bool isMultiplied = isOperand(right) || isOneOf(right, {Role::Open, Role::Function});
    if (term.role == Role::Root)
        return term.hasScripts() || (isMultiplied && right.role != Role::Root && !term.text.endsWith(u')'));
    return term.role == Role::Fraction
           && (term.hasScripts() || isMultiplied || right.role == Role::Product || isOperand(left)
               || isOneOf(left, {Role::Product, Role::Close, Role::Function}));
}

QString withScripts(const Term &term, const QString &base)
{
    // Without a base, they stand before an element: "¹⁴₆C".
    return base.isEmpty() ? term.sup + term.sub : base + term.sub + term.sup;
}

/// Whether what follows could be taken for more of the term's "^n".
bool endsOpen(const Term &term)
{
    const QString &script = term.sup.isEmpty() ? term.sub : term.sup;
    return script.size() == 2 && (script[0] == u'^' || script[0] == u'_');
}

bool isSpaced(const Term &left, const Term &term)
{
    if (term.role == Role::Sum)
        return isOperand(left) || isOneOf(left, {Role::Close, Role::Words});
    return term.role == Role::Relation
           || (term.role == Role::Product && term.text != u"/" && term.text != u":");
}

} // namespace

Term termOfSymbol(QChar symbol)
{
    if (symbol == u'-' || symbol == u'–')
        symbol = u'−';
    if (symbol == u',' || symbol == u';')
        return {symbol, Role::Separator};
    if (symbol == u'/' || symbol == u':')
        return {symbol, Role::Product};
    switch (roleOfSymbol(symbol)) {
    case SymbolRole::Operand:
        break;
    case SymbolRole::Sum:
        return {symbol, Role::Sum};
    case SymbolRole::Product:
        return {symbol, Role::Product};
    case SymbolRole::Relation:
        return {symbol, Role::Relation};
    case SymbolRole::Open:
        return {symbol, Role::Open};
    case SymbolRole::Close:
        return {symbol, Role::Close};
    case SymbolRole::Large:
        return {symbol, Role::Function};
    }
    return {symbol, symbol.isDigit() ? Role::Number : Role::Symbol};
}

Term fractionOf(const Terms &numerator, const Terms &denominator)
{
    const auto isFactor = [](const Term &term) { return isOneOf(term, {Role::Number, Role::Symbol}); };
    const auto isWhole = [](const Terms &terms) { return terms.size() == 1 && isWholeNumber(terms[0]); };
    const bool isProduct = !numerator.isEmpty() && std::ranges::all_of(numerator, isFactor);
    const bool isRoot = numerator.size() == 1 && numerator[0].role == Role::Root;
    const QString above = isProduct ? lineOf(numerator)
                          : isRoot  ? bracketed(lineOf(numerator))
                                    : asUnit(numerator);
    return {.text = above + u'/' + asUnit(denominator),
            .role = Role::Fraction,
            .isOfWholeNumbers = isWhole(numerator) && isWhole(denominator)};
}

Term rootOf(const Terms &radicand, const Terms &degree)
{
    const QString index = lineOf(degree).remove(u' ');
    const QString sign = index == u"3"   ? u"∛"_s
                         : index == u"4" ? u"∜"_s
                                         : inScript(index, Script::Super) + u'√';
    const bool endsInScript = !radicand.isEmpty() && radicand.last().hasScripts();
    return {sign + (endsInScript ? bracketed(lineOf(radicand)) : asUnit(radicand)), Role::Root};
}

void addScript(Terms &terms, const Terms &script, Script position)
{
    QString text = lineOf(script);
    if (std::ranges::none_of(script, [](const Term &term) {
            return isOneOf(term, {Role::Words, Role::Fraction});
        }))
        text.remove(u' ');
    if (terms.isEmpty() || terms.last().role == Role::Space)
        terms.append(Term());
    Term &base = terms.last();
    if (!(position == Script::Super ? base.sup : base.sub).isEmpty()) {
        const Term inner = terms.takeLast();
        terms << Term{u"("_s, Role::Open} << inner << Term{u")"_s, Role::Close};
        return addScript(terms, script, position);
    }
    if (position == Script::Sub)
        base.sub = inScript(text, position);
    else
        base.sup = text == u"∘" ? u"°"_s : inScript(text.replace(u'∗', u'*'), position);
}

QString lineOf(const Terms &written, QStringView before, QStringView after)
{
    Terms terms = withNumbersJoined(written);
    // "3" in the text and a quarter in the formula are a mixed number too.
    const bool continuesNumber =
        terms.value(0).isOfWholeNumbers && !before.isEmpty() && before.back().isDigit();
    Term left =
        continuesNumber ? Term{{}, Role::Separator} : neighbourIn(before.right(1), before.trimmed().right(1));
    terms.append(neighbourIn(after.left(1), after.trimmed().left(1)));

    QString line;
    bool wantsSpace = false;
    for (qsizetype at = 0; at + 1 < terms.size(); ++at) {
        const Term &term = terms[at];
        if (term.role == Role::Space) {
            wantsSpace = true;
            continue;
        }
        const Term &right = terms[terms[at + 1].role == Role::Space ? at + 2 : at + 1];
        QString text = withScripts(term, needsBrackets(left, term, right) ? bracketed(term.text) : term.text);
        if (text.isEmpty())
            continue;
        const bool followsOperand = !line.isEmpty() && (isOperand(left) || left.role == Role::Close);
        const bool startsRaised = scriptOf(text[0]) != Script::Normal || text[0] == u'^';
        const bool isPrescript = startsRaised && right.role == Role::Symbol && term.text.isEmpty();
        if (followsOperand && startsRaised && term.role == Role::Root)
            text.prepend(u"· "_s);
        const bool hasSpaces = isSpaced(left, term);
        wantsSpace |=
            hasSpaces
            || (followsOperand && (term.role == Role::Function || term.startsWithName || isPrescript))
            || (followsOperand && startsRaised && term.role == Role::Root)
            || (followsOperand && left.role == Role::Number && term.role == Role::Number)
            || (endsOpen(left) && isOperand(term))
            || (left.role == Role::Function && (left.hasScripts() || !text.startsWith(u'(')));
        if (wantsSpace && !line.isEmpty() && !line.endsWith(u' ') && !text.startsWith(u' '))
            line += u' ';
        line += line.endsWith(u' ') && text.startsWith(u' ') ? text.sliced(1) : text;
        wantsSpace = hasSpaces || term.role == Role::Separator;
        left = term;
    }
    return continuesNumber ? u' ' + line.trimmed() : line.trimmed();
}

} // namespace hotseat
