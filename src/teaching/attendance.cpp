#include "teaching/attendance.h"

#include <QPointer>

namespace hotseat {

namespace {

constexpr int interruptionSeconds = 15 * 60;

} // namespace

Attendance::Attendance(const ShowContext &context, GameRunner &runner)
    : m_context(context)
    , m_runner(runner)
    , m_phones(context.clock)
{
    connect(&m_phones, &PhoneServer::changed, this, &Attendance::changed);
    const auto leaveGame = [this] {
        if (m_log->setup().mode != ClassMode::Lobby)
            keepBetweenGames();
    };
    connect(&runner, &GameRunner::finished, this, leaveGame);
    connect(&runner, &GameRunner::leaving, this, [this, leaveGame] {
        leaveGame();
        m_phones.source()->show({});
    });
    const Admission fresh = Admission::fresh();
    takeOver({.code = fresh.code, .linkKey = fresh.linkKey});
    keepBetweenGames();
}

Attendance::~Attendance()
{
    m_phones.stop();
    m_phones.source()->sendTo(nullptr);
}

void Attendance::restoreInterrupted()
{
    // Once it is written, our own log is locked, and so not taken for an interrupted one.
    std::ignore = m_log->writer().flush();
    const std::optional<GameLog> log =
        m_context.games().takeInterruptedClass(QDateTime::currentDateTime().addSecs(-interruptionSeconds));
    if (!log)
        return;
    m_className = log->setup.info.className;
    if (isLesson(log->setup.mode))
        m_lessons = {log->id};
    takeOver(log->door);
    m_phones.change([&log](PhoneProtocol &phones) {
        phones.reseat(Roster(log->quiz.participants(), log->quiz.nextId()));
    });
    keepBetweenGames();
}

MaybeError Attendance::listenAgain()
{
    if (m_address.isEmpty() || (m_address == m_phones.address() && m_port == m_phones.port()))
        return std::nullopt;
    return listen(QString(m_address), m_port);
}

MaybeError Attendance::listen(const QString &address, quint16 port, Origin origin)
{
    const MaybeError error = m_phones.listen(address, port);
    if (!error) {
        // A browser keeps its token for one address only.
        if (address != m_address || m_phones.port() != m_port)
            m_phones.change(&PhoneProtocol::expectNewPhones);
        m_address = address;
        m_port = m_phones.port();
        m_isAddressFixed = origin == Origin::CommandLine;
    }
    noteDoor();
    return error;
}

void Attendance::stopListening()
{
    m_phones.stop();
    m_address.clear();
    noteDoor();
}

void Attendance::setLocked(bool isLocked)
{
    m_phones.change([isLocked](PhoneProtocol &phones) { phones.admission().isLocked = isLocked; });
    noteDoor();
}

MaybeError Attendance::join(RunningGame &game)
{
    const Door &door = game.door();
    const QString &itsClass = game.log()->setup().info.className;
    const bool isResumed = !door.code.isEmpty();
    const bool isOtherClass = !m_className.isEmpty() && !itsClass.isEmpty() && m_className != itsClass;
    const bool bringsItsClass = isResumed && (isOtherClass || m_phones.online().isEmpty());
    const QString address = m_phones.address();
    const quint16 port = m_phones.port();
    if (bringsItsClass) {
        m_lessons.clear();
        m_className = itsClass;
        m_phones.change([](PhoneProtocol &phones) { phones.reseat(Roster()); });
        takeOver(door);
    }
    keepIn(game.log());
    if (isLesson(game.mode())) {
        m_lessons.removeAll(m_log->id());
        m_lessons.append(m_log->id());
    }
    game.showOn(m_phones.source());
    if (!bringsItsClass && isResumed && (door.address != address || door.port != port))
        m_phones.change(&PhoneProtocol::expectNewPhones);
    if (!bringsItsClass)
        return std::nullopt;
    const bool keepsPort = !address.isEmpty() && (m_isAddressFixed || door.address.isEmpty());
    if (keepsPort && door.address == address && door.port == port)
        return std::nullopt;
    const MaybeError error = keepsPort ? std::nullopt : listenAgain();
    if (keepsPort || (error && !address.isEmpty()))
        return listen(address, port, m_isAddressFixed ? Origin::CommandLine : Origin::Chosen);
    return error;
}

QStringList Attendance::seat(const ClassList &list, int teams, Chance &chance)
{
    QSet<QString> listed;
    for (const QString &name : list.pupils)
        listed.insert(Roster::nameKey(name));
    const auto isListed = [&listed](const Participant &who) {
        return listed.contains(Roster::nameKey(who.name));
    };
    if (!m_className.isEmpty() && list.name != m_className
        && !std::ranges::all_of(m_phones.roster().seats(), isListed))
        dismissClass();

    QStringList failures;
    m_phones.change([&](PhoneProtocol &phones) {
        for (const Participant &who : phones.roster().seats().values()) {
            if (who.token.isEmpty() && !isListed(who))
                phones.remove(who.id);
        }
        for (const QString &name : list.pupils) {
            if (const Result<ParticipantId> added =
                    phones.roster().withName(name) ? ParticipantId() : phones.add(name);
                !added)
                failures.append(tr("%1: %2").arg(name, added.error().message));
        }
        QStringList names;
        for (const Participant &who : phones.roster().seats())
            names.append(who.name);
        for (int number = 0; const QStringList &team : splitIntoTeams(names, std::max(1, teams), chance)) {
            const QString teamName = teams > 1 ? tr("Team %L1").arg(++number) : QString();
            for (const QString &name : team)
                phones.setTeam(phones.roster().withName(name), teamName);
        }
    });
    m_className = list.name;
    keepBetweenGames();
    return failures;
}

MaybeError Attendance::rename(ParticipantId id, const QString &name)
{
    const QString before = nameOf(id);
    MaybeError error;
    m_phones.change([&](PhoneProtocol &phones) { error = phones.rename(id, name); });
    if (error)
        return error;
    amendEarlierGames([before, after = nameOf(id)](const Quiz &quiz, const Roster &seats) {
        Participant who = quiz.participants().value(seats.withName(before));
        who.name = after;
        return QList<QuizEvent>{Seated{who}};
    });
    return std::nullopt;
}

void Attendance::remove(ParticipantId id)
{
    amendEarlierGames([name = nameOf(id)](const Quiz &, const Roster &seats) {
        return QList<QuizEvent>{Unseated{seats.withName(name)}};
    });
    m_phones.change([id](PhoneProtocol &phones) { phones.remove(id); });
}

void Attendance::merge(ParticipantId from, ParticipantId into)
{
    if (nameOf(from).isEmpty() || nameOf(into).isEmpty())
        return;
    amendEarlierGames([gone = nameOf(from), kept = nameOf(into)](const Quiz &quiz, const Roster &seats) {
        Participant who = quiz.participants().value(seats.withName(gone));
        who.name = kept;
        const ParticipantId other = seats.withName(kept);
        return QList{other ? QuizEvent(Merged{who.id, other}) : QuizEvent(Seated{who})};
    });
    m_phones.change([from, into](PhoneProtocol &phones) { phones.merge(from, into); });
}

void Attendance::freeSeat(ParticipantId id)
{
    m_phones.change([id](PhoneProtocol &phones) { phones.freeSeat(id); });
}

void Attendance::dismissClass()
{
    m_className.clear();
    m_lessons.clear();
    m_phones.change([](PhoneProtocol &phones) { phones.reseat(Roster()); });
    keepBetweenGames();
    std::ignore = m_log->writer().flush();
}

void Attendance::end()
{
    m_phones.source()->show({{SharedScreen::Kind::End, Notice::LessonEnded}});
    m_phones.stop();
    if (m_log->setup().mode == ClassMode::Lobby)
        m_log->writer().remove();
}

void Attendance::keepIn(const std::shared_ptr<LiveLog> &log)
{
    m_phones.source()->sendTo(log.get());
    const std::shared_ptr<LiveLog> before = std::exchange(m_log, log);
    connect(log.get(), &LiveLog::changed, this, &Attendance::changed);
    noteDoor();
    if (!before)
        return;
    before->disconnect(this);
    if (before->setup().mode != ClassMode::Lobby)
        before->writer().append(GameLog::classLeftLine());
    else
        log->writer().afterwards([old = before->sharedWriter()](const MaybeError &) { old->remove(); });
}

void Attendance::keepBetweenGames()
{
    keepIn(std::make_shared<LiveLog>(
        m_context.games().begin({.mode = ClassMode::Lobby, .info = {.className = m_className}}, {})));
}

void Attendance::takeOver(const Door &door)
{
    m_address = door.address;
    m_port = door.port;
    m_phones.change([&](PhoneProtocol &phones) {
        phones.admission() = {m_context.joinCodeFlag.isEmpty() ? door.code : m_context.joinCodeFlag,
                              door.linkKey, door.isLocked};
    });
}

void Attendance::noteDoor()
{
    const Admission admission = m_phones.admission();
    m_log->writer().append(
        GameLog::doorLine({m_address, m_port, admission.code, admission.linkKey, admission.isLocked}));
    if (RunningGame *game = m_runner.game()) {
        const bool isOpen = m_phones.isListening() && !admission.isLocked;
        game->setInvitation(
            isOpen ? tr("Join at %1 with the code %2").arg(m_phones.shortUrl(), admission.code) : QString());
    }
    Q_EMIT changed();
}

void Attendance::amendEarlierGames(const SeatAmendment &amendment)
{
    for (const QString &id : std::as_const(m_lessons)) {
        if (id == m_log->id())
            continue;
        m_runner.amend(
            id, [amendment](const Quiz &quiz) { return amendment(quiz, Roster(quiz.participants())); },
            [self = QPointer(this), store = m_context.games(), id](const MaybeError &error) {
                // A game that was deleted, or left before its first question, needs no correcting.
                if (self && error && store.lastPlayed(id).isValid())
                    Q_EMIT self->failed(error->message);
            });
    }
}

QString Attendance::nameOf(ParticipantId id) const
{
    return m_phones.roster().seats().value(id).name;
}

} // namespace hotseat
