#include "controllers/phones/room.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

QByteArray compact(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace

Room::Room()
{
    showText("waiting"_L1, {});
}

void Room::receive(SocketId socket, const QString &peer, const QByteArray &text, Time now)
{
    Link &link = m_links[socket];
    if (!link.refusal.isEmpty())
        return;
    if (link.messages.isSpent(roomlimits::messages, now))
        return refuse(socket, "tooFast"_L1);
    link.messages.spend(roomlimits::messages, now);

    const QJsonObject message = QJsonDocument::fromJson(text).object();
    const QString type = message["type"_L1].toString();
    if (!link.pupil && (type == "join"_L1 || type == "rejoin"_L1)) {
        if (const QLatin1StringView refusal = join(socket, peer, message, now); !refusal.isEmpty())
            return refuse(socket, refusal);
    } else if (link.pupil && type == "vote"_L1) {
        vote(link.pupil, message, now);
    } else if (!link.pupil || type != "ping"_L1) {
        return refuse(socket, "badMessage"_L1);
    }
    // The server asks for a reply after every message, so this socket needs no waking.
    m_links[socket].hasMessage = true;
}

QLatin1StringView Room::join(SocketId socket, const QString &peer, const QJsonObject &message, Time now)
{
    // The phone makes up its token, so a join whose reply was lost can be sent again.
    const QString token = message["token"_L1].toString();
    if (!Roster::isSecret(token))
        return "badMessage"_L1;
    if (const PupilId known = m_roster.withToken(token)) {
        seat(socket, known);
        return {};
    }
    if (message["type"_L1] == "rejoin"_L1)
        return "unknown"_L1;
    if (const QLatin1StringView refusal = checkCode(peer, message, now); !refusal.isEmpty())
        return refusal;
    if (m_roster.isLocked())
        return "locked"_L1;
    const QString name = Roster::cleanName(message["name"_L1].toString());
    if (name.isEmpty())
        return "badName"_L1;

    PupilId pupil = m_roster.withName(name);
    if (!pupil) {
        const Result<PupilId> added = m_roster.add(name);
        if (!added)
            return "full"_L1;
        pupil = *added;
    }
    if (m_roster.find(pupil)->hasPhone)
        return "nameTaken"_L1;
    m_roster.setToken(pupil, token);
    m_news.hasRosterChanged = true;
    seat(socket, pupil);
    return {};
}

QLatin1StringView Room::checkCode(const QString &peer, const QJsonObject &message, Time now)
{
    // The QR code's key is too long to guess. It needs no limit, so a guesser cannot shut the class out.
    if (message.contains("key"_L1))
        return message["key"_L1] == m_roster.linkKey() ? QLatin1StringView() : "oldLink"_L1;

    m_wrongCodesFrom.removeIf([now](const auto &entry) { return entry.value().isWhole(now); });
    if (m_wrongCodes.isSpent(roomlimits::wrongCodes, now)
        || m_wrongCodesFrom.value(peer).isSpent(roomlimits::wrongCodesPerAddress, now))
        return "tooManyTries"_L1;
    if (m_roster.isCode(message["code"_L1].toString()))
        return {};
    m_wrongCodes.spend(roomlimits::wrongCodes, now);
    m_wrongCodesFrom[peer].spend(roomlimits::wrongCodesPerAddress, now);
    return "wrongCode"_L1;
}

void Room::vote(PupilId pupil, const QJsonObject &message, Time now)
{
    const int option = message["option"_L1].toInt(-1);
    const bool isOffered =
        option >= 0 && option < m_question.options.size() && !m_question.removed.contains(option);
    if (!isOpen() || message["round"_L1] != m_round || !isOffered || m_choices.contains(pupil))
        return;
    m_choices.insert(pupil, option);
    m_votes.append({pupil, option, std::max(Time::zero(), now - m_openedAt)});
    m_news.votes.append(m_votes.last());
}

void Room::seat(SocketId socket, PupilId pupil)
{
    if (m_sockets.contains(pupil))
        refuse(m_sockets.value(pupil), "replaced"_L1);
    m_sockets.insert(pupil, socket);
    m_links[socket].pupil = pupil;
    m_roster.find(pupil)->isOnline = true;
    m_news.hasPresenceChanged = true;
}

void Room::unseat(SocketId socket)
{
    if (const PupilId pupil = std::exchange(m_links[socket].pupil, 0)) {
        m_sockets.remove(pupil);
        m_roster.find(pupil)->isOnline = false;
        m_news.hasPresenceChanged = true;
    }
}

void Room::refuse(SocketId socket, QLatin1StringView reason)
{
    unseat(socket);
    m_links[socket].refusal = reason;
    wake(socket);
}

void Room::wake(SocketId socket)
{
    if (!std::exchange(m_links[socket].hasMessage, true))
        m_toWake.append(socket);
}

SocketMessage Room::nextMessage(SocketId socket)
{
    const auto link = m_links.find(socket);
    if (link == m_links.end() || !std::exchange(link->hasMessage, false))
        return {};
    if (!link->pupil)
        return {compact({{u"refused"_s, link->refusal}}), true};

    const Pupil &pupil = *m_roster.find(link->pupil);
    QJsonObject you{{u"name"_s, pupil.name}, {u"team"_s, pupil.team}, {u"score"_s, pupil.score}};
    if (m_choices.contains(pupil.id))
        you.insert("vote"_L1, m_choices.value(pupil.id));
    return {R"({"you":)" + compact(you) + R"(,"screen":)" + m_screen + '}'};
}

void Room::disconnect(SocketId socket)
{
    unseat(socket);
    m_links.remove(socket);
}

void Room::disconnectAll()
{
    for (const SocketId socket : m_links.keys())
        disconnect(socket);
}

QByteArray Room::picturePath() const
{
    return "/picture/" + m_round.toLatin1();
}

std::optional<WebFile> Room::picture(const QByteArray &path) const
{
    const QByteArray &bytes = m_question.picture.data;
    if (bytes.isEmpty() || path != picturePath())
        return std::nullopt;
    return WebFile{bytes.startsWith("\x89PNG") ? "image/png" : "image/jpeg", bytes};
}

void Room::restore(const Roster &roster)
{
    // Pages try again after this refusal, and so find their seats in the new roster.
    for (const SocketId socket : m_sockets.values())
        refuse(socket, "restarted"_L1);
    m_roster = roster;
    m_news.hasRosterChanged = true;
    showText("waiting"_L1, {});
}

void Room::pupilChanged(PupilId pupil)
{
    m_news.hasRosterChanged = true;
    if (m_sockets.contains(pupil))
        wake(m_sockets.value(pupil));
}

void Room::dismissPhone(PupilId pupil)
{
    if (m_sockets.contains(pupil))
        refuse(m_sockets.value(pupil), "removed"_L1);
    m_roster.setToken(pupil, {});
    m_news.hasRosterChanged = true;
}

void Room::remove(PupilId pupil)
{
    dismissPhone(pupil);
    m_roster.remove(pupil);
    const auto isTheirs = [pupil](const PhoneVote &cast) { return cast.pupil == pupil; };
    m_votes.removeIf(isTheirs);
    m_news.votes.removeIf(isTheirs);
    m_choices.remove(pupil);
}

void Room::showText(QLatin1StringView kind, const QString &text)
{
    m_phase = Phase::NoQuestion;
    m_question = {};
    m_votes.clear();
    m_choices.clear();
    m_news.votes.clear();
    show({{u"kind"_s, kind}, {u"text"_s, text}});
}

void Room::open(const PhoneQuestion &question, const QList<PhoneVote> &votes, Time now)
{
    m_question = question;
    m_round = Roster::newSecret();
    m_openedAt = now;
    m_votes = votes;
    m_choices.clear();
    m_news.votes.clear();
    for (const PhoneVote &cast : votes) {
        m_choices.insert(cast.pupil, cast.option);
        // Votes still to come must not seem faster than those from before a crash.
        m_openedAt = std::min(m_openedAt, now - cast.after);
    }
    showQuestion(Phase::Open);
}

void Room::removeOptions(const QList<int> &removed)
{
    if (m_phase != Phase::Open && m_phase != Phase::Closed)
        return;
    m_question.removed = removed;
    showQuestion(m_phase);
}

void Room::close()
{
    if (m_phase == Phase::Open)
        showQuestion(Phase::Closed);
}

void Room::reopen()
{
    if (m_phase == Phase::Closed)
        showQuestion(Phase::Open);
}

void Room::reveal(int answer, const QString &explanation)
{
    if (m_phase != Phase::NoQuestion)
        showQuestion(Phase::Revealed, {{u"answer"_s, answer}, {u"explanation"_s, explanation}});
}

void Room::takeBackReveal()
{
    if (m_phase == Phase::Revealed)
        showQuestion(Phase::Closed);
}

void Room::showQuestion(Phase phase, QJsonObject screen)
{
    m_phase = phase;
    QJsonArray options;
    for (int option = 0; option < m_question.options.size(); ++option)
        options.append(m_question.removed.contains(option) ? QJsonValue() : m_question.options[option]);
    screen["kind"_L1] = phase == Phase::Open     ? "open"_L1
                        : phase == Phase::Closed ? "closed"_L1
                                                 : "revealed"_L1;
    screen["round"_L1] = m_round;
    screen["heading"_L1] = m_question.heading;
    screen["text"_L1] = m_question.prompt;
    screen["options"_L1] = options;
    if (!m_question.picture.isEmpty()) {
        screen["picture"_L1] = QString::fromLatin1(picturePath());
        screen["altText"_L1] = m_question.picture.altText;
    }
    show(screen);
}

void Room::show(const QJsonObject &screen)
{
    m_screen = compact(screen);
    for (const SocketId socket : std::as_const(m_sockets))
        wake(socket);
}

} // namespace hotseat
