#include "controllers/phones/roster.h"

#include "controllers/phones/roomlimits.h"

#include <QSet>

namespace hotseat {

Roster::Roster(const QMap<ParticipantId, Participant> &seats, ParticipantId nextId)
    : m_nextId(nextId)
    , m_seats(seats)
{
    for (const Participant &who : seats) {
        m_names.insert(nameKey(who.name), who.id);
        if (!who.token.isEmpty())
            m_tokens.insert(who.token, who.id);
    }
}

ParticipantId Roster::withPupil(const QString &pupil) const
{
    const auto found = std::ranges::find(m_seats, pupil, &Participant::pupil);
    return pupil.isEmpty() || found == m_seats.end() ? 0 : found->id;
}

QString Roster::firstUnused(const QStringList &nicknames) const
{
    QSet<QString> used;
    for (const Participant &who : m_seats)
        used.insert(who.nickname);
    const auto found =
        std::ranges::find_if(nicknames, [&used](const QString &name) { return !used.contains(name); });
    return found == nicknames.end() ? QString() : *found;
}

MaybeError Roster::checkName(const QString &name, ParticipantId owner) const
{
    if (name.isEmpty())
        return Error{tr("Type a name of at most %1 characters.").arg(longestPupilName)};
    if (const ParticipantId holder = withName(name); holder && holder != owner)
        return Error{tr("Someone in the room is already called %1. Add an initial.").arg(name)};
    return std::nullopt;
}

Result<ParticipantId> Roster::add(const QString &name)
{
    const QString clean = cleanName(name);
    if (const MaybeError error = checkName(clean, 0))
        return *error;
    if (m_seats.size() >= roomlimits::pupils)
        return Error{tr("The room is full: its limit is %1. Remove someone first.").arg(roomlimits::pupils)};
    const ParticipantId id = m_nextId++;
    m_seats.insert(id, {.id = id, .name = clean});
    m_names.insert(nameKey(clean), id);
    return id;
}

void Roster::identify(ParticipantId id, const Participant &as)
{
    if (!m_seats.contains(id))
        return;
    Participant &who = m_seats[id];
    who.pupil = as.pupil;
    who.nickname = as.nickname;
    who.card = as.card;
    who.needs = as.needs;
}

MaybeError Roster::rename(ParticipantId id, const QString &name)
{
    if (!m_seats.contains(id))
        return Error{tr("This pupil is no longer in the room.")};
    const QString clean = cleanName(name);
    if (const MaybeError error = checkName(clean, id))
        return error;
    m_names.remove(nameKey(std::exchange(m_seats[id].name, clean)));
    m_names.insert(nameKey(clean), id);
    return std::nullopt;
}

void Roster::setTeam(ParticipantId id, const QString &team)
{
    if (m_seats.contains(id))
        m_seats[id].team = team;
}

void Roster::setAvatar(ParticipantId id, const Avatar &avatar)
{
    if (m_seats.contains(id))
        m_seats[id].avatar = avatar;
}

QList<Avatar> Roster::avatars() const
{
    QList<Avatar> taken;
    for (const Participant &who : m_seats) {
        if (who.avatar)
            taken.append(*who.avatar);
    }
    return taken;
}

void Roster::setToken(ParticipantId id, const QString &token)
{
    if (!m_seats.contains(id))
        return;
    Participant &who = m_seats[id];
    m_tokens.remove(std::exchange(who.token, token));
    who.isPresent = !token.isEmpty();
    if (who.isPresent)
        m_tokens.insert(token, id);
}

void Roster::remove(ParticipantId id)
{
    setToken(id, {});
    m_names.remove(nameKey(m_seats.take(id).name));
}

Roster Roster::joinedBy(const Roster &present, int mostSeats) const
{
    Roster joined = *this;
    QList<Participant> strangers;
    QSet<ParticipantId> taken;
    const auto seat = [&](ParticipantId id, const QString &token) {
        joined.setToken(joined.withToken(token), {});
        joined.setToken(id, token);
        taken.insert(id);
    };
    for (const Participant &who : present.m_seats) {
        const ParticipantId own = withPupil(who.pupil);
        const ParticipantId id = own ? own : withName(who.name);
        if (!who.pupil.isEmpty() || !who.nickname.isEmpty())
            joined.identify(id, who);
        if (id && !who.token.isEmpty())
            seat(id, who.token);
        else if (!who.token.isEmpty())
            strangers.append(who);
    }
    for (const Participant &who : std::as_const(strangers)) {
        if (const ParticipantId own = withToken(who.token); own && !taken.contains(own)) {
            seat(own, who.token);
        } else if (const Result<ParticipantId> id =
                       joined.m_seats.size() < mostSeats ? joined.add(who.name) : Error()) {
            seat(*id, who.token);
            joined.identify(*id, who);
            if (const QList<Avatar> worn = joined.avatars(); who.avatar)
                joined.setAvatar(*id,
                                 worn.contains(*who.avatar) ? defaultAvatar(who.name, worn) : *who.avatar);
        }
    }
    return joined;
}

} // namespace hotseat
