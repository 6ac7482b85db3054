#include "lookup/indexer.h"

#include "lookup/splitter.h"
#include "lookup/wikitext.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace hotseat::lookup {

namespace {

// The work on a passage grows with the square of its length, and a reply could be one endless line.
constexpr int longestPassage = 3000;

QList<Passage> paragraphs(const QString &text, const Language &language)
{
    QList<Passage> passages;
    for (const QString &line : text.split(u'\n', Qt::SkipEmptyParts)) {
        const QString paragraph = line.simplified();
        if (paragraph.startsWith("=="_L1))
            continue;
        for (QStringView rest = paragraph; !rest.isEmpty();) {
            QStringView piece = rest.left(longestPassage);
            if (const qsizetype stop = piece.lastIndexOf(". "_L1); piece.size() < rest.size() && stop > 0)
                piece.truncate(stop + 2);
            Passage &passage = passages.emplace_back(Passage{.text = piece.trimmed().toString()});
            passage.words = splitWords(passage.text, language);
            passage.quantities = readQuantities(passage.text, passage.words);
            rest = rest.sliced(piece.size());
        }
    }
    return passages;
}

/// A row that is too long for one passage is a table used for layout, and its cells are prose.
QList<Passage> rowPassages(const Row &row, const Language &language)
{
    Passage passage{.shape = Passage::Shape::Row};
    QList<std::pair<qsizetype, qsizetype>> bounds; // Where each cell's value starts and ends.
    for (const Cell &cell : row) {
        if (!passage.text.isEmpty())
            passage.text += "; "_L1;
        if (!cell.label.isEmpty())
            passage.text += cell.label + ": "_L1;
        bounds.append({passage.text.size(), passage.text.size() + cell.value.size()});
        passage.text += cell.value;
    }
    if (passage.text.size() > longestPassage)
        return paragraphs(passage.text, language);
    passage.words = splitWords(passage.text, language);
    for (int cell = 0; Word & word : passage.words) {
        while (word.start >= bounds[cell].second && cell + 1 < bounds.size())
            ++cell;
        word.sentence = cell;
        word.isLabel = word.start < bounds[cell].first;
    }
    passage.quantities = readQuantities(passage.text, passage.words);
    return {passage};
}

QList<Passage> wikitextPassages(const QString &wikitext, const Language &language)
{
    QList<Passage> passages;
    QString heading;
    QList<Word> headingWords;
    for (const Statement &statement : readWikitext(wikitext)) {
        if (statement.heading != heading) {
            heading = statement.heading;
            headingWords = splitWords(heading, language);
        }
        for (Passage &passage : statement.row.isEmpty() ? paragraphs(statement.prose, language)
                                                        : rowPassages(statement.row, language)) {
            passage.heading = headingWords;
            passages.append(std::move(passage));
        }
    }
    return passages;
}

bool repeats(const QList<Passage> &passages, const QString &fragment)
{
    // A snippet may begin and end in the middle of a word.
    const QStringView middle = QStringView(fragment).mid(fragment.size() / 4, fragment.size() / 2);
    return std::ranges::any_of(passages,
                               [middle](const Passage &known) { return known.text.contains(middle); });
}

} // namespace

Indexer::Indexer(const QString &languageCode)
    : m_language(languageCode)
{
}

QList<Passage> Indexer::passagesOf(const Article &article)
{
    const bool isWhole = !article.wikitext.isEmpty();
    QList<Passage> &passages =
        isWhole ? m_byWikitext[article.wikitext] : m_byIntroduction[article.introduction];
    if (passages.isEmpty())
        passages = isWhole ? wikitextPassages(article.wikitext, m_language)
                           : paragraphs(article.introduction, m_language);
    return passages;
}

IndexedArticle Indexer::index(const Article &article)
{
    IndexedArticle indexed{.source = article, .passages = passagesOf(article)};
    // "Mercury (planet)" is about Mercury, and also about a planet.
    indexed.names.append(splitWords(article.title, m_language));
    if (const qsizetype bracket = article.title.indexOf(" ("_L1); bracket > 0)
        indexed.names.append(splitWords(article.title.first(bracket), m_language));
    for (const QString &alias : article.aliases)
        indexed.names.append(splitWords(alias, m_language));

    if (!article.wikitext.isEmpty())
        return indexed;
    for (const QString &line : article.snippets.join(u'\n').split(u'\n')) {
        if (repeats(indexed.passages, line.simplified()))
            continue;
        for (Passage &fragment : paragraphs(line, m_language)) {
            fragment.shape = Passage::Shape::Fragment;
            indexed.passages.append(std::move(fragment));
        }
    }
    return indexed;
}

} // namespace hotseat::lookup
