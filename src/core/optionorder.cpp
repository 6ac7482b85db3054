#include "core/optionorder.h"

#include "core/chance.h"

#include <QLocale>

#include <algorithm>
#include <numeric>
#include <ranges>

namespace hotseat {

namespace {

/// For each place on the stage, the option's place as it was written.
using Deal = QList<int>;

QList<int> firstPlaces(qsizetype count)
{
    QList<int> places(count);
    std::iota(places.begin(), places.end(), 0);
    return places;
}

Deal shuffled(const Question &question, Chance &chance)
{
    Deal deal = question.wrongOptions();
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
    QList<Option> options;
    QList<int> answers;
    for (const int option : deal) {
        if (question.answers.contains(option))
            answers.append(static_cast<int>(options.size()));
        options.append(question.options[option]);
    }
    question.options = options;
    question.answers = answers;
    if (question.answer)
        question.answer = static_cast<int>(deal.indexOf(*question.answer));
    return question;
}

Question cutAsWritten(Question question)
{
    const QStringList texts = withoutOwnLetters(plainTexts(question.options));
    for (qsizetype option = 0; option < texts.size(); ++option) {
        if (!question.options[option].text.isRich())
            question.options[option].text = texts[option];
    }
    const QList<OptionReferences> references = referencesOf(texts);
    const int right = *question.answer;
    const QList<int> namedByRight = references[right].all();

    QList<int> wrong = question.wrongOptions();
    Deal deal = inPlace(wrong, right, namedByRight);
    const auto misleads = [&](int option) {
        return option != right && !areInPlace(references[option].all(), deal);
    };
    while (std::ranges::any_of(deal, misleads)) {
        wrong.removeOne(*std::ranges::find_if(deal, misleads));
        deal = inPlace(wrong, right, namedByRight);
    }
    if (!areInPlace(namedByRight, deal))
        question.options[right].text = spelledOut(texts[right], references[right], texts);
    return dealt(question, deal);
}

/// As many as the stage has room for, picked at random, in their written order.
Deal some(Deal places, qsizetype room, Chance &chance)
{
    if (places.size() <= room)
        return places;
    chance.shuffle(places);
    places.resize(room);
    std::ranges::sort(places);
    return places;
}

/// Keeps a wrong option where there is one, or "choose them all" would always be right.
Deal ofSeveral(const Question &question, Chance &chance)
{
    const Deal wrong = question.wrongOptions();
    Deal deal = some(question.answers, optionSlots - (wrong.isEmpty() ? 0 : 1), chance);
    deal += some(wrong, optionSlots - deal.size(), chance);
    std::ranges::sort(deal);
    return deal;
}

} // namespace

Question jumbled(Question question, qsizetype room, Chance &chance)
{
    question = asWritten(std::move(question));
    const qsizetype places = question.rightOptions().size();
    Deal kept = some(firstPlaces(places), room, chance);
    QList<Option> terms;
    for (const int term : kept.mid(0, question.terms.size()))
        terms.append(question.terms[term]);
    question.terms = terms;
    kept += question.allOptions().mid(places, room - kept.size());
    const Question written = dealt(std::move(question), kept);

    Deal deal = firstPlaces(kept.size());
    const QList<Option> solution = written.options.first(written.rightOptions().size());
    const bool canDiffer = written.options.count(written.options.first()) < written.options.size();
    Question shown;
    do {
        chance.shuffle(deal);
        shown = dealt(written, deal);
    } while (canDiffer && shown.options.first(solution.size()) == solution);
    for (int option = 0; option < deal.size(); ++option)
        shown.dealtPlaces.append(static_cast<int>(deal.indexOf(option)));
    return shown;
}

Question withOptionsDealt(Question question, OptionOrder order, Chance &chance)
{
    const bool isShuffled = order == OptionOrder::Shuffled && !question.keepsOrder
                            && !optionsReferToEachOther(plainTexts(question.options));
    switch (question.kind) {
    case QuestionKind::Choice:
        if (isShuffled)
            return dealt(question, shuffled(question, chance));
        return question.options.size() > optionSlots ? cutAsWritten(std::move(question)) : question;
    case QuestionKind::Several: {
        Deal deal = ofSeveral(question, chance);
        if (isShuffled)
            chance.shuffle(deal);
        return dealt(question, deal);
    }
    case QuestionKind::Order:
    case QuestionKind::Match:
        return jumbled(std::move(question), optionSlots, chance);
    case QuestionKind::Poll:
        // Its options are often a scale.
        question.options = question.options.mid(0, optionSlots);
        return question;
    case QuestionKind::Text:
    case QuestionKind::Number:
        return question;
    }
    Q_UNREACHABLE();
}

Question asWritten(Question question)
{
    const Deal places = std::exchange(question.dealtPlaces, {});
    return places.isEmpty() ? question : dealt(std::move(question), places);
}

} // namespace hotseat
