#include "core/entities.h"

#include <QHash>

namespace hotseat {

namespace {

/// Each character with its name: all of HTML 4, and the later ones that maths uses.
constexpr QStringView namedCharacters =
    u"\"quot $dollar %percnt &amp 'apos (lpar )rpar +plus <lt =equals >gt [lbrack \\bsol ]rbrack {lbrace "
    u"|vert }rbrace \u00A0nbsp ¡iexcl ¢cent £pound ¤curren ¥yen ¦brvbar §sect ¨uml ©copy ªordf «laquo ¬not "
    u"\u00ADshy ®reg ¯macr °deg ±plusmn ±pm ±PlusMinus ²sup2 ³sup3 ´acute µmicro ¶para ·middot ¸cedil "
    u"¹sup1 ºordm »raquo ¼frac14 ½frac12 ½half ¾frac34 ¿iquest ÀAgrave ÁAacute ÂAcirc ÃAtilde ÄAuml ÅAring "
    u"ÆAElig ÇCcedil ÈEgrave ÉEacute ÊEcirc ËEuml ÌIgrave ÍIacute ÎIcirc ÏIuml ÐETH ÑNtilde ÒOgrave "
    u"ÓOacute ÔOcirc ÕOtilde ÖOuml ×times ØOslash ÙUgrave ÚUacute ÛUcirc ÜUuml ÝYacute ÞTHORN ßszlig "
    u"àagrave áaacute âacirc ãatilde äauml åaring æaelig çccedil èegrave éeacute êecirc ëeuml ìigrave "
    u"íiacute îicirc ïiuml ðeth ñntilde òograve óoacute ôocirc õotilde öouml ÷divide ÷div øoslash ùugrave "
    u"úuacute ûucirc üuuml ýyacute þthorn ÿyuml ŒOElig œoelig ŠScaron šscaron ŸYuml ƒfnof ˆcirc ˜tilde "
    u"ΑAlpha ΒBeta ΓGamma ΔDelta ΕEpsilon ΖZeta ΗEta ΘTheta ΙIota ΚKappa ΛLambda ΜMu ΝNu ΞXi ΟOmicron ΠPi "
    u"ΡRho ΣSigma ΤTau ΥUpsilon ΦPhi ΧChi ΨPsi ΩOmega Ωohm αalpha βbeta γgamma δdelta εepsilon ζzeta ηeta "
    u"θtheta ιiota κkappa λlambda μmu νnu ξxi οomicron πpi ρrho ςsigmaf σsigma τtau υupsilon φphi χchi "
    u"ψpsi ωomega ϑthetasym ϒupsih ϖpiv \u2002ensp \u2003emsp \u2009thinsp \u2009ThinSpace \u200Czwnj "
    u"\u200Dzwj \u200Elrm \u200Frlm –ndash —mdash ‘lsquo ’rsquo ‚sbquo “ldquo ”rdquo „bdquo †dagger "
    u"‡Dagger •bull …hellip ‰permil ′prime ″Prime ‹lsaquo ›rsaquo ‾oline ⁄frasl \u2061ApplyFunction "
    u"\u2061af \u2062InvisibleTimes \u2062it \u2063InvisibleComma €euro ℑimage ℘weierp ℜreal ™trade "
    u"ℵalefsym ⅓frac13 ⅔frac23 ⅕frac15 ⅛frac18 ←larr ←leftarrow ↑uarr →rarr →rightarrow ↓darr ↔harr ↵crarr "
    u"⇐lArr ⇑uArr ⇒rArr ⇓dArr ⇔hArr ∀forall ∂part ∃exist ∅empty ∇nabla ∈isin ∉notin ∋ni ∏prod ∑sum −minus "
    u"∗lowast √radic ∝prop ∞infin ∠ang ∠angle ∧and ∨or ∩cap ∪cup ∫int ∴there4 ∼sim ≅cong ≈asymp ≈approx "
    u"≠ne ≡equiv ≤le ≤leq ≥ge ≥geq ⊂sub ⊃sup ⊄nsub ⊆sube ⊇supe ⊕oplus ⊗otimes ⊥perp ⋅sdot ⌈lceil ⌉rceil "
    u"⌊lfloor ⌋rfloor ◊loz ♠spades ♣clubs ♥hearts ♦diams ✓check ⟨lang ⟩rang ";

QString numbered(QStringView number)
{
    // Pages mean the punctuation of windows-1252 by the control codes from 0x80 on.
    constexpr QStringView punctuation = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    const bool isHex = number.startsWith(u'x', Qt::CaseInsensitive);
    const char32_t code = number.sliced(isHex ? 1 : 0).toUInt(nullptr, isHex ? 16 : 10);
    if (code == 0 || code > QChar::LastValidCodePoint || QChar::isSurrogate(code)
        || !std::ranges::all_of(number, [](QChar digit) { return digit.isLetterOrNumber(); }))
        return {};
    return code >= 0x80 && code <= 0x9F ? QString(punctuation[code - 0x80]) : QString::fromUcs4(&code, 1);
}

QString meaningOf(QStringView name)
{
    static const QHash<QStringView, QString> named = [] {
        QHash<QStringView, QString> table;
        for (const QStringView entry : namedCharacters.split(u' ', Qt::SkipEmptyParts))
            table.insert(entry.sliced(1), entry.front());
        return table;
    }();
    return name.startsWith(u'#') ? numbered(name.sliced(1)) : named.value(name);
}

} // namespace

QString withEntitiesDecoded(QStringView text)
{
    constexpr qsizetype longestName = 16;
    QString result;
    for (qsizetype start = 0; (start = text.indexOf(u'&')) >= 0;) {
        result += text.first(start);
        text = text.sliced(start + 1);
        const qsizetype length = text.left(longestName).indexOf(u';');
        const QString meaning = length > 0 ? meaningOf(text.first(length)) : QString();
        if (meaning.isEmpty()) {
            result += u'&';
        } else {
            result += meaning;
            text = text.sliced(length + 1);
        }
    }
    return result += text;
}

} // namespace hotseat
