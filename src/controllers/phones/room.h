#pragma once

#include "controllers/phones/roomlimits.h"
#include "controllers/phones/roster.h"
#include "controllers/phones/webserver.h"

namespace hotseat {

/// The protocol between phones and the host, with no socket, thread or clock of its own.
/// Every message to a phone is its whole screen, so a phone that missed some needs only the newest.
class Room
{
public:
    using Time = std::chrono::milliseconds;

    /// What the host has not been told yet.
    struct News {
        bool hasRosterChanged = false;
        bool hasPresenceChanged = false;
        QList<PhoneVote> votes;
    };

    Room();

    void receive(SocketId socket, const QString &peer, const QByteArray &text, Time now);
    SocketMessage nextMessage(SocketId socket);
    void disconnect(SocketId socket);
    void disconnectAll();
    std::optional<WebFile> picture(const QByteArray &path) const;

    Roster &roster() { return m_roster; }
    void restore(const Roster &roster);
    /// Call after changing a pupil in the roster.
    void pupilChanged(PupilId pupil);
    /// Sends the pupil's phone back to the form for joining.
    void dismissPhone(PupilId pupil);
    void remove(PupilId pupil);

    void showText(QLatin1StringView kind, const QString &text);
    void open(const PhoneQuestion &question, const QList<PhoneVote> &votes, Time now);
    void removeOptions(const QList<int> &removed);
    void close();
    void reopen();
    void reveal(int answer, const QString &explanation);
    void takeBackReveal();
    bool isOpen() const { return m_phase == Phase::Open; }
    const QList<PhoneVote> &votes() const { return m_votes; }

    News &news() { return m_news; }
    /// The sockets that have got a message since the last call.
    QList<SocketId> takeSocketsToWake() { return std::exchange(m_toWake, {}); }

private:
    enum class Phase { NoQuestion, Open, Closed, Revealed };

    struct Link {
        PupilId pupil = 0;
        QLatin1StringView refusal; ///< Once set, it is the socket's last message.
        bool hasMessage = false;
        roomlimits::Allowance messages;
    };

    /// Each gives the refusal, if there is one.
    QLatin1StringView join(SocketId socket, const QString &peer, const QJsonObject &message, Time now);
    QLatin1StringView checkCode(const QString &peer, const QJsonObject &message, Time now);

    void seat(SocketId socket, PupilId pupil);
    void unseat(SocketId socket);
    void refuse(SocketId socket, QLatin1StringView reason);
    void wake(SocketId socket);
    void vote(PupilId pupil, const QJsonObject &message, Time now);
    void showQuestion(Phase phase, QJsonObject screen = {});
    void show(const QJsonObject &screen);
    QByteArray picturePath() const;

    Roster m_roster;
    QHash<SocketId, Link> m_links;
    QHash<PupilId, SocketId> m_sockets;
    QHash<QString, roomlimits::Allowance> m_wrongCodesFrom;
    roomlimits::Allowance m_wrongCodes;

    Phase m_phase = Phase::NoQuestion;
    PhoneQuestion m_question;
    QString m_round; ///< Random, so that a late vote never counts for another question, even after a crash.
    Time m_openedAt{};
    QList<PhoneVote> m_votes;
    QHash<PupilId, int> m_choices;
    QByteArray m_screen; ///< As JSON, made once for all phones.

    News m_news;
    QList<SocketId> m_toWake;
};

} // namespace hotseat
