#include "controllers/phones/classroom.h"

#include "controllers/phones/invitation.h"
#include "controllers/phones/phonepage.h"
#include "controllers/phones/room.h"

#include <QHostAddress>
#include <QScopeGuard>

#include <atomic>
#include <mutex>

using namespace Qt::StringLiterals;

namespace hotseat {

/// The room behind a lock. Phones are answered on the server's thread, however busy the host's is.
class Classroom::Site : public WebSite
{
public:
    Site(Classroom &classroom, TimeSource timeSource)
        : clock(std::move(timeSource))
        , m_classroom(classroom)
    {
    }

    /// Calls a function or member on the room, and passes on what came of it.
    template <typename Work, typename... Arguments>
    auto with(Work work, Arguments &&...arguments)
    {
        const std::lock_guard lock(m_mutex);
        const auto afterwards = qScopeGuard([this] { passOn(); });
        return std::invoke(work, m_room, std::forward<Arguments>(arguments)...);
    }

    std::optional<WebFile> file(const QByteArray &path, const QString &peer) override
    {
        noteVisit(peer);
        return page.contains(path) ? page.value(path) : with(&Room::picture, path);
    }

    void received(SocketId socket, const QString &peer, const QByteArray &text) override
    {
        noteVisit(peer);
        with(&Room::receive, socket, peer, text, clock());
    }

    SocketMessage nextMessage(SocketId socket) override { return with(&Room::nextMessage, socket); }
    void closed(SocketId socket) override { with(&Room::disconnect, socket); }

    void setServer(WebServer *running)
    {
        const std::lock_guard lock(m_mutex);
        m_running = running;
    }

    const TimeSource clock;
    std::unique_ptr<WebServer> server;
    // These two change only while no server runs.
    QHash<QByteArray, WebFile> page;
    QStringList ownAddresses;
    std::atomic<bool> wasReached = false;
    std::atomic<bool> isNewsPosted = false;

private:
    void passOn()
    {
        if (const QList<SocketId> sockets = m_room.takeSocketsToWake(); m_running && !sockets.isEmpty())
            m_running->wake(sockets);
        const Room::News &news = m_room.news();
        const bool hasNews = news.hasRosterChanged || news.hasPresenceChanged || !news.votes.isEmpty();
        if (hasNews && !isNewsPosted.exchange(true))
            QMetaObject::invokeMethod(&m_classroom, &Classroom::emitNews, Qt::QueuedConnection);
    }

    void noteVisit(const QString &peer)
    {
        if (!ownAddresses.contains(peer) && !wasReached.exchange(true))
            QMetaObject::invokeMethod(&m_classroom, &Classroom::reached, Qt::QueuedConnection);
    }

