#include "core/unicodescripts.h"

namespace hotseat {

namespace {

constexpr QStringView raisable = u"0123456789+-−–=()abcdefghijklmnoprstuvwxyzèT";
constexpr QStringView raised = u"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵉᵀ";
constexpr QStringView lowerable = u"0123456789+-−–=()aehijklmnoprstuvx";
constexpr QStringView lowered = u"₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ";
static_assert(raisable.size() == raised.size() && lowerable.size() == lowered.size());

/// Signs that read the same at any height. The point of "0.5" does not.
bool mayStay(QStringView text, qsizetype at)
{
    if (text[at] == u'.' || text[at] == u',')
        return at + 1 == text.size() || !text[at + 1].isDigit();
    return text[at].isSpace() || QStringView(u"®™©°º*'′″").contains(text[at]);
}

} // namespace

QString inScript(const QString &text, Script script)
{
    if (script == Script::Normal)
        return text;
    const bool isSuper = script == Script::Super;
    QString result = text;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (const qsizetype index = (isSuper ? raisable : lowerable).indexOf(text[at]); index >= 0) {
            result[at] = (isSuper ? raised : lowered)[index];
        } else if (!mayStay(text, at)) {
            const QStringView core = QStringView(text).trimmed();
            const QString inner = core.size() > 1 ? u'(' + core.toString() + u')' : core.toString();
            return QString(text).replace(core.data() - text.data(), core.size(),
                                         (isSuper ? u'^' : u'_') + inner);
        }
    }
    return result;
}

Script scriptOf(QChar character)
{
    return raised.contains(character)    ? Script::Super
           : lowered.contains(character) ? Script::Sub
                                         : Script::Normal;
}

} // namespace hotseat
