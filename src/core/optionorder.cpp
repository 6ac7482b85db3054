#include "core/optionorder.h"

#include "core/chance.h"
#include "core/rules.h"

#include <QLocale>

#include <algorithm>
#include <numeric>
#include <ranges>

namespace hotseat {

namespace {

/// For each place on the stage, the option's place as it was written.
using Deal = QList<int>;

QList<int> wrongOptions(const Question &question)
{
    QList<int> wrong(question.options.size());
    std::iota(wrong.begin(), wrong.end(), 0);
    wrong.removeOne(*question.answer);
    return wrong;
}

Deal shuffled(const Question &question, Chance &chance)
{
    Deal deal = wrongOptions(question);
    chance.shuffle(deal);
    deal = deal.mid(0, optionSlots - 1);
    deal.insert(chance.below(deal.size() + 1), *question.answer);
    return deal;
}

/// Every option that can keep its place does, and later ones fill the gaps.
Deal inPlace(const QList<int> &wrong, int right, const QList<int> &namedByRight)
{
    constexpr int gap = -1;
    Deal deal(optionSlots, gap);
    int rightPlace = std::min(right, optionSlots - 1);
    while (right >= optionSlots && rightPlace >= 0 && namedByRight.contains(rightPlace))
        --rightPlace;
    deal[rightPlace < 0 ? optionSlots - 1 : rightPlace] = right;
    for (const int option : wrong) {
        const qsizetype place = option < optionSlots ? option : deal.indexOf(gap);
        if (place >= 0 && deal[place] == gap)
            deal[place] = option;
    }
    deal.removeAll(gap);
    return deal;
}

bool areInPlace(const QList<int> &options, const Deal &deal)
{
    return std::ranges::all_of(options, [&deal](int option) { return deal.value(option, -1) == option; });
}

QString spelledOut(QString text, const OptionReferences &references, const QStringList &options)
{
    for (const OptionReferences::Mention &mention : std::views::reverse(references.mentions)) {
        QStringList named;
        for (const int option : mention.options)
            named.append(QLocale().quoteString(options[option]));
        text.replace(mention.start, mention.length, named.join(u", "));
    }
    return text;
}

Question dealt(Question question, const Deal &deal)
{
    QStringList options;
    for (const int option : deal)
        options.append(question.options[option]);
    question.options = options;
    question.answer = static_cast<int>(deal.indexOf(*question.answer));
    return question;
}

Question cutAsWritten(Question question)
{
    question.options = withoutOwnLetters(question.options);
    const QList<OptionReferences> references = referencesOf(question.options);
    const int right = *question.answer;
    const QList<int> namedByRight = references[right].all();

    QList<int> wrong = wrongOptions(question);
    Deal deal = inPlace(wrong, right, namedByRight);
    const auto misleads = [&](int option) {
        return option != right && !areInPlace(references[option].all(), deal);
    };
    while (std::ranges::any_of(deal, misleads)) {
        wrong.removeOne(*std::ranges::find_if(deal, misleads));
        deal = inPlace(wrong, right, namedByRight);
    }
    if (!areInPlace(namedByRight, deal))
        question.options[right] = spelledOut(question.options[right], references[right], question.options);
    return dealt(question, deal);
}

} // namespace

Question withOptionsDealt(Question question, OptionOrder order, Chance &chance)
{
    if (order == OptionOrder::Shuffled && !optionsReferToEachOther(question.options))
        return dealt(question, shuffled(question, chance));
    return question.options.size() > optionSlots ? cutAsWritten(std::move(question)) : question;
}

} // namespace hotseat
