#include "controllers/phones/phoneserver.h"

#include "controllers/phones/localaddresses.h"
#include "controllers/phones/phonepage.h"

#include <QScopeGuard>

#include <atomic>
#include <mutex>

using namespace Qt::StringLiterals;

namespace hotseat {

/// The protocol behind a lock. A vote goes from the server's thread to the log's and back, however busy
/// the host's is.
class PhoneServer::Site : public WebSite, public ResponseSource, public std::enable_shared_from_this<Site>
{
public:
    Site(PhoneServer &owner, Clock clock)
        : m_clock(std::move(clock))
        , m_owner(&owner)
    {
    }

    /// Calls a function or member on the protocol, and passes on what came of it.
    template <typename Work, typename... Arguments>
    std::decay_t<std::invoke_result_t<const Work &, PhoneProtocol &, Arguments...>>
    with(const Work &work, Arguments &&...arguments)
    {
        const std::lock_guard lock(m_mutex);
        if (!m_protocol) {
            m_protocol.emplace([weak = weak_from_this()](const std::function<void(PhoneProtocol &)> &later) {
                if (const std::shared_ptr<Site> site = weak.lock())
                    site->with(later);
            });
        }
        const auto afterwards = qScopeGuard([this] { passOn(); });
        return std::invoke(work, *m_protocol, std::forward<Arguments>(arguments)...);
    }

    std::optional<WebFile> file(const QByteArray &path, const QString &peer) override
    {
        noteVisit(peer);
        if (page.contains(path))
            return page.value(path);
        const std::optional<WebFile> other = morePages ? morePages->file(path, peer) : std::nullopt;
        return other ? other : with(&PhoneProtocol::picture, path);
    }

    PostOutcome post(const WebPost &head) override
    {
        return morePages ? morePages->post(head) : PostRefusal::NotAllowed;
    }

    void received(SocketId socket, const QString &peer, const QByteArray &text) override
    {
        noteVisit(peer);
        with([&](PhoneProtocol &protocol) { protocol.receive(socket, peer, text, m_clock()); });
    }

    SocketMessage nextMessage(SocketId socket) override
    {
        return with(&PhoneProtocol::nextMessage, socket, m_clock());
    }
    void closed(SocketId socket) override { with(&PhoneProtocol::disconnect, socket); }
    void sendTo(ResponseSink *sink) override { with(&PhoneProtocol::sendTo, sink); }

    void show(const ControllerScene &scene) override
    {
        with([&](PhoneProtocol &protocol) {
            if (m_owner)
                protocol.show(scene, m_clock());
        });
    }

    void setRunning(WebServer *running)
    {
        const std::lock_guard lock(m_mutex);
        m_running = running;
    }

    void disown()
    {
        const std::lock_guard lock(m_mutex);
        m_owner = nullptr;
    }

    std::unique_ptr<WebServer> server;
    // These three change only while no server runs.
    WebPages *morePages = nullptr;
    QHash<QByteArray, WebFile> page;
    QStringList ownAddresses;
    std::atomic<bool> wasReached = false;

private:
    void passOn()
    {
        if (const QList<SocketId> sockets = m_protocol->takeSocketsToWake(); m_running && !sockets.isEmpty())
            m_running->wake(sockets);
        if (m_protocol->takeNews())
            postNews();
    }

    void postNews()
    {
        if (!m_owner || m_isNewsPosted.exchange(true))
            return;
        QMetaObject::invokeMethod(
            m_owner,
            [this] {
                m_isNewsPosted = false;
                Q_EMIT m_owner->changed();
            },
            Qt::QueuedConnection);
    }

    void noteVisit(const QString &peer)
    {
        if (!ownAddresses.contains(peer) && !wasReached.exchange(true))
            with([this](PhoneProtocol &) { postNews(); });
    }

    const Clock m_clock;
    std::mutex m_mutex;
    PhoneServer *m_owner;
    std::optional<PhoneProtocol> m_protocol; ///< Made on first use, when there is a shared pointer to this.
    WebServer *m_running = nullptr;
    std::atomic<bool> m_isNewsPosted = false;
};

PhoneServer::PhoneServer(Clock clock, WebPages *morePages)
    : m_site(std::make_shared<Site>(*this, std::move(clock)))
{
    m_site->morePages = morePages;
}

PhoneServer::~PhoneServer()
{
    stop();
    m_site->disown();
}

MaybeError PhoneServer::listen(const QString &address, quint16 port)
{
    stop();
    const std::optional<NumericAddress> numeric =
        hotseatNetwork()->parse(address == "localhost"_L1 ? u"127.0.0.1"_s : address);
    if (!numeric)
        return Error{tr("%1 is not a numeric address such as 192.168.1.20.").arg(address)};
    QStringList &own = m_site->ownAddresses;
    own.clear();
    if (!numeric->isLoopback) {
        for (const LocalAddress &local : localAddresses())
            own.append(local.address);
        own << u"127.0.0.1"_s << u"::1"_s << numeric->text;
    }
    m_site->page = phonePage(m_site->with(&PhoneProtocol::company));
    m_site->wasReached = false;
    m_site->server = std::make_unique<WebServer>(*m_site);
    m_site->setRunning(m_site->server.get());
    const Result<quint16> opened = m_site->server->listen(numeric->text, port);
    if (!opened) {
        stop();
        return opened.error();
    }
    m_address = address;
    m_port = *opened;
    m_host = numeric->isEveryAddress ? own.first() : numeric->text;
    return std::nullopt;
}

void PhoneServer::stop()
{
    m_site->setRunning(nullptr);
    m_site->server.reset();
    m_site->with(&PhoneProtocol::disconnectAll);
    m_address.clear();
    m_port = 0;
}

QString PhoneServer::pageUrl() const
{
    return isListening() ? u"http://%1/"_s.arg(shortUrl()) : QString();
}

QString PhoneServer::shortUrl() const
{
    if (!isListening())
        return {};
    return u"%1:%2"_s.arg(m_host.contains(u':') ? u'[' + m_host + u']' : m_host, QString::number(m_port));
}

QString PhoneServer::joinUrl() const
{
    return isListening() ? pageUrl() + u'#' + admission().linkKey : QString();
}

bool PhoneServer::wasReached() const
{
    return m_site->wasReached;
}

Admission PhoneServer::admission() const
{
    return m_site->with(&PhoneProtocol::admission);
}

Roster PhoneServer::roster() const
{
    return m_site->with(&PhoneProtocol::roster);
}

QList<ParticipantId> PhoneServer::online() const
{
    return m_site->with(&PhoneProtocol::online);
}

void PhoneServer::change(const std::function<void(PhoneProtocol &)> &work)
{
    m_site->with(work);
}

std::shared_ptr<ResponseSource> PhoneServer::source() const
{
    return m_site;
}

} // namespace hotseat
