#include "lookup/clues.h"

#include "lookup/splitter.h"

#include <algorithm>

namespace hotseat::lookup {

namespace {

// How much a word of the question counts; an ordinary one counts 1.
constexpr double nameWeight = 2.3;
constexpr double longNameDiscount = 0.3;
constexpr double preciseWordWeight = 1.5;
constexpr double commonWordWeight = 0.7;
constexpr double kindOfAnswerWeight = 0.6;

// The same for a word of an option.
constexpr double numberWeight = 2;
constexpr double surnameWeight = 1.5;
constexpr double echoedWordWeight = 0.3;

constexpr int mostKeywords = 40;
constexpr int mostOptionTerms = 20;

/// A negation counts in the sentence that asks, but not inside a quotation or a title like "Never Let Me Go",
/// nor where it opens an aside with a participle, as in "not counting islands".
bool asksForOddOneOut(const QString &prompt, const QList<Word> &words)
{
    const auto endsWithQuestionMark = [&](const Word &word) {
        return QStringView(prompt).sliced(word.end).trimmed().startsWith(u'?');
    };
    const auto mark = std::ranges::find_if(words, endsWithQuestionMark);
    return std::ranges::any_of(words, [&](const Word &word) {
        if (!word.isNegation || word.sentence != (mark == words.end() ? words.last() : *mark).sentence)
            return false;
        const Word &next = &word == &words.last() ? word : *std::next(&word);
        const QStringView before = QStringView(prompt).first(word.start).trimmed();
        const bool opensClause = before.isEmpty() || before.back().isPunct();
        if (opensClause && next.in(prompt).endsWith(u"ing"))
            return false;
        const bool isInTitle = word.isCapitalised && word.in(prompt).back().isLower() && word.start > 1;
        const auto quotes =
            std::ranges::count_if(before, [](QChar c) { return QStringView(u"\"“”„«»").contains(c); });
        return !isInTitle && quotes % 2 == 0;
    });
}

/// True for "continent" in "Which continent…". An article says that tigers live in Asia, not that it is one.
bool namesKindOfAnswer(const QString &prompt, const QList<Word> &words, int position)
{
    for (int before = position - 1; before >= 0 && words[before].isFiller; --before) {
        const QString word = folded(words[before].in(prompt));
        const bool pointsAtNext = word == u"which" || word == u"what" || word == u"this";
        if (word == u"these" || word == u"following" || (pointsAtNext && before == position - 1))
            return true;
    }
    return false;
}

double keywordWeight(const QString &prompt, const QList<Word> &words, int position, const Language &language)
{
    const auto isName = [&](int index) {
        return index > 0 && index < words.size() && words[index].isCapitalised && !words[index].isFiller;
    };
    const Word &word = words[position];
    if (isName(position)) {
        // "World War II" is one clue, not three.
        const int neighbours = int(isName(position - 1)) + int(isName(position + 1));
        return nameWeight / (1 + longNameDiscount * neighbours);
    }
    if (word.isSuperlative() || word.isNumber)
        return preciseWordWeight;
    return (namesKindOfAnswer(prompt, words, position) ? kindOfAnswerWeight : 1)
           * (language.isCommon(word.in(prompt).toString()) ? commonWordWeight : 1);
}

void readKeywords(const QString &prompt, const QList<Word> &words, const Language &language, Clues &clues)
{
    int previous = -1;
    for (int position = 0; position < words.size(); ++position) {
        const Word &word = words[position];
        if (word.isFiller || word.isNegation)
            continue;
        const bool isCounted = position > 0 && words[position - 1].in(prompt) == u"many";
        if (clues.kindOfAnswer.isEmpty() && (isCounted || namesKindOfAnswer(prompt, words, position)))
            clues.kindOfAnswer = word.stem;
        int index = indexOfTerm(clues.keywords, word.stem);
        if (index < 0) {
            if (clues.keywords.size() == mostKeywords)
                break;
            index = int(clues.keywords.size());
            clues.keywords.append({.stem = word.stem,
                                   .weight = keywordWeight(prompt, words, position, language),
                                   .root = word.root,
                                   .isName = position > 0 && word.isCapitalised,
                                   .isSuperlative = word.isSuperlative()});
            clues.keywordRoots[word.root] = true;
        }
        if (previous >= 0 && previous != index && !clues.phrases.contains(std::pair(previous, index)))
            clues.phrases.append({previous, index});
        previous = index;
    }
}

OptionClue readOption(const QString &text, const Language &language)
{
    QList<Word> words = splitWords(text, language);
    OptionClue option;
    constexpr int mostOtherWords = 2;
    if (const QList<Quantity> quantities = readQuantities(text, words);
        quantities.size() == 1
        && words.size() <= quantities[0].last - quantities[0].first + 1 + mostOtherWords
        && std::ranges::none_of(words.first(quantities[0].first), &Word::isCapitalised))
        option.quantity = quantities.first();

    if (!std::ranges::all_of(words, &Word::isFiller))
        words.removeIf([](const Word &word) { return word.isFiller && !word.isNumber; });
    for (const Word &word : std::as_const(words)) {
        if (indexOfTerm(option.terms, word.stem) < 0 && option.terms.size() < mostOptionTerms)
            option.terms.append({.stem = word.stem,
                                 .weight = word.isNumber ? numberWeight : 1,
                                 .root = word.root,
                                 .form = word.form,
                                 .matchesFillers = word.isFiller || word.isNumber});
    }
    // People go by their surnames.
    if (!words.isEmpty() && std::ranges::all_of(words, &Word::isCapitalised))
        option.terms.last().weight *= surnameWeight;
    return option;
}

/// A word tells less when the other options or the question have it too, like "Mount" in four mountains.
void weighOptionTerms(Clues &clues)
{
    for (OptionClue &option : clues.options) {
        double total = 0;
        option.echoesQuestion = true;
        for (Term &term : option.terms) {
            const auto sharers = std::ranges::count_if(clues.options, [&](const OptionClue &other) {
                return indexOfTerm(other.terms, term.stem) >= 0;
            });
            term.weight /= double(sharers);
            if (indexOfTerm(clues.keywords, term.stem) >= 0)
                term.weight *= echoedWordWeight;
            else
                option.echoesQuestion = false;
            total += term.weight;
            clues.optionRoots[term.root] = true;
        }
        for (Term &term : option.terms)
            term.weight /= total;
    }
}

} // namespace

int indexOfTerm(const QList<Term> &terms, const QString &stem)
{
    const auto found = std::ranges::find(terms, stem, &Term::stem);
    return found == terms.end() ? -1 : int(found - terms.begin());
}

Clues readClues(const LookupQuery &query, const Language &language)
{
    QList<Word> words = splitWords(query.prompt, language);
    readQuantities(query.prompt, words); // For the stems of units.
    Clues clues{.asksForName = std::ranges::any_of(words, &Word::isNaming),
                .isNegative = asksForOddOneOut(query.prompt, words)};
    readKeywords(query.prompt, words, language, clues);
    for (const QString &option : query.options)
        clues.options.append(readOption(option, language));
    weighOptionTerms(clues);
    return clues;
}

} // namespace hotseat::lookup
