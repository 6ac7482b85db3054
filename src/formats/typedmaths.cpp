#include "formats/typedmaths.h"

#include "core/plainreading.h"
#include "formats/plaintext.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

bool looksLikeLatex(QStringView text)
{
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] == u'^' || text[at] == u'_' || (text[at] == u'\\' && at + 1 < text.size()))
            return true;
    }
    return false;
}

/// Spans between which only the emphasis changes, as it may inside a formula that was typed in Word.
struct Passage {
    QList<Span> spans;
    QString text; ///< Empty for code, an index or a formula.
};

QList<Passage> passagesOf(const Content &content)
{
    QList<Passage> passages;
    for (const Span &span : content.spans()) {
        const bool isProse =
            !span.isFormula && !span.look.testAnyFlags(Emphasis::Code | Emphasis::Sub | Emphasis::Sup);
        if (!isProse || passages.isEmpty() || passages.last().text.isEmpty())
            passages.append(Passage());
        passages.last().spans.append(span);
        if (isProse)
            passages.last().text += span.text;
    }
    return passages;
}

QList<Span> withFormulas(const Passage &passage, const QList<TypedFormula> &formulas)
{
    QList<Span> spans;
    auto formula = formulas.begin();
    qsizetype done = 0;
    qsizetype end = 0;
    for (const Span &span : passage.spans) {
        end += span.text.size();
        for (; formula != formulas.end() && formula->start < end; ++formula) {
            spans.append({passage.text.sliced(done, formula->start - done), span.look});
            spans.append({formula->latex.toString().replace(QChar::Nbsp, u' '), span.look, true});
            done = formula->end;
        }
        if (done < end) {
            spans.append({passage.text.sliced(done, end - done), span.look});
            done = end;
        }
    }
    return spans;
}

bool hasSureDollars(const Content *text)
{
    return mayHoldLatex(text->plain()) && std::ranges::any_of(passagesOf(*text), [](const Passage &passage) {
               return std::ranges::any_of(typedFormulasIn(passage.text), [](const TypedFormula &formula) {
                   return formula.isSure && formula.end - formula.start == formula.latex.size() + 2;
               });
           });
}

void findMathsIn(const QList<Content *> &texts)
{
    const bool takesDollars = std::ranges::any_of(texts, hasSureDollars);
    for (Content *text : texts) {
        if (!mayHoldLatex(text->plain()))
            continue;
        QList<Span> spans;
        bool hasFormulas = false;
        for (const Passage &passage : passagesOf(*text)) {
            QList<TypedFormula> formulas = typedFormulasIn(passage.text);
            formulas.removeIf([&](const TypedFormula &formula) { return !formula.isSure && !takesDollars; });
            hasFormulas |= !formulas.isEmpty();
            spans += formulas.isEmpty() ? passage.spans : withFormulas(passage, formulas);
        }
        if (hasFormulas)
            *text = Content::fromSpans(spans);
    }
}

} // namespace

bool mayHoldLatex(QStringView text)
{
    return text.contains(u'$') || text.contains(u'\\');
}

QList<TypedFormula> typedFormulasIn(QStringView text)
{
    struct Signs {
        QStringView opening;
        QStringView closing;
        bool isExhausted = false; ///< It never closes again, so looking once more would only cost time.
    };
    Signs kinds[] = {{u"\\(", u"\\)"}, {u"\\[", u"\\]"}, {u"$$", u"$$"}, {u"$", u"$"}};
    QList<TypedFormula> formulas;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] != u'\\' && text[at] != u'$')
            continue;
        Signs *signs = std::ranges::find_if(
            kinds, [&](const Signs &each) { return text.sliced(at).startsWith(each.opening); });
        if (signs == std::end(kinds)) {
            ++at;
            continue;
        }
        const qsizetype from = at + signs->opening.size();
        const qsizetype to = signs->isExhausted ? -1 : findUnescaped(text, signs->closing, from);
        signs->isExhausted = to < 0;
        const QStringView latex = to < 0 ? QStringView() : text.sliced(from, to - from);
        const qsizetype end = to + signs->closing.size();
        const bool isSingle = signs->opening.size() == 1;
        const bool isFormula =
            !latex.trimmed().isEmpty() && !latex.startsWith(u'$')
            && (!isSingle || (latex.trimmed() == latex && (end == text.size() || !text[end].isDigit())));
        if (isFormula)
            formulas.append({at, end, latex, !isSingle || looksLikeLatex(latex)});
        at = (isFormula ? end : from) - 1;
    }
    return formulas;
}

void findMaths(Question &question)
{
    QList<Content *> texts{&question.prompt, &question.explanation};
    for (QList<Option> *options : {&question.options, &question.terms}) {
        for (Option &option : *options)
            texts.append(&option.text);
    }
    findMathsIn(texts);
}

Content withMathsFound(Content text)
{
    findMathsIn({&text});
    return text;
}

QString withMathsTyped(const Content &content)
{
    if (content.formulas().isEmpty())
        return content.plain();
    QList<Span> spans = content.spans();
    for (Span &span : spans) {
        if (span.isFormula)
            span = {u"\\("_s + span.text + u"\\)"_s};
    }
    return plainReading(spans);
}

} // namespace hotseat
