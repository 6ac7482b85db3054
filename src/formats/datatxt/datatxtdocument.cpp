#include "formats/datatxt/datatxtdocument.h"

#include "formats/datatxt/datatxt.h"
#include "formats/encoding.h"
#include "formats/plaintext.h"
#include "formats/typedmaths.h"

#include <map>

namespace hotseat {

namespace {

/// A question of the original file.
struct Entry {
    Question question;
    QStringView text;
    QStringView gap; ///< Up to the next question: line ends, and any text that the reader could not use.
    QString orphans; ///< Such text from the removed questions that followed.
    bool isKept = false;
};

/// Pictures and emphasis are not in the file, so they do not count.
bool readsTheSame(const Question &one, const Question &other)
{
    const auto isSame = [](const Content &read, const Content &kept) {
        // A bank that was imported before maths was known has its LaTeX as plain text.
        return withMathsTyped(read) == withMathsTyped(kept) || read == withMathsFound(kept);
    };
    return isSame(one.prompt, other.prompt) && one.answer == other.answer
           && std::ranges::equal(one.options, other.options, isSame, &Option::text, &Option::text);
}

QStringView withoutTrailingSpace(QStringView text)
{
    return isBlank(text) ? QStringView() : QStringView(text.begin(), text.trimmed().end());
}

/// For each question, its entry or null. Numbers may repeat or be missing, so unchanged ones choose first.
QList<Entry *> match(const QList<Question> &questions, QList<Entry> &entries)
{
    using Key = std::pair<std::optional<int>, QString>;
    QList<Entry *> matches(questions.size());
    const auto pairBy = [&](auto keyOf) {
        std::multimap<Key, Entry *> free;
        for (Entry &entry : entries) {
            if (!entry.isKept)
                free.emplace(keyOf(entry.question), &entry);
        }
        for (qsizetype index = 0; index < questions.size(); ++index) {
            const Key key = keyOf(questions[index]);
            const auto found = free.lower_bound(key);
            if (matches[index] || found == free.end() || found->first != key)
                continue;
            matches[index] = found->second;
            found->second->isKept = true;
            free.erase(found);
        }
    };
    pairBy([](const Question &question) {
        return Key(question.number,
                   question.prompt.plain() + u'\n' + plainTexts(question.options).join(u'\n'));
    });
    pairBy([](const Question &question) { return Key(question.number, {}); });
    return matches;
}

} // namespace

Result<QByteArray> rewriteDataTxt(const QByteArray &original, const QString &encoding,
                                  const QList<Question> &questions)
{
    const DecodedText decoded = decodeText(original, encoding);
    if (decoded.failure)
        return Error{decoded.failure->message};
    const QStringView text = decoded.text;
    BankBuilder builder;
    const auto [spans, style] = parseDataTxt(text, builder);
    const ReadResult before = builder.take();
    if (before.failure)
        return Error{before.failure->message};

    const QString blankLine = style.lineEnd + style.lineEnd;
    QList<Entry> entries;
    for (qsizetype index = 0; index < spans.size(); ++index) {
        const auto [start, end] = spans[index];
        const qsizetype next = index + 1 < spans.size() ? spans[index + 1].start : end;
        entries.append(
            {before.bank.questions[index], text.sliced(start, end - start), text.sliced(end, next - end)});
    }
    QString result = (spans.isEmpty() ? text : text.first(spans.first().start)).toString();
    if (spans.isEmpty() && !result.isEmpty() && !result.endsWith(u'\n'))
        result += blankLine;

    QList<Question> sorted = sortedByLevel(questions);
    const QList<Entry *> matches = match(sorted, entries);
    Entry *lastKept = nullptr;
    for (Entry &entry : entries) {
        if (entry.isKept)
            lastKept = &entry;
        else if (lastKept)
            lastKept->orphans += withoutTrailingSpace(entry.gap);
        else if (!isBlank(entry.gap))
            result += entry.gap.trimmed().toString() + blankLine;
    }

    // The number of a removed question is not given to a new one.
    int lastNumber = std::max(highestNumber(questions), highestNumber(before.bank.questions));
    for (qsizetype index = 0; index < sorted.size(); ++index) {
        Question &question = sorted[index];
        const Entry entry = matches[index] ? *matches[index] : Entry();
        if (entry.isKept && readsTheSame(entry.question, question)) {
            result += entry.text;
        } else {
            if (!question.number)
                question.number = ++lastNumber;
            result += dataTxtEntry(question, style);
        }
        const QStringView strayText = withoutTrailingSpace(entry.gap);
        result += strayText.toString() + entry.orphans;
        if (index + 1 < sorted.size())
            result += entry.gap.isEmpty() ? QStringView(blankLine) : entry.gap.sliced(strayText.size());
    }
    result += spans.isEmpty() ? QStringView(style.lineEnd) : text.sliced(spans.last().end);

    if (result == text || (spans.isEmpty() && questions.isEmpty()))
        return original;
    return encodeLike(decoded, result);
}

} // namespace hotseat
