#include "controllers/phones/phoneprotocol.h"

#include "controllers/buttons/controllerid.h"
#include "controllers/phones/homejson.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {
constexpr auto needsName = "needsName"_L1;
}

PhoneProtocol::PhoneProtocol(Reentry reentry)
    : m_reentry(std::move(reentry))
{
}

void PhoneProtocol::receive(SocketId socket, const QString &peer, const QByteArray &text, Duration now)
{
    PhoneLinks::Link &link = m_links.of(socket);
    if (!link.refusal.isEmpty())
        return;
    if (link.messages.isSpent(roomlimits::messages, now))
        return m_links.refuse(socket, "tooFast"_L1);
    link.messages.spend(roomlimits::messages, now);

    const QJsonObject message = QJsonDocument::fromJson(text).object();
    const QString type = message["type"_L1].toString();
    const auto move = [&] { return PhoneMove(m_screens, link.pupil, message, m_sink); };
    if (!link.pupil && (type == "join"_L1 || type == "rejoin"_L1 || type == "knock"_L1)) {
        if (const QLatin1StringView refusal = join(socket, peer, message, now); !refusal.isEmpty())
            return m_links.refuse(socket, refusal);
    } else if (link.pupil && (type == "vote"_L1 || type == "answer"_L1)) {
        if (move().vote(link.listener, now, acknowledger()))
            return;
    } else if (link.pupil && type == "leave"_L1) {
        return leave(socket);
    } else if (link.pupil && type == "onward"_L1) {
        move().goOnward();
    } else if (link.pupil && m_company == Company::Home && type == "press"_L1) {
        move().press();
    } else if (link.pupil && m_company == Company::Home && type == "avatar"_L1) {
        if (const std::optional<Avatar> avatar = avatarFromJson(message["avatar"_L1]))
            setAvatar(link.pupil, *avatar);
    } else if (!link.pupil || type != "ping"_L1) {
        return m_links.refuse(socket, "badMessage"_L1);
    }
    // The server asks for a reply after every message, so this socket needs no waking.
    m_links.of(socket).hasMessage = true;
}

QLatin1StringView PhoneProtocol::join(SocketId socket, const QString &peer, const QJsonObject &message,
                                      Duration now)
{
    // The phone makes up its token, so a join whose reply was lost can be sent again.
    const QString token = message["token"_L1].toString();
    if (!isSecret(token))
        return "badMessage"_L1;
    if (const ParticipantId known = m_roster.withToken(token)) {
        m_tokensFromElsewhere.remove(token);
        if (!m_roster.seats().value(known).isPresent) {
            m_roster.setToken(known, token);
            recordSeat(known);
        }
        m_links.attach(socket, known);
        return {};
    }
    if (message["type"_L1] == "rejoin"_L1)
        return "unknown"_L1;
    if (const QLatin1StringView refusal = m_door.refusalOf(message, peer, now); !refusal.isEmpty())
        return refusal;
    const bool isKnock = message["type"_L1] == "knock"_L1;
    const QString name = cleanName(message["name"_L1].toString());
    ParticipantId pupil =
        isKnock ? m_roster.withPupil(regulars().pupilOfToken.value(token)) : m_roster.withName(name);
    const bool isTaken = !isFree(m_roster.seats().value(pupil));
    if (isKnock && (!pupil || isTaken))
        return needsName;
    if (!isKnock && name.isEmpty())
        return "badName"_L1;
    if (isTaken)
        return "nameTaken"_L1;
    if (!pupil) {
        const Result<ParticipantId> added = add(name);
        if (!added)
            return "full"_L1;
        pupil = *added;
    }
    givePhone(pupil, token);
    recordSeat(pupil);
    m_links.attach(socket, pupil);
    return {};
}

