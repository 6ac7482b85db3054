#include "formats/text/lookalikes.h"

#include "formats/plaintext.h"
#include "formats/text/optiontraits.h"
#include "formats/text/promptlines.h"

#include <QHash>

namespace hotseat {

namespace {

using Standing = TextQuestion::Standing;

bool mayInstruct(const TextQuestion &question)
{
    return question.options.isEmpty() && !question.answer && !QuizLine{{question.prompt}}.asks()
           && !question.prompt.text.contains(u"__");
}

/// The last number before the key counts from 1 again.
int lengthOfFirstSection(const QList<KeyEntry> &key)
{
    int last = 0;
    for (const KeyEntry &entry : key) {
        if (entry.given.number == 1 && last > 0)
            break;
        last = std::max(last, entry.given.number.value_or(0));
    }
    return last;
}

bool isKeyed(const TextQuestion &question)
{
    return question.answer || std::ranges::any_of(traitsOf(question).keys(), &Trait::isKnown);
}

/// How many options of `again` are in `first` too. A slip in one of them makes no other question.
qsizetype sharedOptions(const TextQuestion &first, const TextQuestion &again)
{
    return std::ranges::count_if(again.options, [&](const QuizLine &option) {
        const QString text = option.body().plain();
        const qsizetype place = std::min<qsizetype>(option.option, first.options.size() - 1);
        const QString own = place < 0 ? QString() : first.options[place].body().plain();
        return !own.isEmpty() && text.contains(own);
    });
}

void mergeCopies(QList<TextQuestion> &questions)
{
    QHash<QString, QList<qsizetype>> unkeyed;
    QList<std::pair<qsizetype, qsizetype>> copies;
    qsizetype unkeyedCount = 0;
    for (qsizetype item = 0; item < questions.size(); ++item) {
        const TextQuestion &question = questions[item];
        if (!question.isQuestion() || !question.prompt.hasWords() || (unkeyedCount == 0 && question.answer))
            continue;
        QList<qsizetype> &earlier = unkeyed[comparable(question.prompt.plain())];
        if (!isKeyed(question)) {
            earlier.append(item);
            ++unkeyedCount;
        } else if (!earlier.isEmpty()
                   && 2 * sharedOptions(questions[earlier[0]], question) >= question.options.size()) {
            copies.append({earlier.takeFirst(), item});
        }
    }
    // In a large bank, a question may well come twice by chance.
    if (2 * copies.size() < unkeyedCount)
        return;
    for (const auto &[first, again] : std::as_const(copies)) {
        TextQuestion &copy = questions[again];
        const bool isWhole = copy.options.size() >= questions[first].options.size();
        if (!isWhole) {
            questions[first].answer = copy.answer;
            questions[first].explanation = copy.explanation;
        }
        questions[isWhole ? first : again].standing = Standing::Absorbed;
    }
}

/// "A. Niger: no, because…", below the answer.
void mergeDiscussions(QList<TextQuestion> &questions)
{
    for (qsizetype item = 1; item < questions.size(); ++item) {
        TextQuestion &question = questions[item - 1];
        TextQuestion &again = questions[item];
        const bool isHeaded = question.number && !again.number && !QuizLine{{again.prompt}}.asks()
                              && (again.options.size() < question.options.size() || !isKeyed(again));
        if (!question.isQuestion() || !question.answer || again.answer
            || (!again.prompt.text.isEmpty() && !isHeaded) || again.options.isEmpty()
            || 2 * sharedOptions(question, again) <= again.options.size())
            continue;
        appendLine(question.explanation, again.prompt);
        for (const QuizLine &option : std::as_const(again.options))
            appendLine(question.explanation, option);
        again.standing = Standing::Absorbed;
    }
}

} // namespace

void setInstructionsAside(QList<TextQuestion> &questions, const QList<KeyEntry> &key)
{
    constexpr qsizetype mostInstructions = 12;
    constexpr qsizetype longestHeading = 80;
    QList<TextQuestion *> before;
    for (TextQuestion &question : questions) {
        if (!question.isQuestion())
            continue;
        if (question.number == 1 && !before.isEmpty() && mayInstruct(*before.last())) {
            TextQuestion &last = *before.last();
            const bool countsOn =
                before.size() > 1 && last.number == before[before.size() - 2]->number.value_or(-1) + 1;
            if (!countsOn && last.prompt.text.size() <= longestHeading && !last.prompt.text.endsWith(u'.')) {
                before.takeLast()->standing = Standing::Absorbed;
            } else if (before.size() <= mostInstructions && before.size() != lengthOfFirstSection(key)
                       && std::ranges::all_of(before,
                                              [](const TextQuestion *each) { return mayInstruct(*each); })) {
                for (TextQuestion *each : std::exchange(before, {}))
                    each->standing = Standing::StrayText;
            }
        }
        before.append(&question);
    }
}

void mergeRepeats(QList<TextQuestion> &questions)
{
    mergeDiscussions(questions);
    mergeCopies(questions);
}

} // namespace hotseat
