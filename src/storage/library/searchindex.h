#pragma once

#include "storage/library/library.h"

#include <QBitArray>

namespace hotseat {

/// Which questions of one bank have which words, in memory. A search scans only the different words, which
/// are far fewer than the questions. A copy is cheap, and can be handed to another thread.
class SearchIndex
{
public:
    static Result<SearchIndex> read(Library &library, BankKey bank, const Progress &progress = {});

    /// Takes in a question that is new or has changed.
    MaybeError refresh(Library &library, QuestionKey key);
    /// A bit for each key, set where the question holds all of these words or parts of words, in any case.
    /// May include some that were removed since.
    QBitArray find(const QString &words) const;

private:
    struct Word {
        qsizetype end = 0; ///< In m_words.
        QList<quint32> holders;
    };

    QBitArray holdersOf(QByteArrayView part) const;

    QByteArray m_words; ///< Each different one once, with a space after it.
    QList<Word> m_holders;
    QHash<QuestionKey, QByteArray> m_changed; ///< Texts that count in place of what was read.
    QuestionKey m_lastKey = 0;
};

/// The same search for one question, where its category counts too.
bool mentions(const Question &question, const QString &words);

} // namespace hotseat
