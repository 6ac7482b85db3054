#include "typeset/typesettext.h"

#include "typeset/formula.h"

namespace hotseat {

TypesetText::TypesetText(Content content, const Formulas &formulas)
    : m_content(std::move(content))
{
    if (!m_content.isRich())
        return;
    for (const Span &span : m_content.spans()) {
        const std::shared_ptr<const Formula> formula = formulas.value(span.text);
        if (!span.isFormula) {
            m_pieces.append({span.text, span.look});
        } else if (!formula) {
            m_pieces.append({Content::fromSpans({span}).plain(), span.look});
            m_isComplete = false;
        } else if (formula->error.isEmpty()) {
            m_pieces.append({span.text, span.look, formula});
        } else {
            m_pieces.append({span.text.simplified(), span.look | Emphasis::Code});
            m_errors.append(formula->error);
        }
    }
}

QList<TypesetText::Piece> TypesetText::pieces() const
{
    return m_content.isRich() || isEmpty() ? m_pieces : QList<Piece>{{plain()}};
}

size_t qHash(const TypesetText &text, size_t seed)
{
    seed = qHashMulti(seed, text.content(), text.errors().size());
    if (text.content().isRich()) {
        for (const TypesetText::Piece &piece : text.pieces())
            seed = qHashMulti(seed, piece.formula != nullptr);
    }
    return seed;
}

} // namespace hotseat
