#pragma once

#include "core/result.h"

#include <QCoreApplication>
#include <QList>

#include <memory>

namespace hotseat {

using SocketId = quint64;

struct WebFile {
    QByteArray type;
    QByteArray bytes;
};

struct SocketMessage {
    QByteArray text; ///< Empty when there is nothing to say.
    bool isLast = false;
};

/// What a WebServer serves. It is called on the server's thread.
class WebSite
{
public:
    virtual ~WebSite() = default;

    virtual std::optional<WebFile> file(const QByteArray &path, const QString &peer) = 0;
    virtual void received(SocketId socket, const QString &peer, const QByteArray &text) = 0;
    /// Asked when a woken socket is ready to write, so that nothing queues up for a slow phone.
    virtual SocketMessage nextMessage(SocketId socket) = 0;
    virtual void closed(SocketId socket) = 0;
};

/// HTTP and WebSocket on a thread of its own, within the limits of roomlimits.h.
class WebServer
{
    Q_DECLARE_TR_FUNCTIONS(WebServer)

public:
    explicit WebServer(WebSite &site);
    /// Sends what it can without waiting, and drops every connection.
    ~WebServer();
    Q_DISABLE_COPY_MOVE(WebServer)

    /// Gives the port, which the system picks if it was 0. Call it once.
    Result<quint16> listen(const QString &address, quint16 port);
    /// Says that the site has a message for these sockets. Any thread may call it.
    void wake(const QList<SocketId> &sockets);

private:
    class Listener;
    class Connection;

    std::unique_ptr<Listener> m_listener;
};

} // namespace hotseat
