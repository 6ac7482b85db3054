#include "formats/text/keymatching.h"

#include "formats/text/keyentries.h"
#include "formats/vocabulary.h"

#include <QHash>

#include <span>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

struct KeyMatching {
    Q_DECLARE_TR_FUNCTIONS(KeyMatching)
};

using Entries = std::span<const KeyEntry>;

bool mayAnswer(const GivenAnswer &entry, const TextQuestion &question)
{
    const QString &text = entry.answer.text;
    const bool hasTruths = question.options.size() == 2 && truthOf(question.options[0].body().text);
    if (truthOf(text))
        return question.options.isEmpty() || hasTruths;
    return (isKeyAnswer(text) || labelAt(text)) == !question.options.isEmpty();
}

class KeyMatcher
{
public:
    explicit KeyMatcher(QList<TextQuestion> &questions)
        : m_questions(questions)
        , m_count(questions.size())
    {
    }

    /// For entries with no question between them. A key that comes first is for all that follows.
    void apply(Entries entries)
    {
        // Questions without numbers count from where their key does.
        if (const std::optional<int> first = entries.front().given.number; first && m_awaited > 0)
            m_lastNumber = *first - 1;
        awaitUpTo(entries.front().itemsBefore);
        if (m_waiting.isEmpty())
            awaitUpTo(m_count);
        QHash<int, qsizetype> toCome;
        for (const KeyEntry &entry : entries)
            ++toCome[entry.given.number.value_or(-1)];
        const QList<qsizetype> inOrder = std::exchange(m_sinceKey, {});
        qsizetype next = 0;
        for (const KeyEntry &entry : entries) {
            if (entry.given.number)
                give(entry, takeQuestionFor(entry.given, toCome[*entry.given.number]--));
            else
                give(entry, toCome[-1] == inOrder.size() ? inOrder[next++] : -1);
        }
    }

private:
    void awaitUpTo(qsizetype end)
    {
        for (; m_awaited < end; ++m_awaited) {
            const TextQuestion &question = m_questions[m_awaited];
            if (!question.isQuestion())
                continue;
            m_lastNumber = question.number.value_or(m_lastNumber + 1);
            m_waiting[m_lastNumber].append(m_awaited);
            m_sinceKey.append(m_awaited);
        }
    }

    /// Where sections count from 1 again, so does the key, but it may leave some of them out.
    qsizetype takeQuestionFor(const GivenAnswer &entry, qsizetype entriesOfNumber)
    {
        constexpr qsizetype mostSections = 50;
        QList<qsizetype> &waiting = m_waiting[*entry.number];
        if (waiting.size() > entriesOfNumber && waiting.size() < mostSections) {
            QList<qsizetype> fitting = waiting;
            fitting.removeIf([&](qsizetype each) {
                return m_questions[each].answer || !mayAnswer(entry, m_questions[each]);
            });
            if (!fitting.isEmpty()) {
                const qsizetype chosen = fitting[std::max<qsizetype>(0, fitting.size() - entriesOfNumber)];
                if (fitting.size() > entriesOfNumber)
                    m_questions[chosen].doubts.append(
                        KeyMatching::tr("question %1 has the number of an earlier one, and the key has one "
                                        "answer for both. Check it."));
                // A section that the key has passed over waits no longer.
                waiting.removeIf([&](qsizetype each) {
                    return each == chosen || (each < chosen && fitting.contains(each));
                });
                return chosen;
            }
        }
        return waiting.isEmpty() ? -1 : waiting.takeFirst();
    }

    void give(const KeyEntry &entry, qsizetype item)
    {
        const auto &[number, answer, explanation] = entry.given;
        if (item < 0) {
            const QString text = (number ? u"%1. "_s.arg(*number) : QString()) + answer.plain();
            m_questions.append({.place = entry.place,
                                .prompt = StyledText::of(text),
                                .standing = TextQuestion::Standing::StrayText});
            return;
        }
        TextQuestion &question = m_questions[item];
        // Some keys have the prompt again before its answer.
        const QString &prompt = question.prompt.text;
        const bool repeatsPrompt =
            prompt.size() > 8 && answer.text.size() > prompt.size() && answer.text.startsWith(prompt);
        question.answer =
            question.answer.value_or(repeatsPrompt ? answer.mid(prompt.size()).trimmed() : answer);
        if (question.explanation.text.isEmpty())
            question.explanation = explanation;
    }

    QList<TextQuestion> &m_questions;
    qsizetype m_count;
    QHash<int, QList<qsizetype>> m_waiting; ///< Questions by number.
    QList<qsizetype> m_sinceKey;
    qsizetype m_awaited = 0;
    int m_lastNumber = 0;
};

} // namespace

void applyKey(const QList<KeyEntry> &key, QList<TextQuestion> &questions)
{
    KeyMatcher matcher(questions);
    for (qsizetype at = 0; at < key.size();) {
        const qsizetype start = at++;
        while (at < key.size()
               && std::none_of(questions.begin() + key[at - 1].itemsBefore,
                               questions.begin() + key[at].itemsBefore,
                               std::mem_fn(&TextQuestion::isQuestion)))
            ++at;
        matcher.apply({key.constData() + start, static_cast<size_t>(at - start)});
    }
}

} // namespace hotseat