bool PhoneProtocol::isFree(const Participant &seat) const
{
    // At home nobody frees a seat, so a player whose phone is gone takes it back with another.
    const bool hasLostPhone = m_company == Company::Home && !hasButtons(seat) && !m_links.isOnline(seat.id);
    return seat.token.isEmpty() || hasLostPhone || m_tokensFromElsewhere.contains(seat.token);
}

void PhoneProtocol::givePhone(ParticipantId id, const QString &token)
{
    const Participant seat = m_roster.seats().value(id);
    m_tokensFromElsewhere.remove(seat.token);
    m_roster.setToken(id, token);
    if (seat.pupil.isEmpty())
        regulars().pupilOfToken.remove(token);
    else
        regulars().pupilOfToken.insert(token, seat.pupil);
}

void PhoneProtocol::leave(SocketId socket)
{
    const Participant who = m_roster.seats().value(m_links.of(socket).pupil);
    m_links.refuse(socket, "unknown"_L1);
    freeSeat(who.id);
    const Quiz quiz = m_sink ? m_sink->quiz() : Quiz();
    // At own pace, a question whose time ran out has shown its answer.
    const auto hasDone = [&](const Round &round) {
        return quiz.isAtOwnPace() ? round.present.contains(who.id) : round.answers.contains(who.id);
    };
    if (std::ranges::any_of(quiz.rounds(), hasDone))
        return;
    // A seat that was taken by mistake must not make an absent pupil present.
    remove(who.id);
    if (who.pupil.isEmpty())
        return;
    if (const Result<ParticipantId> again = m_roster.add(who.name)) {
        m_roster.identify(*again, who);
        setTeam(*again, who.team);
    }
}

QByteArray PhoneProtocol::refusalMessage(QLatin1StringView reason) const
{
    QJsonObject message{{u"refused"_s, reason}};
    if (reason == needsName) {
        QStringList names;
        for (const Participant &seat : m_roster.seats()) {
            if (isFree(seat))
                names.append(seat.name);
        }
        for (const QString &name : m_screens.freeNames()) {
            if (!m_roster.withName(name))
                names.append(name);
        }
        message[u"names"] = QJsonArray::fromStringList(names);
    }
    return QJsonDocument(message).toJson(QJsonDocument::Compact);
}

PhoneMove::Acknowledge PhoneProtocol::acknowledger() const
{
    return [reentry = m_reentry](const PhoneScreens::Vote &vote) {
        reentry([&vote](PhoneProtocol &protocol) {
            protocol.m_screens.acknowledge(vote);
            protocol.m_links.wakePhoneOf(vote.who);
        });
    };
}

SocketMessage PhoneProtocol::nextMessage(SocketId socket, Duration now)
{
    PhoneLinks::Link *link = m_links.takeOwed(socket);
    if (!link)
        return {};
    if (!link->pupil)
        return {refusalMessage(link->refusal), true};
    const QJsonObject home = m_company == Company::Home ? writeHome(m_roster, link->pupil) : QJsonObject();
    return {m_screens.message(m_roster.seats().value(link->pupil), home, link->listener, now)};
}

void PhoneProtocol::sendTo(ResponseSink *sink)
{
    m_sink = sink;
    if (!sink)
        return;
    const int mostSeats = m_company == Company::Home ? largestParty : roomlimits::pupils;
    if (const Quiz logged = sink->quiz(); logged.nextId() > 1)
        reseat(Roster(logged.participants(), logged.nextId()).joinedBy(m_roster, mostSeats));
    for (const Participant &who : m_roster.seats())
        record(Seated{who});
}

void PhoneProtocol::show(const ControllerScene &scene, Duration now)
{
    const QList<ParticipantId> changed = m_screens.show(scene, now).value_or(online());
    for (const ParticipantId pupil : changed)
        m_links.wakePhoneOf(pupil);
}

