#include "lookup/wikiapi.h"

#include "lookup/reasons.h"
#include "lookup/wikitext.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace hotseat::lookup {

namespace {

constexpr int longestSearch = 300;
constexpr int mostPages = WikiRequest::mostPages;
constexpr int longestIntroduction = 150'000;
constexpr int longestLabel = 255;

QString searchText(const QStringList &words)
{
    QString text = plainWords(words.join(u' '));
    if (text.size() > longestSearch) {
        const qsizetype space = text.lastIndexOf(u' ', longestSearch);
        text.truncate(space > 0 ? space : longestSearch);
    }
    return text;
}

QString encoded(const QString &value)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(value));
}

/// Web servers refuse addresses of more than about 8,000 characters, and a letter can take nine.
QString encodedTitles(const QStringList &titles)
{
    constexpr int longestList = 6000;
    QStringList kept = titles.mid(0, mostPages);
    while (encoded(kept.join(u'|')).size() > longestList)
        kept.removeLast();
    return encoded(kept.join(u'|'));
}

QString label(const QJsonValue &value)
{
    return value.toString().left(longestLabel).simplified();
}

/// Empty unless the link is safe to open. A wiki may leave out the scheme.
QUrl webLink(const QJsonValue &value, const QUrl &apiUrl)
{
    const QUrl link(value.toString());
    const QUrl resolved = apiUrl.adjusted(QUrl::RemoveUserInfo).resolved(link);
    return !link.isEmpty() && isWebUrl(resolved) ? resolved : QUrl();
}

Article readArticle(const QJsonObject &page, const QJsonArray &redirects, const QUrl &apiUrl)
{
    constexpr int longestSnippet = 4000;
    const QJsonValue source = page["revisions"_L1][0]["slots"_L1]["main"_L1]["content"_L1];
    Article article{.title = label(page["title"_L1]),
                    .url = webLink(page["fullurl"_L1], apiUrl),
                    .introduction = page["extract"_L1].toString().left(longestIntroduction),
                    .wikitext = source.toString(),
                    .pageBytes = page["length"_L1].toInt()};
    if (article.url.isEmpty())
        article.url = webLink(u"index.php?title=%1"_s.arg(encoded(article.title)), apiUrl);
    if (const QString snippet = page["snippet"_L1].toString(); !snippet.isEmpty())
        article.snippets.append(snippetToPlain(snippet.left(longestSnippet)));
    for (const auto &value : redirects) {
        const QJsonObject redirect = value.toObject();
        // A redirect to a section names only a part of the article.
        if (label(redirect["to"_L1]) == article.title && !redirect.contains("tofragment"_L1)
            && article.aliases.size() < mostPages)
            article.aliases.append(label(redirect["from"_L1]));
    }
    return article;
}

WikiSite readSite(const QJsonObject &query, const QUrl &apiUrl)
{
    if (apiUrl.host().endsWith(".wikipedia.org"_L1))
        return {u"Wikipedia"_s, u"CC BY-SA 4.0"_s,
                QUrl(u"https://creativecommons.org/licenses/by-sa/4.0/"_s)};
    const QString name = label(query["general"_L1]["sitename"_L1]);
    const QJsonValue rights = query["rightsinfo"_L1];
    return {name.isEmpty() ? apiUrl.host() : name, label(rights["text"_L1]),
            webLink(rights["url"_L1], apiUrl)};
}

} // namespace

QString plainWords(const QString &text)
{
    // Marks stay with their letters: Hindi and Thai write vowels with them.
    static const QRegularExpression other(uR"([^\p{L}\p{M}\p{N}]+)"_s);
    return text.toLower().replace(other, u" "_s).trimmed();
}

QUrl requestUrl(const QUrl &apiUrl, const WikiRequest &request)
{
    const QString introductions = u"&prop=info%7Cextracts&explaintext=1&exintro=1&exlimit=20"_s;
    const QString titles = u"&redirects=1&converttitles=1&titles="_s + encodedTitles(request.subjects);
    QString query =
        u"action=query&format=json&formatversion=2&meta=siteinfo&siprop=general%7Crightsinfo&inprop=url"_s;
    switch (request.kind) {
    case WikiRequest::Kind::Introductions:
        query += introductions + titles;
        break;
    case WikiRequest::Kind::Search:
    case WikiRequest::Kind::WideSearch:
        query += introductions + u"&generator=search&gsrwhat=text&gsrprop=snippet"_s
                 + u"&gsrqdprofile=perfield_builder_relaxed&gsrlimit="_s
                 + QString::number(request.pageLimit()) + u"&gsrsearch="_s
                 + encoded(searchText(request.subjects));
        break;
    case WikiRequest::Kind::Sources:
        // Whole extracts come one to a request; sources come many, and need no extension.
        query += u"&prop=info%7Crevisions&rvprop=content&rvslots=main"_s + titles;
        break;
    }
    QUrl url = apiUrl.adjusted(QUrl::RemoveFragment);
    url.setQuery(apiUrl.hasQuery() ? apiUrl.query(QUrl::FullyEncoded) + u'&' + query : query);
    return url;
}

Result<WikiReply> parseReply(const QByteArray &body, const QUrl &apiUrl, const WikiRequest &request)
{
    const QJsonObject root = QJsonDocument::fromJson(body).object();
    if (root.contains("error"_L1)) {
        const QString code = root["error"_L1]["code"_L1].toString();
        const bool isBusy = code == "maxlag"_L1 || code == "ratelimited"_L1 || code.contains("too-busy"_L1);
        return Error{describe(isBusy ? Reason::Busy : Reason::WikiError)};
    }
    // A search without hits may have no "query".
    if (!root.contains("query"_L1) && !root.contains("batchcomplete"_L1))
        return Error{describe(Reason::Unreadable)};

    const QJsonObject query = root["query"_L1].toObject();
    QList<QJsonObject> pages;
    for (const auto &value : query["pages"_L1].toArray()) {
        const QJsonObject page = value.toObject();
        if (page["title"_L1].isString() && !page.contains("missing"_L1) && !page.contains("invalid"_L1))
            pages.append(page);
    }
    std::ranges::stable_sort(pages, {}, [](const QJsonObject &page) { return page["index"_L1].toInt(); });

    const QString warnings = root["warnings"_L1]["main"_L1]["warnings"_L1].toString();
    WikiReply reply{.site = readSite(query, apiUrl),
                    .knowsRelaxedSearch = !warnings.contains("qdprofile"_L1),
                    .request = request};
    // A title in another variant of the script leads to its page as a redirect does.
    QJsonArray redirects = query["redirects"_L1].toArray();
    for (const auto &converted : query["converted"_L1].toArray())
        redirects.append(converted);
    for (const QJsonObject &page : pages.mid(0, mostPages))
        reply.articles.append(readArticle(page, redirects, apiUrl));
    return reply;
}

} // namespace hotseat::lookup
