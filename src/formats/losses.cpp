#include "formats/losses.h"

#include "formats/typedmaths.h"

#include <QCoreApplication>

#include <algorithm>

namespace hotseat {

namespace {

struct Losses {
    Q_DECLARE_TR_FUNCTIONS(Losses)
};

using enum Feature;

constexpr Feature ofWholeQuestions[] = {Drafts, OtherKinds, WordlessOptions, WordlessPartners};
constexpr Feature ofParts[] = {Pictures,  Sounds,         Feature::Emphasis, PartnerLooks,      LiteralLatex,
                               Levels,    Categories,     Explanations,      OrderExplanations, Times,
                               KeptOrder, IgnoredAccents, LineBreaks};

bool hasLineBreak(const QString &text)
{
    return text.contains(u'\n') || text.contains(u'\r');
}

bool hasEmphasis(const Content &text)
{
    return text.isRich()
           && std::ranges::any_of(text.spans(), [](const Span &span) { return bool(span.look); });
}

bool isWordless(const Option &option)
{
    return option.text.isBlank() && !option.picture.isEmpty();
}

bool hasLook(const Option &option)
{
    return hasEmphasis(option.text) || !option.picture.isEmpty();
}

/// Whether its formulas would be other ones after they are written as LaTeX and read again.
bool changesItsMaths(const Question &question)
{

    if (std::ranges::none_of(question.contents(), mayHoldLatex, &Content::plain))
        return false;
    Question read;
    for (const Content &text : question.contents())
        read.options.append(withMathsTyped(text));
    findMaths(read);
    return !std::ranges::equal(question.contents(), read.options, {}, &Content::formulas,
                               [](const Option &option) { return option.text.formulas(); });
}

/// How often: pictures are counted one by one, and all else once for a question.
qsizetype uses(const Question &question, Feature feature)
{
    const bool isMatch = question.kind == QuestionKind::Match;
    switch (feature) {
    case Drafts:
        return !question.isPlayable();
    case OtherKinds:
        return question.kind != QuestionKind::Choice;
    case WordlessOptions:
        return std::ranges::any_of(question.options, isWordless)
               || std::ranges::any_of(question.terms, isWordless);
    case WordlessPartners:
        return isMatch && std::ranges::any_of(question.options, isWordless);
    case Pictures:
        return question.attachments().size() - uses(question, Sounds);
    case Sounds:
        return !question.sound.isEmpty();
    case Feature::Emphasis:
        return std::ranges::any_of(question.contents(), hasEmphasis);
    case PartnerLooks:
        return isMatch && std::ranges::any_of(question.options, hasLook);
    case LiteralLatex:
        return changesItsMaths(question);
    case Levels:
        return question.level.has_value();
    case Categories:
        return !question.category.isEmpty();
    case Explanations:
        return !question.explanation.isEmpty();
    case OrderExplanations:
        return question.kind == QuestionKind::Order && !question.explanation.isEmpty();
    case Times:
        return question.seconds.has_value();
    case KeptOrder:
        return question.keepsOrder;
    case IgnoredAccents:
        return question.kind == QuestionKind::Text && question.ignoresAccents;
    case LineBreaks:
        return hasLineBreak(question.prompt.plain())
               || std::ranges::any_of(plainTexts(question.options), hasLineBreak);
    }
    Q_UNREACHABLE();
}

QString lossOf(Feature feature, int count)
{
    switch (feature) {
    case Drafts:
        return Losses::tr("%n draft(s) will be left out.", nullptr, count);
    case OtherKinds:
        return Losses::tr("%n question(s) of other kinds than one right answer will be left out.", nullptr,
                          count);
    case WordlessOptions:
        return Losses::tr("%n question(s) with an option that is only a picture will be left out.", nullptr,
                          count);
    case WordlessPartners:
        return Losses::tr("%n question(s) with only a picture on the right of a pair will be left out. "
                          "Pictures on the left can be written.",
                          nullptr, count);
    case Pictures:
        return Losses::tr("%n picture(s) will be left out.", nullptr, count);
    case Sounds:
        return Losses::tr("%n sound(s) will be left out.", nullptr, count);
    case Feature::Emphasis:
        return Losses::tr(
            "The emphasis in %n question(s), such as bold or underlined words, will be left out.", nullptr,
            count);
    case PartnerLooks:
        return Losses::tr(
            "Emphasis and pictures on the right of the pairs of %n question(s) will be left out.", nullptr,
            count);
    case LiteralLatex:
        return Losses::tr("Plain text that looks like LaTeX in %n question(s) will be read back as maths.",
                          nullptr, count);
    case Levels:
        return Losses::tr("The level of %n question(s) will be left out.", nullptr, count);
    case Categories:
        return Losses::tr("The category of %n question(s) will be left out.", nullptr, count);
    case Explanations:
        return Losses::tr("%n explanation(s) will be left out.", nullptr, count);
    case OrderExplanations:
        return Losses::tr("The explanation of %n question(s) to put in order will be left out.", nullptr,
                          count);
    case Times:
        return Losses::tr("The time of %n question(s) will be left out.", nullptr, count);
    case KeptOrder:
        return Losses::tr("\"Do not shuffle\" will be left out of %n question(s).", nullptr, count);
    case IgnoredAccents:
        return Losses::tr("Accents will count in the answers to %n question(s).", nullptr, count);
    case LineBreaks:
        return Losses::tr("Line breaks in %n question(s) will become spaces.", nullptr, count);
    }
    Q_UNREACHABLE();
}

/// Gives the number of questions that went.
qsizetype removeUsers(Bank &bank, Feature feature)
{
    return bank.questions.removeIf(
        [feature](const Question &question) { return uses(question, feature) > 0; });
}

} // namespace

Bank withoutLostQuestions(Bank bank, Features lacks)
{
    for (const Feature feature : ofWholeQuestions) {
        if (lacks.testFlag(feature))
            removeUsers(bank, feature);
    }
    return bank;
}

QStringList lossesOf(const Bank &bank, Features lacks)
{
    QStringList losses;
    const auto note = [&](Feature feature, qsizetype count) {
        if (count > 0)
            losses.append(lossOf(feature, static_cast<int>(count)));
    };
    Bank written = bank;
    for (const Feature feature : ofWholeQuestions) {
        if (lacks.testFlag(feature))
            note(feature, removeUsers(written, feature));
    }
    for (const Feature feature : ofParts) {
        if (!lacks.testFlag(feature))
            continue;
        qsizetype count = 0;
        for (const Question &question : std::as_const(written.questions))
            count += uses(question, feature);
        note(feature, count);
    }
    return losses;
}

} // namespace hotseat
