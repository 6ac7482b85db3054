#include "core/flaws.h"

#include "core/rules.h"

namespace hotseat {

Flaws flawsOf(const Question &question)
{
    Flaws flaws;
    flaws.setFlag(Flaw::Draft, !question.isPlayable());
    flaws.setFlag(Flaw::TooLong, question.prompt.plain().size() > longestProjectedPrompt);
    flaws.setFlag(Flaw::TooManyOptions, question.options.size() > optionSlots);
    const bool mayRepeat = question.kind == QuestionKind::Match || question.kind == QuestionKind::Order;
    for (qsizetype index = 0; index < question.options.size(); ++index) {
        const Option &option = question.options[index];
        if (option.text.plain().size() > longestProjectedOption)
            flaws |= Flaw::TooLong;
        // Letter case counts: "CO" and "Co" are different answers in chemistry.
        if (!mayRepeat && question.options.indexOf(option) < index)
            flaws |= Flaw::RepeatedOption;
    }
    return flaws;
}

} // namespace hotseat
