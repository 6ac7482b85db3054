#include "play/buttonplayers.h"

#include "controllers/gamepads/gamepads.h"
#include "storage/playerbook.h"

using namespace Qt::StringLiterals;

namespace hotseat {

ButtonPlayers::ButtonPlayers(const ShowContext &context, Room &room, std::function<GamePlan()> plan)
    : QObject(&room)
    , m_context(context)
    , m_room(room)
    , m_plan(std::move(plan))
    , m_source(std::make_shared<ButtonSource>(context.clock, context.lateButtonGuard()))
    , m_knownNames(PlayerBook(context.folder).names())
{
    for (int figure = 0; figure < avatarFigures; ++figure)
        m_knownNames.removeAll(figureName(figure));
    m_source->watch(
        [this] { QMetaObject::invokeMethod(this, &ButtonPlayers::changed, Qt::QueuedConnection); });
    room.addSource(m_source);
    connect(&room, &Room::changed, this, &ButtonPlayers::changed);
    if (context.gamepads)
        connect(context.gamepads, &Gamepads::pluggedChanged, this, &ButtonPlayers::changed);
}

ButtonPlayers::~ButtonPlayers()
{
    m_source->watch({});
}

Participant ButtonPlayers::holderOf(const ControllerId &controller) const
{
    const Roster roster = m_room.phones().roster();
    return roster.seats().value(roster.withToken(controller.token()));
}

QList<std::pair<Participant, ControllerId>> ButtonPlayers::seated() const
{
    const Roster roster = m_room.phones().roster();
    QList<std::pair<Participant, ControllerId>> found;
    for (const Participant &who : roster.seats()) {
        if (const std::optional<ControllerId> controller = controllerOf(who))
            found.append({who, *controller});
    }
    return found;
}

QList<ControllerId> ButtonPlayers::plugged() const
{
    return m_context.gamepads ? m_context.gamepads->plugged() : QList<ControllerId>();
}

bool ButtonPlayers::isUnplugged(const ControllerId &controller) const
{
    return controller.kind != ControllerKind::KeyGroup && !plugged().contains(controller);
}

bool ButtonPlayers::isFull() const
{
    return m_room.phones().roster().seats().size() >= largestParty;
}

KeyGroups::Sharing ButtonPlayers::sharing() const
{
    return goesByTurns(m_plan().classMode) ? KeyGroups::Sharing::WithTheStage
                                           : KeyGroups::Sharing::WholeKeyboard;
}

QList<Player> ButtonPlayers::unseatedPlayers() const
{
    const GamePlan plan = m_plan();
    const Roster roster = m_room.phones().roster();
    QList<Player> players = goesByTurns(plan.classMode) ? plan.players : QList<Player>();
    players.removeIf(
        [&roster](const Player &player) { return player.name.isEmpty() || roster.withName(player.name); });
    return players;
}

// During a game, a name is what ties a seat to its turns and its results.
QStringList ButtonPlayers::namesOnOffer() const
{
    QStringList names;
    if (m_room.isInGame())
        return names;
    for (const Player &player : m_plan().players)
        names.append(player.name);
    names += m_knownNames;
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

QList<Avatar> ButtonPlayers::avatars() const
{
    return m_room.phones().roster().avatars();
}

void ButtonPlayers::pressInLobby(const ButtonPress &press)
{
    const Participant who = holderOf(press.from);
    if (!who.id) {
        join(press.from);
        return;
    }
    const bool isSecond = isSecondPress(press);
    if (press.button == figureButton || press.button == PadButton::Right || press.button == PadButton::Left)
        changeLook(who, press.button == PadButton::Left ? -1 : 1, 0);
    else if (press.button == colourButton || press.button == PadButton::Down || press.button == PadButton::Up)
        changeLook(who, 0, press.button == PadButton::Up ? -1 : 1);
    else if (press.button == nameButton)
        changeName(who);
    else if (press.button == leaveButton && isSecond)
        m_room.phones().change([&who](PhoneProtocol &seats) { seats.remove(who.id); });
    else if (press.button == startButton && isSecond)
        Q_EMIT startChosen();
}

void ButtonPlayers::pressInGame(const ButtonPress &press)
{
    if (!holderOf(press.from).id) {
        if (press.from.kind == ControllerKind::KeyGroup || press.isByStick)
            return;
        const auto players = seated();
        const auto stranded =
            std::ranges::find_if(players, [this](const auto &each) { return isUnplugged(each.second); });
        if (stranded == players.end())
            join(press.from);
        else
            m_room.phones().change(
                [&](PhoneProtocol &seats) { seats.handTo(stranded->first.id, press.from.token()); });
        return;
    }
    m_source->take(holderOf(press.from).id, press);
    Q_EMIT changed();
}

void ButtonPlayers::join(const ControllerId &controller)
{
    const Player player = unseatedPlayers().value(0);
    const Avatar avatar = player.avatar.value_or(
        defaultAvatar(player.name.isEmpty() ? controller.token() : player.name, avatars()));
    m_room.phones().change([&](PhoneProtocol &seats) {
        QString name = player.name.isEmpty() ? figureName(avatar.figure) : player.name;
        for (int number = 2; seats.roster().withName(name); ++number)
            name = u"%1 %2"_s.arg(figureName(avatar.figure)).arg(number);
        if (const Result<ParticipantId> id = seats.add(name)) {
            seats.setAvatar(*id, avatar);
            seats.handTo(*id, controller.token());
        }
    });
}

// It passes over the figures and colours of the others. A ready-made name follows the figure.
void ButtonPlayers::changeLook(const Participant &who, int figures, int colours)
{
    const Avatar before = shownAvatar(who);
    const QList<Avatar> taken = avatars();
    Avatar after = before;
    const auto clashes = [&](const Avatar &other) {
        return figures != 0 ? other.figure == after.figure : other.colour == after.colour;
    };
    do
        after = after.withFigureMoved(figures).withColourMoved(colours);
    while (after != before && std::ranges::any_of(taken, clashes));
    m_room.phones().change([&](PhoneProtocol &seats) { seats.setAvatar(who.id, after); });
    if (who.name == figureName(before.figure) && !m_room.isInGame())
        rename(who.id, figureName(after.figure));
}

void ButtonPlayers::changeName(const Participant &who)
{
    QStringList names = namesOnOffer();
    if (names.isEmpty())
        return;
    names.append(figureName(shownAvatar(who).figure));
    const Roster roster = m_room.phones().roster();
    names.removeIf([&](const QString &name) { return name != who.name && roster.withName(name); });
    if (!names.isEmpty())
        rename(who.id, names[(names.indexOf(who.name) + 1) % names.size()]);
}

// If somebody else has that name, the old one stays.
void ButtonPlayers::rename(ParticipantId id, const QString &name)
{
    m_room.phones().change([&](PhoneProtocol &seats) { std::ignore = seats.rename(id, name); });
}

bool ButtonPlayers::isSecondPress(const ButtonPress &press)
{
    const QString token = press.from.token();
    const Duration now = m_context.clock();
    const auto last = m_lastPresses.constFind(token);
    const bool isSecond = last != m_lastPresses.cend() && last->first == press.button
                          && now - last->second <= ButtonAnswer::extraLasts;
    if (isSecond)
        m_lastPresses.remove(token);
    else
        m_lastPresses.insert(token, {press.button, now});
    return isSecond;
}

} // namespace hotseat
