#pragma once

#include "controllers/phones/phonejson.h"
#include "controllers/phones/webserver.h"

namespace hotseat {

/// What each phone should be showing, as the protocol's messages.
class PhoneScreens
{
public:
    PhoneScreens();

    /// A vote that has reached the log.
    struct Vote {
        QString roundSecret;
        ParticipantId who = 0;
        Response response;
        bool isStored = false;
    };

    /// What a connection has been told, and is still to be.
    struct Listener {
        /// Outlines are long, so each connection gets those of a screen once.
        int formulasHeard = 0;
        bool hasSentMisfit = false;
    };

    /// Gives those whose screen has changed; nothing when everybody's has.
    std::optional<QList<ParticipantId>> show(const ControllerScene &scene, Duration now);
    void acknowledge(const Vote &vote);
    /// Until the next question, the phone says that it has a new name.
    void noteRenamed(ParticipantId who) { m_renamed.insert(who); }
    /// For a room whose ids have changed.
    void forgetSeats();

    /// The open round, if this is its secret.
    std::optional<int> openRound(const QJsonValue &secret) const;
    Duration timeOpen(Duration now) const { return m_timeOpen + (now - m_openSince.value_or(now)); }
    QuestionKind answerKind() const { return m_shared.question.kind; }
    QByteArray message(const Participant &who, Listener &listener, Duration now) const;
    std::optional<WebFile> picture(const QByteArray &path) const;

private:
    struct Seat {
        QString score;
        std::optional<Response> response;
        Grade grade = Grade::Unmarked;
        bool isStored = false;
        QLatin1StringView notice;

        bool operator==(const Seat &) const = default;
    };

    void beginRound(const ControllerScene &scene);
    bool setClock(const SharedScreen &shared, Duration now);
    QJsonObject ownPart(const Participant &who) const;

    SharedScreen m_shared;
    WrittenScreen m_written; ///< Made once for all phones.
    int m_formulasEdition = 0;
    /// Random, so that a late vote never counts for another question, even after a crash.
    QString m_roundSecret;
    Countdown m_clock;
    Duration m_timeOpen{};
    std::optional<Duration> m_openSince;
    QHash<ParticipantId, Seat> m_seats;
    QSet<ParticipantId> m_renamed;
};

} // namespace hotseat
