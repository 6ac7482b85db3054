#pragma once

#include "core/participant.h"
#include "core/result.h"

#include <QCoreApplication>
#include <QHash>
#include <QMap>

namespace hotseat {

/// The seats in the room, by id, name and token. It is an index: a game's log holds the same.
class Roster
{
    Q_DECLARE_TR_FUNCTIONS(Roster)

public:
    explicit Roster(const QMap<ParticipantId, Participant> &seats = {}, ParticipantId nextId = 1);

    /// In order of arrival.
    const QMap<ParticipantId, Participant> &seats() const { return m_seats; }
    /// Each gives 0 when there is no such seat.
    ParticipantId withName(const QString &name) const { return m_names.value(nameKey(name)); }
    ParticipantId withToken(const QString &token) const { return m_tokens.value(token); }
    ParticipantId withPupil(const QString &pupil) const;
    /// The first of these nicknames that no seat has; empty if there is none.
    QString firstUnused(const QStringList &nicknames) const;

    Result<ParticipantId> add(const QString &name);
    /// Makes the seat that of this pupil or guest. It keeps its id, name, team and phone.
    void identify(ParticipantId id, const Participant &as);
    [[nodiscard]] MaybeError rename(ParticipantId id, const QString &name);
    void setTeam(ParticipantId id, const QString &team);
    void setAvatar(ParticipantId id, const Avatar &avatar);
    QList<Avatar> avatars() const;
    /// Empty frees the seat.
    void setToken(ParticipantId id, const QString &token);
    void remove(ParticipantId id);

    /// These seats, with the phones that are in `present` now. A phone finds its seat by its pupil or
    /// name, since a school's tablets change hands, or else by token, or else gets a new one while there
    /// are fewer than `mostSeats`.
    Roster joinedBy(const Roster &present, int mostSeats) const;

private:
    MaybeError checkName(const QString &name, ParticipantId owner) const;

    ParticipantId m_nextId;
    QMap<ParticipantId, Participant> m_seats;
    QHash<QString, ParticipantId> m_names;
    QHash<QString, ParticipantId> m_tokens;
};

} // namespace hotseat