void PhoneProtocol::reseat(const Roster &roster)
{
    const Roster before = std::exchange(m_roster, roster);
    const QHash<ParticipantId, SocketId> sockets = m_links.detachAll();
    m_screens.forgetSeats();
    for (const auto &[oldId, socket] : sockets.asKeyValueRange()) {
        if (const ParticipantId id = m_roster.withToken(before.seats().value(oldId).token)) {
            m_links.attach(socket, id);
            m_links.wakePhoneOf(id);
        } else {
            m_links.refuse(socket, "unknown"_L1);
        }
    }
    m_hasNews = true;
}

Result<ParticipantId> PhoneProtocol::add(const QString &name)
{
    if (m_company == Company::Home && m_roster.seats().size() >= largestParty)
        return Error{tr("The game is full: at most %L1 can play.").arg(largestParty)};
    const Result<ParticipantId> added = m_roster.add(name);
    if (added && m_company == Company::Home)
        m_roster.setAvatar(*added, defaultAvatar(name, m_roster.avatars()));
    if (added)
        identify(*added, {.nickname = m_roster.firstUnused(regulars().guestNicknames)});
    return added;
}

MaybeError PhoneProtocol::rename(ParticipantId id, const QString &name)
{
    if (const MaybeError error = m_roster.rename(id, name))
        return error;
    m_screens.noteRenamed(id);
    recordSeat(id);
    return std::nullopt;
}

void PhoneProtocol::identify(ParticipantId id, const Participant &as)
{
    m_roster.identify(id, as);
    recordSeat(id);
}

void PhoneProtocol::setTeam(ParticipantId id, const QString &team)
{
    m_roster.setTeam(id, team);
    recordSeat(id);
}

void PhoneProtocol::setAvatar(ParticipantId id, const Avatar &avatar)
{
    if (m_roster.avatars().contains(avatar))
        return;
    m_roster.setAvatar(id, avatar);
    recordSeat(id);
}

void PhoneProtocol::handTo(ParticipantId id, const QString &token)
{
    givePhone(id, token);
    recordSeat(id);
}

void PhoneProtocol::freeSeat(ParticipantId id)
{
    m_links.dismissPhoneOf(id);
    regulars().pupilOfToken.remove(m_roster.seats().value(id).token);
    m_roster.setToken(id, {});
    recordSeat(id);
}

void PhoneProtocol::expectNewPhones()
{
    for (const Participant &who : m_roster.seats()) {
        if (isSecret(who.token) && !m_links.isOnline(who.id))
            m_tokensFromElsewhere.insert(who.token);
    }
}

void PhoneProtocol::remove(ParticipantId id)
{
    m_links.dismissPhoneOf(id);
    m_roster.remove(id);
    record(Unseated{id});
}

void PhoneProtocol::merge(ParticipantId from, ParticipantId into)
{
    if (from == into || !m_roster.seats().contains(from) || !m_roster.seats().contains(into))
        return;
    const QString token = m_roster.seats().value(from).token;
    const bool movesPhone = !token.isEmpty() && (m_links.isOnline(from) || !m_links.isOnline(into));
    m_roster.remove(from);
    record(Merged{from, into});
    if (!movesPhone)
        return;
    m_links.dismissPhoneOf(into);
    givePhone(into, token);
    m_links.handOver(from, into);
    m_screens.noteRenamed(into);
    recordSeat(into);
}

bool PhoneProtocol::takeNews()
{
    const bool hasOnlineChanged = m_links.takeNews();
    return std::exchange(m_hasNews, false) || hasOnlineChanged;
}

void PhoneProtocol::record(const QuizEvent &event)
{
    if (m_sink)
        m_sink->play(event, {});
    m_hasNews = true;
    // At home, each phone knows which avatars are taken.
    for (const ParticipantId who : m_company == Company::Home ? online() : QList<ParticipantId>())
        m_links.wakePhoneOf(who);
}

void PhoneProtocol::recordSeat(ParticipantId id)
{
    record(Seated{m_roster.seats().value(id)});
    m_links.wakePhoneOf(id);
}

} // namespace hotseat
