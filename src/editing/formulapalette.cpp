#include "editing/formulapalette.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

FormulaPalette::Piece piece(const QString &name, QStringView latex, QStringView example)
{
    return {name, latex.toString(), example.toString()};
}

} // namespace

QList<FormulaPalette::Group> FormulaPalette::groups()
{
    return {{tr("Fractions and roots"), true, shapes()},
            {tr("Signs"), false, signs()},
            {tr("Greek"), false, greek()},
            {tr("Chemistry"), true, chemistry()}};
}

QList<FormulaPalette::Piece> FormulaPalette::shapes()
{
    return {
        piece(tr("Fraction"), uR"(\frac{□}{□})", uR"(\frac{a}{b})"),
        piece(tr("Mixed number"), uR"(□\frac{□}{□})", uR"(1\frac{1}{2})"),
        piece(tr("Power"), u"□^{□}", u"x^n"),
        piece(tr("Index"), u"□_{□}", u"x_n"),
        piece(tr("Square root"), uR"(\sqrt{□})", uR"(\sqrt{x})"),
        piece(tr("Other root"), uR"(\sqrt[□]{□})", uR"(\sqrt[n]{x})"),
        piece(tr("Brackets that grow"), uR"(\left(□\right))", u"(x)"),
        piece(tr("Absolute value"), uR"(\left|□\right|)", u"|x|"),
        piece(tr("Times a power of ten"), uR"(□\times 10^{□})", uR"(\times 10^n)"),
        piece(tr("Bar above"), uR"(\overline{□})", uR"(\overline{AB})"),
        piece(tr("Vector"), uR"(\vec{□})", uR"(\vec{v})"),
        piece(tr("Words"), uR"(\text{□})", uR"(\text{abc})"),
        piece(tr("Sine"), uR"(\sin □)", uR"(\sin x)"),
        piece(tr("Cosine"), uR"(\cos □)", uR"(\cos x)"),
        piece(tr("Tangent"), uR"(\tan □)", uR"(\tan x)"),
        piece(tr("Logarithm"), uR"(\log_{□} □)", uR"(\log_b x)"),
        piece(tr("Limit"), uR"(\lim_{□\to □} □)", uR"(\lim_{x\to a})"),
        piece(tr("Sum"), uR"(\sum_{□}^{□} □)", uR"(\textstyle\sum_{i}^{n})"),
        piece(tr("Integral"), uR"(\int_{□}^{□} □\,dx)", uR"(\textstyle\int_a^b)"),
        piece(tr("Column vector"), uR"(\begin{pmatrix}□\\□\end{pmatrix})", uR"(\tbinom{x}{y})"),
        piece(tr("Matrix"), uR"(\begin{pmatrix}□&□\\□&□\end{pmatrix})",
              uR"(\left(\begin{smallmatrix}a&b\\c&d\end{smallmatrix}\right))"),
        piece(tr("System of equations"), uR"(\begin{cases}□\\□\end{cases})",
              uR"(\left\{\begin{smallmatrix}x=1\\y=2\end{smallmatrix}\right.)"),
    };
}

QList<FormulaPalette::Piece> FormulaPalette::signs()
{
    return {
        piece(tr("Times"), uR"(\times )", u"×"),
        piece(tr("Multiplication dot"), uR"(\cdot )", u"·"),
        piece(tr("Divided by"), uR"(\div )", u"÷"),
        piece(tr("Plus or minus"), uR"(\pm )", u"±"),
        piece(tr("Not equal to"), uR"(\ne )", u"≠"),
        piece(tr("About equal to"), uR"(\approx )", u"≈"),
        piece(tr("At most"), uR"(\le )", u"≤"),
        piece(tr("At least"), uR"(\ge )", u"≥"),
        piece(tr("Identical to"), uR"(\equiv )", u"≡"),
        piece(tr("Proportional to"), uR"(\propto )", u"∝"),
        piece(tr("Per cent"), uR"(\%)", u"%"),
        piece(tr("Decimal comma"), u"{,}", u","),
        piece(tr("Degrees"), uR"(^{\circ})", u"°"),
        piece(tr("Infinity"), uR"(\infty )", u"∞"),
        piece(tr("Angle"), uR"(\angle )", u"∠"),
        piece(tr("Triangle"), uR"(\triangle )", u"△"),
        piece(tr("Perpendicular to"), uR"(\perp )", u"⊥"),
        piece(tr("Parallel to"), uR"(\parallel )", u"∥"),
        piece(tr("Congruent to"), uR"(\cong )", u"≅"),
        piece(tr("Arrow"), uR"(\to )", u"→"),
        piece(tr("Implies"), uR"(\Rightarrow )", u"⇒"),
        piece(tr("Equivalent to"), uR"(\Leftrightarrow )", u"⇔"),
        piece(tr("Element of"), uR"(\in )", u"∈"),
        piece(tr("Not an element of"), uR"(\notin )", u"∉"),
        piece(tr("Subset of"), uR"(\subset )", u"⊂"),
        piece(tr("Union"), uR"(\cup )", u"∪"),
        piece(tr("Intersection"), uR"(\cap )", u"∩"),
        piece(tr("Empty set"), uR"(\emptyset )", u"∅"),
        piece(tr("Set"), uR"(\{□\})", u"{ }"),
        piece(tr("Natural numbers"), uR"(\mathbb{N})", u"ℕ"),
        piece(tr("Integers"), uR"(\mathbb{Z})", u"ℤ"),
        piece(tr("Rational numbers"), uR"(\mathbb{Q})", u"ℚ"),
        piece(tr("Real numbers"), uR"(\mathbb{R})", u"ℝ"),
    };
}

// Those that look like Latin letters have no command.
QList<FormulaPalette::Piece> FormulaPalette::greek()
{
    const QStringList names =
        u"alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau "
        u"upsilon "
        "varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega"_s.split(u' ');
    constexpr QStringView letters = u"αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ";
    QList<Piece> pieces;
    for (qsizetype index = 0; index < letters.size(); ++index)
        pieces.append({QString(names[index]).remove("var"_L1), u"\\%1 "_s.arg(names[index]), letters[index]});
    return pieces;
}

QList<FormulaPalette::Piece> FormulaPalette::chemistry()
{
    return {
        piece(tr("Substance: type it as H2O"), uR"(\ce{□})", uR"(\ce{H2O})"),
        piece(tr("Ion: type its charge as 2+"), uR"(\ce{□^{□}})", uR"(\ce{Mg^2+})"),
        piece(tr("Isotope"), uR"(\ce{^{□}_{□}□})", uR"(\ce{^{14}_{6}C})"),
        piece(tr("State: s, l, g or aq"), uR"(\ce{□(□)})", uR"(\ce{(aq)})"),
        piece(tr("Reaction"), uR"(\ce{□ + □ -> □})", uR"(\ce{->})"),
        piece(tr("Equilibrium"), uR"(\ce{□ + □ <=> □})", uR"(\ce{<=>})"),
        piece(tr("Reaction with a condition"), uR"(\ce{□ ->[□] □})", uR"(\ce{->[\Delta]})"),
        piece(tr("Gas that escapes"), uR"(\ce{□ ^})", uR"(\ce{H2 ^})"),
        piece(tr("Precipitate"), uR"(\ce{□ v})", uR"(\ce{Ag v})"),
        piece(tr("Double bond"), uR"(\ce{□\bond{=}□})", uR"(\ce{O=O})"),
        piece(tr("Quantity with a unit: type it as 9.81 m/s2"), uR"(\pu{□})", uR"(\pu{m/s2})"),
    };
}

} // namespace hotseat
