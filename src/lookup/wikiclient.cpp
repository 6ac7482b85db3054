#include "lookup/wikiclient.h"

#include "lookup/reasons.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace hotseat::lookup {

namespace {

constexpr qint64 largestReplyBytes = 2'000'000;
constexpr qsizetype cacheBytes = 16'000'000;
constexpr qint64 cacheSeconds = 30 * 60;
constexpr qint64 defaultQuietSeconds = 60;
constexpr qint64 longestQuietSeconds = 24 * 60 * 60;
constexpr int tooManyRequests = 429;
constexpr int serviceUnavailable = 503;

QByteArray userAgent(const QString &contact)
{
    constexpr int longestContact = 200;
    // A line break would start another header, and a bracket would end the comment.
    const QByteArray safeContact =
        QUrl::toPercentEncoding(contact.simplified().left(longestContact), " :/@?=&#+;,%");
    const QByteArray comment = safeContact.isEmpty() ? "quiz game; no contact set"_ba : safeContact;
    return "HotSeat/" HOTSEAT_VERSION " (" + comment + ") Qt/" + qVersion();
}

int httpStatus(const QNetworkReply &reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

std::optional<Reason> failureOf(const QNetworkReply &reply)
{
    const int status = httpStatus(reply);
    if (status == tooManyRequests || status == serviceUnavailable)
        return Reason::Busy;
    if (status == 401 || status == 403 || status == 407)
        return Reason::Refused;
    if (status >= 400)
        return Reason::WikiError;
    if (status >= 300)
        return Reason::Redirected;
    if (reply.error() == QNetworkReply::NoError)
        return {};
    if (reply.error() == QNetworkReply::SslHandshakeFailedError)
        return Reason::NoSecureConnection;
    return status == 0 ? Reason::NoConnection : Reason::Unreadable;
}

/// Retry-After is a number of seconds or a date.
std::optional<qint64> secondsToWait(const QByteArray &header, const QDateTime &now)
{
    bool isNumber = false;
    if (const qint64 seconds = header.toLongLong(&isNumber); isNumber)
        return seconds;
    const QString text = QString::fromLatin1(header).replace("GMT"_L1, "+0000"_L1);
    const QDateTime date = QDateTime::fromString(text, Qt::RFC2822Date);
    return date.isValid() ? std::optional(now.secsTo(date)) : std::nullopt;
}

} // namespace

WikiClient::WikiClient(const QString &contact, LookupEnvironment environment, QObject *parent)
    : QObject(parent)
    , m_contact(contact.trimmed().isEmpty() ? QString::fromUtf8(HOTSEAT_PROJECT_URL) : contact)
    , m_environment(std::move(environment))
    , m_cache(cacheBytes)
{
}

void WikiClient::fetch(const QUrl &apiUrl, const WikiRequest &request)
{
    const QUrl url = requestUrl(apiUrl, request);
    const QDateTime now = m_environment.now();
    if (const CachedReply *cached = m_cache.object(url);
        cached && cached->fetched.secsTo(now) < cacheSeconds) {
        replyLater(cached->reply);
        return;
    }
    if (now < m_quietUntil.value(apiUrl, now) || (m_contact.isEmpty() && !m_environment.budget->spend(now))) {
        replyLater(Error{describe(Reason::Busy)});
        return;
    }

    QNetworkRequest networkRequest(url);
    networkRequest.setRawHeader("User-Agent", userAgent(m_contact));
    // The user agreed to send the question to this address, and to no other.
    networkRequest.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                                QNetworkRequest::ManualRedirectPolicy);
    networkRequest.setAttribute(QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::Manual);
    networkRequest.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    QNetworkReply *reply = network().get(networkRequest);
    reply->setReadBufferSize(2 * largestReplyBytes);
    m_bodies.insert(reply, {});

    // The headers are noted at once, because the body of a refusal may never end.
    connect(reply, &QNetworkReply::metaDataChanged, this, [=, this] { noteRetryAfter(*reply, apiUrl); });
    connect(reply, &QNetworkReply::readyRead, this, [=, this] { receive(*reply, apiUrl, request); });
    connect(reply, &QNetworkReply::finished, this, [=, this] { finish(*reply, apiUrl, request); });
}

void WikiClient::abort()
{
    ++m_aborts;
    for (QNetworkReply *reply : m_bodies.keys())
        release(*reply);
}

std::optional<int> WikiClient::requestsLeft() const
{
    if (!m_contact.isEmpty())
        return {};
    return m_environment.budget->left(m_environment.now());
}

QNetworkAccessManager &WikiClient::network()
{
    if (!m_network)
        m_network =
            m_environment.makeNetwork ? m_environment.makeNetwork(this) : new QNetworkAccessManager(this);
    return *m_network;
}

void WikiClient::replyLater(const Result<WikiReply> &reply)
{
    const auto deliver = [this, reply, aborts = m_aborts] {
        if (aborts == m_aborts)
            Q_EMIT replied(reply);
    };
    QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
}

/// The size is counted after decompression, so a small reply cannot unpack into a huge one.
void WikiClient::receive(QNetworkReply &reply, const QUrl &apiUrl, const WikiRequest &request)
{
    QByteArray &body = m_bodies[&reply];
    body += reply.read(largestReplyBytes + 1 - body.size());
    if (body.size() > largestReplyBytes || httpStatus(reply) >= 300)
        finish(reply, apiUrl, request);
}

void WikiClient::finish(QNetworkReply &reply, const QUrl &apiUrl, const WikiRequest &request)
{
    const QByteArray body = m_bodies.value(&reply);
    const QUrl url = reply.request().url();
    const std::optional<Reason> failure =
        body.size() > largestReplyBytes ? Reason::Unreadable : failureOf(reply);
    release(reply);
    if (failure) {
        replyLater(Error{describe(*failure)});
        return;
    }
    const Result<WikiReply> parsed = parseReply(body, apiUrl, request);
    if (parsed)
        m_cache.insert(url, new CachedReply{*parsed, m_environment.now()}, body.size());
    replyLater(parsed);
}

void WikiClient::release(QNetworkReply &reply)
{
    m_bodies.remove(&reply);
    reply.disconnect(this);
    // Aborting from inside one of the reply's own signals is not safe in every version of Qt.
    QMetaObject::invokeMethod(&reply, &QNetworkReply::abort, Qt::QueuedConnection);
    reply.deleteLater();
}

void WikiClient::noteRetryAfter(const QNetworkReply &reply, const QUrl &apiUrl)
{
    const QDateTime now = m_environment.now();
    const qint64 unstated = httpStatus(reply) == tooManyRequests ? defaultQuietSeconds : 0;
    const qint64 seconds = secondsToWait(reply.rawHeader("Retry-After"), now).value_or(unstated);
    if (seconds > 0) {
        const QDateTime until = now.addSecs(std::min(seconds, longestQuietSeconds));
        m_quietUntil.insert(apiUrl, std::max(until, m_quietUntil.value(apiUrl, now)));
    }
}

} // namespace hotseat::lookup
