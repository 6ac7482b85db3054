#include "lookup/searchterms.h"

#include "lookup/splitter.h"
#include "lookup/wikiapi.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace hotseat::lookup {

namespace {

/// The words of a text, with each run of a script without spaces left whole for the wiki to divide.
QList<Word> wholeWords(const QString &text, const Language &language)
{
    QList<Word> words;
    for (const Word &word : splitWords(text, language)) {
        const bool continuesRun = !words.isEmpty() && word.isUnspaced && words.last().isUnspaced
                                  && word.start <= words.last().end && word.isFiller == words.last().isFiller;
        if (continuesRun)
            words.last().end = word.end;
        else
            words.append(word);
    }
    return words;
}

bool isKeyword(const Word &word)
{
    return !word.isFiller && !word.isNegation;
}

/// Without the characters that would separate titles, or name a section, a namespace or another wiki.
QString asTitle(QStringView text)
{
    constexpr int longestTitle = 80;
    static const QRegularExpression other(uR"([^\p{L}\p{M}\p{N}'.-]+)"_s);
    QString title = text.toString().replace(u'’', u'\'').replace(other, u" "_s).trimmed();
    if (title.size() > longestTitle || std::ranges::none_of(title, [](QChar c) { return c.isLetter(); }))
        return {};
    title.front() = title.front().toUpper();
    return title;
}

/// "Saturn" for "Saturn's", and for "Saturns" as a hasty question has it; "Tiger" for "Tigers".
QString withoutFinalS(QString text)
{
    static const QRegularExpression ending(u"(?<=\\p{L}{3})(['’]s|(?<!s)s)$"_s);
    return text.remove(ending);
}

/// Runs of capitalised words, alone and as joined by small words: "Statue", "Zeus", "Statue of Zeus".
QStringList names(const QString &text, const QList<Word> &words)
{
    const auto follows = [&](int index) { return words[index].start - words[index - 1].end == 1; };
    QStringList found;
    for (int first = 0; first < words.size(); ++first) {
        const auto isName = [&](int index) { return words[index].isCapitalised && isKeyword(words[index]); };
        if (!isName(first) || (first > 1 && isName(first - 1) && follows(first)))
            continue;
        int smallWords = 0;
        for (int last = first; last < words.size() && (last == first || follows(last)); ++last) {
            if (!isName(last)) {
                if (!words[last].isFiller || ++smallWords > 2)
                    break;
            } else if (last + 1 == words.size() || !isName(last + 1) || !follows(last + 1)) {
                found.append(text.sliced(words[first].start, words[last].end - words[first].start));
            }
        }
    }
    return found;
}

} // namespace

QList<SearchWord> searchWords(const QString &prompt, const Language &language)
{
    QList<SearchWord> found;
    for (const Word &word : wholeWords(prompt, language)) {
        QString text = word.in(prompt).toString();
        if (text.endsWith("'s"_L1) || text.endsWith(u"’s"))
            text.chop(2);
        text = plainWords(text);
        const bool isNew = std::ranges::find(found, text, &SearchWord::text) == found.end();
        if (isKeyword(word) && isNew && !text.isEmpty())
            found.append({text, word.stem, word.isCapitalised && word.start > 0,
                          language.isCommon(text) || text.size() < 2});
    }
    std::ranges::stable_sort(found, std::greater(), [](const SearchWord &word) {
        return std::tuple(!word.isCommon, word.isName, word.text.size());
    });
    return found;
}

QStringList likelyTitles(const LookupQuery &query, const Language &language)
{
    QStringList titles;
    const auto add = [&](const QString &text) {
        titles.append(asTitle(text));
        if (language.isEnglish())
            titles.append(asTitle(withoutFinalS(text)));
    };
    for (const QString &option : query.options) {
        titles.append(asTitle(option));
        const QList<Word> words = splitWords(option, language);
        if (const auto first = std::ranges::find_if(words, isKeyword); first != words.end())
            add(option.sliced(first->start));
    }
    const QList<Word> words = wholeWords(query.prompt, language);
    for (const QString &name : names(query.prompt, words))
        add(name);
    for (const SearchWord &word : searchWords(query.prompt, language))
        titles.append(asTitle(language.isEnglish() ? withoutFinalS(word.text) : word.text));
    for (int second = 1; second < words.size(); ++second) {
        const Word &first = words[second - 1];
        if (isKeyword(first) && isKeyword(words[second]))
            titles.append(asTitle(query.prompt.sliced(first.start, words[second].end - first.start)));
    }
    // "Atlantic" is "Atlantic Ocean" when the question asks which ocean, and "Agra, India" is two titles.
    const auto kind = std::ranges::find_if(words, isKeyword);
    for (const QString &option : query.options) {
        if (kind != words.end() && !option.contains(u' ')) {
            titles.append(asTitle(option + u' ' + kind->in(query.prompt).toString().toLower()));
            titles.append(asTitle(option + u' ' + asTitle(kind->in(query.prompt))));
        }
        for (const QString &name : names(option, wholeWords(option, language)))
            titles.append(asTitle(name));
    }
    // Wikipedia writes "Ming dynasty" where a quiz writes "Ming Dynasty".
    for (const QString &option : query.options)
        titles.append(asTitle(option.toLower()));
    titles.removeAll(QString());
    titles.removeDuplicates();
    return titles;
}

} // namespace hotseat::lookup