    Classroom &m_classroom;
    std::mutex m_mutex;
    Room m_room;
    WebServer *m_running = nullptr;
};

Classroom::Classroom(QObject *parent)
    : Classroom(
        [] {
            return std::chrono::duration_cast<Room::Time>(
                std::chrono::steady_clock::now().time_since_epoch());
        },
        parent)
{
}

Classroom::Classroom(TimeSource clock, QObject *parent)
    : QObject(parent)
    , m_site(std::make_unique<Site>(*this, std::move(clock)))
{
}

Classroom::~Classroom()
{
    stop();
}

MaybeError Classroom::listen(const QString &address, quint16 port)
{
    stop();
    const QHostAddress numeric(address == "localhost"_L1 ? u"127.0.0.1"_s : address);
    if (numeric.isNull())
        return Error{tr("%1 is not a numeric address such as 192.168.1.20.").arg(address)};
    QStringList &own = m_site->ownAddresses;
    own.clear();
    if (!numeric.isLoopback()) {
        for (const LocalAddress &local : localAddresses())
            own.append(local.address);
        own << u"127.0.0.1"_s << u"::1"_s << numeric.toString();
    }
    m_site->page = phonePage();
    m_site->wasReached = false;
    m_site->server = std::make_unique<WebServer>(*m_site);
    m_site->setServer(m_site->server.get());
    const Result<quint16> opened = m_site->server->listen(numeric.toString(), port);
    if (!opened) {
        stop();
        return opened.error();
    }
    m_port = *opened;
    const bool isEveryAddress = numeric == QHostAddress::AnyIPv4 || numeric == QHostAddress::AnyIPv6;
    m_host = isEveryAddress ? own.first() : numeric.toString();
    return std::nullopt;
}

void Classroom::stop()
{
    m_site->setServer(nullptr);
    m_site->server.reset();
    m_site->with(&Room::disconnectAll);
    m_port = 0;
}

bool Classroom::isListening() const
{
    return m_port != 0;
}

quint16 Classroom::port() const
{
    return m_port;
}

QString Classroom::pageUrl() const
{
    if (!isListening())
        return {};
    return u"http://%1:%2/"_s.arg(m_host.contains(u':') ? u'[' + m_host + u']' : m_host,
                                  QString::number(m_port));
}

QString Classroom::joinCode() const
{
    return m_site->with([](Room &room) { return room.roster().code(); });
}

QString Classroom::joinUrl() const
{
    if (!isListening())
        return {};
    return pageUrl() + u'#' + m_site->with([](Room &room) { return room.roster().linkKey(); });
}

bool Classroom::wasReached() const
{
    return m_site->wasReached;
}

QList<Pupil> Classroom::pupils() const
{
    return m_site->with([](Room &room) { return room.roster().pupils(); });
}

std::optional<Pupil> Classroom::pupil(PupilId id) const
{
    return m_site->with([id](Room &room) {
        const Pupil *found = room.roster().find(id);
        return found ? std::optional(*found) : std::nullopt;
    });
}

Result<PupilId> Classroom::addPupil(const QString &name, const QString &team)
{
    const Result<PupilId> added = m_site->with([&name](Room &room) { return room.roster().add(name); });
    if (added)
        setTeam(*added, team);
    return added;
}

MaybeError Classroom::rename(PupilId id, const QString &name)
{
    return m_site->with([&](Room &room) {
        const MaybeError error = room.roster().rename(id, name);
        if (!error)
            room.pupilChanged(id);
        return error;
    });
}

void Classroom::setTeam(PupilId id, const QString &team)
{
    m_site->with([&](Room &room) {
        if (Pupil *found = room.roster().find(id)) {
            found->team = team;
            room.pupilChanged(id);
        }
    });
}

void Classroom::setScores(const QHash<PupilId, QString> &scores)
{
    m_site->with([&scores](Room &room) {
        for (const auto &[id, score] : scores.asKeyValueRange()) {
            if (Pupil *found = room.roster().find(id); found && std::exchange(found->score, score) != score)
                room.pupilChanged(id);
        }
    });
}

void Classroom::remove(PupilId id)
{
    m_site->with(&Room::remove, id);
}

void Classroom::freeSeat(PupilId id)
{
    m_site->with(&Room::dismissPhone, id);
}

void Classroom::setLocked(bool isLocked)
{
    m_site->with([isLocked](Room &room) {
        room.roster().setLocked(isLocked);
        room.news().hasRosterChanged = true;
    });
}

bool Classroom::isLocked() const
{
    return m_site->with([](Room &room) { return room.roster().isLocked(); });
}

QJsonObject Classroom::saveRoster() const
{
    return m_site->with([](Room &room) { return room.roster(); }).toJson();
}

MaybeError Classroom::restoreRoster(const QJsonObject &saved)
{
    const Result<Roster> roster = Roster::fromJson(saved);
    if (!roster)
        return roster.error();
    m_site->with(&Room::restore, *roster);
    return std::nullopt;
}

void Classroom::showWaiting(const QString &text)
{
    m_site->with(&Room::showText, "waiting"_L1, text);
}

void Classroom::showEnd(const QString &text)
{
    m_site->with(&Room::showText, "end"_L1, text);
}

void Classroom::openQuestion(const PhoneQuestion &question, const QList<PhoneVote> &votes)
{
    m_site->with(&Room::open, question, votes, m_site->clock());
}

void Classroom::removeOptions(const QList<int> &removed)
{
    m_site->with(&Room::removeOptions, removed);
}

void Classroom::closeQuestion()
{
    m_site->with(&Room::close);
    emitVotes(roomlimits::pupils);
}

void Classroom::reopenQuestion()
{
    m_site->with(&Room::reopen);
}

void Classroom::reveal(int answer, const QString &explanation)
{
    m_site->with(&Room::reveal, answer, explanation);
    emitVotes(roomlimits::pupils);
}

void Classroom::takeBackReveal()
{
    m_site->with(&Room::takeBackReveal);
}

bool Classroom::isQuestionOpen() const
{
    return m_site->with(&Room::isOpen);
}

QList<PhoneVote> Classroom::votes() const
{
    return m_site->with(&Room::votes);
}

// One at a time and outside the lock, because a receiver may close the question or open the next.
void Classroom::emitVotes(int most)
{
    const auto takeOne = [](Room &room) {
        QList<PhoneVote> &waiting = room.news().votes;
        return waiting.isEmpty() ? std::nullopt : std::optional(waiting.takeFirst());
    };
    for (int count = 0; count < most; ++count) {
        const std::optional<PhoneVote> vote = m_site->with(takeOne);
        if (!vote)
            return;
        Q_EMIT voted(*vote);
    }
}

void Classroom::emitNews()
{
    const auto [hasRosterChanged, hasPresenceChanged] = m_site->with([](Room &room) {
        return std::pair(std::exchange(room.news().hasRosterChanged, false),
                         std::exchange(room.news().hasPresenceChanged, false));
    });
    if (hasRosterChanged)
        Q_EMIT rosterChanged();
    if (hasPresenceChanged)
        Q_EMIT presenceChanged();
    m_site->isNewsPosted = false;
    // A few at a time, so that the stage is painted during a rush. Taking one posts again for what is left.
    constexpr int votesPerTurn = 8;
    emitVotes(votesPerTurn);
}

QHash<QString, int> teamAnswers(const QList<Pupil> &pupils, const QList<PhoneVote> &votes)
{
    QHash<PupilId, QString> teamOf;
    for (const Pupil &pupil : pupils)
        teamOf.insert(pupil.id, pupil.team);
    QHash<QString, QHash<int, int>> counts;
    for (const PhoneVote &vote : votes)
        ++counts[teamOf.value(vote.pupil)][vote.option];

    QHash<QString, int> answers;
    for (const PhoneVote &vote : votes) {
        const QString team = teamOf.value(vote.pupil);
        if (counts[team].value(vote.option) > counts[team].value(answers.value(team, -1)))
            answers.insert(team, vote.option);
    }
    answers.remove(QString());
    return answers;
}

} // namespace hotseat
