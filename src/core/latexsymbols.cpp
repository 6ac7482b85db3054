#include "core/latexsymbols.h"

#include <QHash>

namespace hotseat {

namespace {

struct Family {
    SymbolRole role;
    /// Each character with its command, if it has one. A character's first command is the one to write.
    QStringView symbols;
};

constexpr Family families[] = {
    {SymbolRole::Operand,
     u"αalpha βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta θtheta ϑvartheta ιiota κkappa λlambda μmu "
     u"νnu ξxi οomicron πpi ϖvarpi ρrho ϱvarrho σsigma ςvarsigma τtau υupsilon φvarphi ϕphi χchi ψpsi ωomega "
     u"ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega ΔvarDelta ΩvarOmega \u2206Delta "
     u"\u00B5mu \u2126Omega ∞infty ∂partial ∇nabla ∅emptyset ∅varnothing ∀forall ∃exists ∄nexists ¬neg ¬lnot "
     u"∠angle ∡measuredangle ∢sphericalangle △triangle △bigtriangleup □square □Box ■blacksquare ◯bigcirc "
     u"◊lozenge ★bigstar ℏhbar ℓell ℜRe ℑIm ℵaleph ℘wp ıimath ȷjmath ′prime …ldots …dots …dotsc ⋯cdots "
     u"⋯dotsb "
     u"⋮vdots ⋱ddots ✓checkmark †dagger ♠spadesuit ♡heartsuit ♢diamondsuit ♣clubsuit ♭flat ♯sharp ♮natural "
     u"√surd ⊤top ∁complement ¥yen §S |vert ‖Vert \\backslash"},
    {SymbolRole::Sum, u"+ − ±pm ∓mp ∪cup ∩cap ∖setminus ∧wedge ∧land ∨vee ∨lor ⊕oplus ⊖ominus"},
    {SymbolRole::Product, u"×times ÷div ·cdot ⋅cdot ∙cdot ·cdotp ∗ast * ∘circ •bullet ⋆star ⊗otimes ⊙odot"},
    {SymbolRole::Relation,
     u"= <lt >gt ≤le ≤leq ≥ge ≥geq ⩽leqslant ⩾geqslant ≦leqq ≧geqq ≠ne ≠neq ≈approx ≡equiv ∼sim ∽backsim "
     u"≃simeq ≅cong ≐doteq ≜triangleq ∝propto ≪ll ≫gg ≮nless ≯ngtr ≰nleq ≱ngeq ≺prec ≻succ ∈in ∉notin ∋ni "
     u"⊂subset ⊃supset ⊆subseteq ⊇supseteq ⊊subsetneq ⊈nsubseteq ⊥perp ⊥bot ∥parallel ∦nparallel ∣mid ∤nmid "
     u"⊢vdash ⊨models ∴therefore ∵because →rightarrow →to ←leftarrow ←gets ↔leftrightarrow ⇒Rightarrow "
     u"⇐Leftarrow ⇔Leftrightarrow ⇒implies ⇐impliedby ⇔iff ⟶longrightarrow ⟵longleftarrow "
     u"⟷longleftrightarrow ⟹Longrightarrow ⟸Longleftarrow ⟺Longleftrightarrow ↦mapsto ⇌rightleftharpoons "
     u"⇋leftrightharpoons ⇄rightleftarrows ⇆leftrightarrows ↑uparrow ↓downarrow ↗nearrow ↘searrow"},
    {SymbolRole::Open, u"( [lbrack {lbrace ⟨langle \u2329langle 〈langle ⌊lfloor ⌈lceil"},
    {SymbolRole::Close, u") ]rbrack }rbrace ⟩rangle \u232Arangle 〉rangle ⌋rfloor ⌉rceil"},
    {SymbolRole::Large, u"∑sum ∏prod ∐coprod ∫int ∬iint ∭iiint ∮oint ∯ ∰ ⋃bigcup ⋂bigcap ⋁bigvee ⋀bigwedge "
                        u"⨁bigoplus ⨂bigotimes ⨀bigodot"}};

/// Commands that people type, and that we do not write.
constexpr QStringView otherCommands =
    u"°degree °textdegree ℃celsius €euro £pounds ‰permil Ωohm μmicro ÅAA ℝR ℕN ℤZ ℚQ ℂC |lvert |rvert ‖lVert "
    u"‖rVert :colon \\textbackslash ^textasciicircum ~textasciitilde";

struct Table {
    QHash<QStringView, QChar> symbols;
    QHash<QChar, std::pair<SymbolRole, QStringView>> commands;
};

const Table &table()
{
    static const Table known = [] {
        Table made;
        for (const Family &family : families) {
            for (const QStringView entry : family.symbols.split(u' ')) {
                if (entry.size() > 1 && !made.symbols.contains(entry.sliced(1)))
                    made.symbols.insert(entry.sliced(1), entry.front());
                if (!made.commands.contains(entry.front()))
                    made.commands.insert(entry.front(), {family.role, entry.sliced(1)});
            }
        }
        for (const QStringView entry : otherCommands.split(u' '))
            made.symbols.insert(entry.sliced(1), entry.front());
        return made;
    }();
    return known;
}

} // namespace

std::optional<QChar> symbolOfCommand(QStringView name)
{
    const auto found = table().symbols.constFind(name);
    return found == table().symbols.cend() ? std::nullopt : std::optional(*found);
}

QStringView commandOfSymbol(QChar symbol)
{
    return table().commands.value(symbol).second;
}

SymbolRole roleOfSymbol(QChar symbol)
{
    return table().commands.value(symbol).first;
}

bool isLatexFunction(QStringView name)
{
    static const QList<QStringView> functions =
        QStringView(
            u"sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh coth log ln lg exp lim limsup "
            u"liminf max min sup inf det dim ker gcd deg arg hom Pr")
            .split(u' ');
    return functions.contains(name);
}

} // namespace hotseat
