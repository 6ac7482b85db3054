#include "core/flaws.h"

#include <algorithm>

namespace hotseat {

namespace {

// Letter case counts: "CO" and "Co" are different answers in chemistry.
bool hasRepeat(const QList<Option> &options)
{
    for (auto option = options.begin(); option != options.end(); ++option) {
        const auto looksTheSame = [&option](const Option &other) {
            return other.text == option->text && other.picture.file == option->picture.file;
        };
        if (!option->isBlank() && std::any_of(options.begin(), option, looksTheSame))
            return true;
    }
    return false;
}

bool hasConfusingRepeat(const Question &question)
{
    switch (question.kind) {
    case QuestionKind::Choice:
    case QuestionKind::Several:
    case QuestionKind::Poll:
        return hasRepeat(question.options);
    case QuestionKind::Match: // Terms may share a partner.
        return hasRepeat(question.terms);
    case QuestionKind::Order: // A sentence may have a word twice.
    case QuestionKind::Text:
    case QuestionKind::Number:
        return false;
    }
    Q_UNREACHABLE();
}

} // namespace

Flaws flawsOf(const Question &question)
{
    const auto isLong = [](const Option &option) {
        return option.text.plain().size() > longestProjectedOption;
    };
    Flaws flaws;
    flaws.setFlag(Flaw::Draft, !question.isPlayable());
    flaws.setFlag(Flaw::RepeatedOption, hasConfusingRepeat(question));
    flaws.setFlag(Flaw::TooLong, question.prompt.plain().size() > longestProjectedPrompt
                                     || std::ranges::any_of(question.options, isLong)
                                     || std::ranges::any_of(question.terms, isLong));
    flaws.setFlag(Flaw::TooManyOptions, question.options.size() > optionSlots);
    return flaws;
}

} // namespace hotseat
