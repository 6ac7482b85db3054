#include "core/flaws.h"

#include "core/rules.h"

namespace hotseat {

Flaws flawsOf(const Question &question)
{
    Flaws flaws;
    flaws.setFlag(Flaw::Draft, !question.isPlayable());
    flaws.setFlag(Flaw::TooLong, question.prompt.size() > longestProjectedPrompt);
    flaws.setFlag(Flaw::TooManyOptions, question.options.size() > optionSlots);
    for (qsizetype index = 0; index < question.options.size(); ++index) {
        const QString &option = question.options[index];
        if (option.size() > longestProjectedOption)
            flaws |= Flaw::TooLong;
        // Letter case counts: "CO" and "Co" are different answers in chemistry.
        if (question.options.indexOf(option) < index)
            flaws |= Flaw::RepeatedOption;
    }
    return flaws;
}

} // namespace hotseat
