#pragma once

#include "lookup/words.h"

#include <QHash>
#include <QSet>
#include <QStringList>

#include <memory>

struct sb_stemmer;

namespace hotseat::lookup {

/// Lower case without accents, so that "Brasília" and "BRASILIA" compare equal.
QString folded(QStringView word);

/// The little that scoring knows about a language. An unknown one has no word lists, and still works.
/// It is for one thread.
class Language
{
public:
    explicit Language(const QString &code);

    bool isEnglish() const { return m_isEnglish; }
    /// True for a word that most articles have, such as "world": it counts, but finds nothing by itself.
    bool isCommon(const QString &word) const { return m_commonStems.contains(stem(word)); }
    /// All that is known of a word apart from its place. The reference lasts until the next call.
    const Word &wordFor(const QString &letters) const;
    QString monthName(int month) const { return m_monthNames[month - 1]; }

private:
    QString stem(const QString &word) const;
    QString withoutEnding(const QString &word) const;

    bool m_isEnglish;
    std::unique_ptr<sb_stemmer, void (*)(sb_stemmer *)> m_stemmer; ///< Null when Snowball has none.
    QSet<QString> m_fillers;
    QSet<QString> m_negations;
    QSet<QString> m_commonStems;
    QHash<QString, QString> m_equivalents; ///< Stems of number words and irregular forms.
    QStringList m_monthNames;
    mutable QHash<QString, Word> m_words; ///< Those seen so far.
};

} // namespace hotseat::lookup
