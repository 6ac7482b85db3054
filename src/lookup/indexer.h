#pragma once

#include "lookup/article.h"
#include "lookup/language.h"

namespace hotseat::lookup {

/// Splits articles into passages and words. It keeps its work, because an article arrives in several parts.
class Indexer
{
public:
    explicit Indexer(const QString &languageCode);

    const Language &language() const { return m_language; }
    IndexedArticle index(const Article &article);

private:
    QList<Passage> passagesOf(const Article &article);

    Language m_language;
    QHash<QString, QList<Passage>> m_byWikitext;
    QHash<QString, QList<Passage>> m_byIntroduction;
};

} // namespace hotseat::lookup
