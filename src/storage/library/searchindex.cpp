#include "storage/library/searchindex.h"

#include "storage/library/rows.h"

#include <ranges>
#include <span>

namespace hotseat {

namespace {

QByteArray folded(QString text)
{
    return std::move(text).simplified().toCaseFolded().toUtf8();
}

QByteArray searchedTextOf(const Question &question)
{
    QString text;
    const auto add = [&text](const QString &part) {
        if (!part.isEmpty())
            text.append(part).append(u' ');
    };
    for (const Content &content : question.contents())
        add(content.plain());
    for (const Attachment &attachment : question.attachments())
        add(attachment.altText);
    if (isTyped(question.kind))
        add(question.answerText().plain());
    return folded(std::move(text));
}

QByteArrayList wordsOf(const QString &words)
{
    return folded(words).split(' ');
}

bool holdsAll(const QByteArray &text, const QByteArrayList &words)
{
    return std::ranges::all_of(words, [&text](const QByteArray &word) { return text.contains(word); });
}

} // namespace

bool mentions(const Question &question, const QString &words)
{
    return words.isEmpty()
           || holdsAll(searchedTextOf(question) + ' ' + folded(question.category), wordsOf(words));
}

Result<SearchIndex> SearchIndex::read(Library &library, BankKey bank, const Progress &progress)
{
    SearchIndex index;
    QHash<QByteArray, qsizetype> places;
    const auto add = [&](QuestionRecord &&record, qsizetype) {
        index.m_lastKey = std::max(index.m_lastKey, record.key);
        const QByteArray text = searchedTextOf(record.question);
        for (const auto letters : std::views::split(text, ' ')) {
            const QByteArrayView word(letters.data(), std::ssize(letters));
            auto place = places.constFind(QByteArray::fromRawData(word.data(), word.size()));
            if (place == places.cend()) {
                place = places.insert(word.toByteArray(), index.m_holders.size());
                index.m_holders.append(Word{index.m_words.append(word).append(' ').size()});
            }
            index.m_holders[*place].holders.append(static_cast<quint32>(record.key));
        }
    };
    if (const MaybeError error = rows::forEachQuestion(library.database(), bank, progress, add))
        return *error;
    return index;
}

MaybeError SearchIndex::refresh(Library &library, QuestionKey key)
{
    const Result<Question> question = library.question(key);
    if (!question)
        return question.error();
    m_changed[key] = searchedTextOf(*question);
    m_lastKey = std::max(m_lastKey, key);
    return std::nullopt;
}

QBitArray SearchIndex::holdersOf(QByteArrayView part) const
{
    QByteArray bits(m_lastKey / 8 + 1, 0);
    const std::span bytes(reinterpret_cast<uchar *>(bits.data()), bits.size());
    const std::string_view words(m_words.constData(), m_words.size());
    auto word = m_holders.cbegin();
    for (size_t at = words.find(part.data(), 0, part.size()); at < words.size();
         at = words.find(part.data(), word->end, part.size())) {
        word = std::ranges::upper_bound(word, m_holders.cend(), qsizetype(at), {}, &Word::end);
        for (const quint32 key : word->holders)
            bytes[key / 8] |= 1U << key % 8;
    }
    return QBitArray::fromBits(bits.constData(), m_lastKey + 1);
}

QBitArray SearchIndex::find(const QString &words) const
{
    const QByteArrayList wanted = wordsOf(words);
    QBitArray found(m_lastKey + 1, true);
    for (const QByteArray &part : wanted)
        found &= holdersOf(part);
    for (const auto &[key, text] : m_changed.asKeyValueRange())
        found.setBit(key, holdsAll(text, wanted));
    return found;
}

} // namespace hotseat
