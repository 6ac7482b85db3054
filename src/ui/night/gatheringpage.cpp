#include "ui/night/gatheringpage.h"
#include "ui_gatheringpage.h"

#include "controllers/buttons/controllerid.h"
#include "play/gathering.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/showsheet.h"

#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace hotseat {

GatheringPage::GatheringPage(const ShowContext &context, Room &room, GamePlan plan, ShowSheet &sheet,
                             QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::GatheringPage>())
    , m_room(room)
    , m_plan(std::move(plan))
    , m_sheet(sheet)
{
    m_ui->setupUi(this);
    m_ui->name->setMaxLength(maxNameLength);
    m_ui->editor->hide();
    // In a game by turns, the name is what ties a seat to its player.
    const bool areNamesFixed = room.isInGame() && goesByTurns(m_plan.classMode);
    m_ui->name->setReadOnly(areNamesFixed);
    m_ui->rename->setVisible(!areNamesFixed);
    m_ui->resume->setVisible(!room.isInGame() && context.games().hasUnfinished());
    m_ui->back->setVisible(!room.isInGame());
    if (room.isInGame())
        m_ui->start->setLabel(tr("Go on"), u"↵"_s);
    m_ui->door->attach(room, context.settings,
                       {tr("Play on your phones: everybody scans one QR code. It needs no app and no "
                           "internet, only the same Wi-Fi as this computer."),
                        tr("This computer is on no network, so phones cannot join. Connect it to your Wi-Fi "
                           "or to a phone’s hotspot. Gamepads and the keyboard play without one.")});
    const bool leadsWithPhones =
        m_ui->door->hasNetwork() && !room.phones().isListening() && room.phones().roster().seats().isEmpty();
    setFocusProxy(leadsWithPhones ? m_ui->door->opener() : m_ui->start);

    connect(m_ui->door, &DoorView::opened, m_ui->start, qOverload<>(&QWidget::setFocus));
    connect(m_ui->door, &DoorView::failed, this, [this](const QString &message) {
        m_sheet.open({.title = tr("Phones cannot join"), .text = message});
    });
    connect(m_ui->door, &DoorView::helpRequested, this, &GatheringPage::explainSilence);
    connect(m_ui->seats, &SeatGrid::chosen, this,
            [this](ParticipantId id) { edit(id == m_edited ? 0 : id); });
    connect(m_ui->name, &QLineEdit::returnPressed, this, &GatheringPage::rename);
    connect(m_ui->rename, &QAbstractButton::clicked, this, &GatheringPage::rename);
    connect(m_ui->remove, &QAbstractButton::clicked, this, [this] {
        m_room.phones().change([this](PhoneProtocol &phones) { phones.remove(m_edited); });
        edit(0);
    });
    connect(m_ui->resume, &QAbstractButton::clicked, this, &GatheringPage::resumeChosen);
    connect(m_ui->back, &QAbstractButton::clicked, this, &GatheringPage::backChosen);
    connect(m_ui->start, &QAbstractButton::clicked, this, &GatheringPage::start);
    connect(&room, &Room::changed, this, &GatheringPage::refresh);
    refresh();
}

GatheringPage::~GatheringPage() = default;

void GatheringPage::setButtons(const QList<ButtonTip> &tips, const QHash<ParticipantId, QString> &notes)
{
    m_ui->legend->setTips(tips);
    if (std::exchange(m_buttonNotes, notes) != notes)
        refresh();
}

