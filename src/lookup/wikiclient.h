#pragma once

#include "lookup/environment.h"
#include "lookup/wikiapi.h"

#include <QCache>
#include <QObject>

class QNetworkReply;

namespace hotseat::lookup {

/// Fetches replies from MediaWiki politely: it says who it is, remembers replies, and waits when told to.
class WikiClient : public QObject
{
    Q_OBJECT

public:
    /// Without a contact, it names the project's address if the build has one.
    WikiClient(const QString &contact, LookupEnvironment environment, QObject *parent = nullptr);

    /// Leads to one replied(), which is never emitted from inside this call.
    void fetch(const QUrl &apiUrl, const WikiRequest &request);
    /// Drops every fetch that has not been replied to.
    void abort();
    /// How many more requests may be sent now; nothing when a contact lifts the limit.
    std::optional<int> requestsLeft() const;

Q_SIGNALS:
    void replied(const hotseat::Result<hotseat::lookup::WikiReply> &reply);

private:
    struct CachedReply {
        WikiReply reply;
        QDateTime fetched;
    };

    QNetworkAccessManager &network();
    void replyLater(const Result<WikiReply> &reply);
    void receive(QNetworkReply &reply, const QUrl &apiUrl, const WikiRequest &request);
    void finish(QNetworkReply &reply, const QUrl &apiUrl, const WikiRequest &request);
    void release(QNetworkReply &reply);
    void noteRetryAfter(const QNetworkReply &reply, const QUrl &apiUrl);

    QString m_contact;
    LookupEnvironment m_environment;
    QNetworkAccessManager *m_network = nullptr;
    QHash<QNetworkReply *, QByteArray> m_bodies; ///< What has arrived for each running request.
    int m_aborts = 0;
    QCache<QUrl, CachedReply> m_cache;
    QHash<QUrl, QDateTime> m_quietUntil; ///< By the address of the API.
};

} // namespace hotseat::lookup