void GatheringPage::refresh()
{
    const QMap<ParticipantId, Participant> seats = m_room.phones().roster().seats();
    if (m_edited && !seats.contains(m_edited))
        edit(0);
    const QList<SeatGrid::Card> shown = cards();
    m_ui->seats->setCards(shown);
    m_ui->seats->setChosen(m_edited);
    m_ui->count->setText(m_plan.rules.name + u"  ·  "_s
                         + (shown.isEmpty() ? tr("Nobody is in yet")
                                            : tr("%Ln player(s)", nullptr, static_cast<int>(shown.size()))));
    m_ui->start->setDimmed(!m_room.isInGame() && !planForSeats(m_plan, seats));
    const MaybeError fault = m_room.fault();
    m_ui->hint->setText(fault             ? fault->message
                        : seats.isEmpty() ? QString()
                                          : tr("Choose a player to rename or remove them."));
    m_ui->hint->setVoice(fault ? FittedLabel::Prize : FittedLabel::Muted);
    // Those who came in by other ways are then one Enter from their game.
    if (m_ui->door->opener()->hasFocus() && planForSeats(m_plan, seats) && !seats.isEmpty())
        m_ui->start->setFocus();
}

QList<SeatGrid::Card> GatheringPage::cards() const
{
    const Roster roster = m_room.phones().roster();
    const QList<ParticipantId> online = m_room.phones().online();
    const Result<GamePlan> planned =
        m_room.isInGame() ? Result<GamePlan>(m_plan) : planForSeats(m_plan, roster.seats());
    const QList<Player> players =
        planned && goesByTurns(m_plan.classMode) ? planned->players : QList<Player>();
    QList<SeatGrid::Card> list;
    for (const Participant &who : roster.seats()) {
        const auto isTheirs = [&](const Player &player) { return roster.withName(player.name) == who.id; };
        const bool onlyPlaysAlong = !players.isEmpty() && std::ranges::none_of(players, isTheirs);
        const bool isAway = !hasButtons(who) && !online.contains(who.id);
        list.append({who.id, who.name, shownAvatar(who),
                     isAway           ? tr("not connected")
                     : onlyPlaysAlong ? tr("plays along")
                                      : m_buttonNotes.value(who.id)});
    }
    for (const Player &player : players) {
        if (!roster.withName(player.name))
            list.append({0, player.name, shownAvatar(player), tr("at the computer")});
    }
    return list;
}

void GatheringPage::start()
{
    const Result<GamePlan> planned = planForSeats(m_plan, m_room.phones().roster().seats());
    if (planned || m_room.isInGame())
        Q_EMIT startChosen();
    else
        say(planned.error().message);
}

void GatheringPage::edit(ParticipantId id)
{
    m_edited = id;
    m_ui->seats->setChosen(id);
    m_ui->name->setText(m_room.phones().roster().seats().value(id).name);
    m_ui->name->selectAll();
    if (!id)
        m_ui->start->setFocus();
    m_ui->editor->setVisible(id != 0);
    if (id)
        m_ui->name->setFocus();
}

void GatheringPage::rename()
{
    MaybeError error;
    m_room.phones().change(
        [&](PhoneProtocol &phones) { error = phones.rename(m_edited, m_ui->name->text()); });
    edit(error ? m_edited : 0);
    if (error)
        say(error->message);
}

void GatheringPage::explainSilence()
{
    m_sheet.open({.title = tr("Nobody gets through?"),
                  .text = tr("Phones must be on the same Wi-Fi as this computer, and not on a guest network "
                             "or mobile data. If this computer’s firewall asks, let Hot Seat in on port %1. "
                             "One phone’s hotspot can serve as the Wi-Fi for all.")
                              .arg(m_room.phones().port())
                          + u'\n'
                          + tr("If Windows’ question was dismissed, it goes on blocking: tick Hot Seat under "
                               "“Allow an app through Windows Firewall”.")});
}

void GatheringPage::say(const QString &hint)
{
    m_ui->hint->setVoice(FittedLabel::Prize);
    m_ui->hint->present(hint);
    announce(this, hint);
}

void GatheringPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Escape)
        return;
    if (m_edited)
        edit(0);
    else if (m_room.isInGame())
        Q_EMIT startChosen();
    else
        Q_EMIT backChosen();
}

} // namespace hotseat
