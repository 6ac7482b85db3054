#include "play/guidewriter.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr std::array groupButtons{PadButton::First, PadButton::Second, PadButton::Third, PadButton::Fourth,
                                  PadButton::Extra};

bool hasKind(const QList<ControllerId> &controllers, ControllerKind kind)
{
    return std::ranges::count(controllers, kind, &ControllerId::kind) > 0;
}

} // namespace

GuideWriter::GuideWriter(const ButtonPlayers &players, const KeyGroups &keys)
    : m_players(players)
    , m_keys(keys)
    , m_seated(players.seated())
    , m_groups(KeyGroups::all(players.sharing()))
{
    for (const auto &[who, controller] : std::as_const(m_seated)) {
        if (controller.kind == ControllerKind::KeyGroup ? m_groups.contains(controller)
                                                        : !hasKind(m_inUse, controller.kind))
            m_inUse.append(controller);
    }
    std::ranges::sort(m_inUse, {},
                      [](const ControllerId &each) { return std::pair(each.kind, each.number); });
}

ButtonGlyph GuideWriter::glyph(const ControllerId &controller, PadButton button) const
{
    if (controller.kind != ControllerKind::KeyGroup)
        return {controller.kind, button};
    return {controller.kind, button, m_keys.cap(controller, button), m_players.holderOf(controller).avatar};
}

QList<ButtonGlyph> GuideWriter::glyphs(PadButton button, std::optional<PadButton> onGamepads) const
{
    QList<ButtonGlyph> list;
    for (const ControllerId &each : m_inUse)
        list.append(glyph(each, each.kind == ControllerKind::Gamepad ? onGamepads.value_or(button) : button));
    return list;
}

QList<ButtonTip> GuideWriter::joiningTips() const
{
    if (m_players.isFull())
        return {{tr("Every seat is taken.")}};
    QList<ControllerId> unseated = m_players.plugged();
    unseated.removeIf([this](const ControllerId &each) { return m_players.holderOf(each).id != 0; });
    QList<ButtonTip> tips;
    if (hasKind(unseated, ControllerKind::Gamepad))
        tips.append({tr("Join on a gamepad:"), {{ControllerKind::Gamepad, PadButton::First}}});
    if (hasKind(unseated, ControllerKind::Buzzer))
        tips.append({tr("Join on a buzzer:"), {{ControllerKind::Buzzer, PadButton::Extra}}});
    if (tips.isEmpty())
        tips.append({tr("Plug in gamepads or buzzers at any time.")});
    QString label = tr("Or pick five keys, and press one:");
    for (const ControllerId &group : m_groups) {
        if (m_players.holderOf(group).id)
            continue;
        if (!label.isEmpty())
            tips.append({std::exchange(label, {})});
        ButtonTip tip{KeyGroups::isOnNumberPad(group) ? tr("Number pad") : QString()};
        tip.startsLine = tips.last().glyphs.isEmpty();
        for (const PadButton button : groupButtons)
            tip.glyphs.append(glyph(group, button));
        tips.append(tip);
    }
    return tips;
}

QList<ButtonTip> GuideWriter::lobbyTips() const
{
    QList<ButtonTip> tips = joiningTips();
    if (m_inUse.isEmpty())
        return tips;
    tips.append(
        {.label = tr("Next figure"), .glyphs = glyphs(ButtonPlayers::figureButton), .startsLine = true});
    tips.append({tr("Next colour"), glyphs(ButtonPlayers::colourButton)});
    if (!m_players.namesOnOffer().isEmpty())
        tips.append({tr("Next name"), glyphs(ButtonPlayers::nameButton)});
    tips.append({tr("Twice to leave"), glyphs(ButtonPlayers::leaveButton)});
    if (hasKind(m_inUse, ControllerKind::Gamepad))
        tips.append({tr("Start"), {{ControllerKind::Gamepad, PadButton::Start}}});
    if (hasKind(m_inUse, ControllerKind::Buzzer))
        tips.append({tr("Twice to start"), {{ControllerKind::Buzzer, ButtonPlayers::startButton}}});
    if (hasKind(m_inUse, ControllerKind::Gamepad))
        tips.append({tr("Back"), {{ControllerKind::Gamepad, PadButton::Pause}}});
    tips.append({.label = tr("In the game, answer:"), .startsLine = true});
    for (int option = 0; option < commonButtons; ++option)
        tips.append({optionLetter(option), glyphs(static_cast<PadButton>(option))});
    return tips;
}

QHash<ParticipantId, QString> GuideWriter::seatNotes() const
{
    QHash<ParticipantId, QString> notes;
    for (const auto &[who, controller] : m_seated) {
        QStringList caps;
        for (const PadButton button : groupButtons)
            caps.append(m_keys.cap(controller, button));
        notes[who.id] = m_players.isUnplugged(controller)            ? tr("unplugged")
                        : controller.kind == ControllerKind::Gamepad ? tr("gamepad")
                        : controller.kind == ControllerKind::Buzzer
                            ? tr("buzzer %L1").arg(controller.number + 1)
                        : !m_groups.contains(controller)       ? tr("at the computer")
                        : KeyGroups::isOnNumberPad(controller) ? tr("number pad")
                                                               : u"\u2066%1\u2069"_s.arg(caps.join(u' '));
    }
    return notes;
}

ButtonGuide GuideWriter::stageGuide() const
{
    if (m_inUse.isEmpty())
        return {};
    const ButtonSource::View view = m_players.view();
    ButtonGuide guide{.takesAnswers = view.scene.shared.kind == SharedScreen::Kind::Open};
    for (int option = 0; option < optionSlots; ++option) {
        QList<Chord> &chords = guide.options.emplaceBack();
        for (const ControllerId &each : m_inUse) {
            if (option < commonButtons || each.kind == ControllerKind::Gamepad)
                chords.append({glyph(each, static_cast<PadButton>(option))});
            else
                chords.append({glyph(each, PadButton::Extra),
                               glyph(each, static_cast<PadButton>(option - commonButtons))});
        }
    }
    for (const auto &[who, controller] : m_seated) {
        if (m_players.isUnplugged(controller))
            guide.tips.append({.label = tr("%1 is unplugged").arg(who.name), .player = who.avatar});
    }
    if (guide.takesAnswers)
        guide.tips += answeringTips(view);
    else if (const std::optional<OfferedButton> main = view.scene.mainButton(0))
        guide.tips.append({main->label, glyphs(PadButton::Extra, PadButton::First)});
    guide.tips += pauseTips();
    return guide;
}

QList<ButtonTip> GuideWriter::resultTips() const
{
    if (m_inUse.isEmpty())
        return {};
    return {{tr("Rematch"), glyphs(PadButton::Extra, PadButton::Start)}};
}

QList<ButtonTip> GuideWriter::answeringTips(const ButtonSource::View &view) const
{
    const ShownQuestion &question = view.scene.shared.question;
    const int steps = ButtonAnswer::stepsOf(question);
    const QList<ButtonGlyph> extras = glyphs(PadButton::Extra, PadButton::Down);
    const bool isTwice = question.options.size() > commonButtons;
    QList<ButtonTip> tips;
    if (steps > 0) {
        tips.append({tr("Press in order.")});
        tips.append({isTwice ? tr("Twice to start again") : tr("Start again"), extras});
    } else if (question.kind == QuestionKind::Several) {
        tips.append({isTwice ? tr("Twice when done") : tr("Done"), extras});
    }
    bool maySitOut = false;
    QString hurry;
    for (const auto &[who, controller] : m_seated) {
        const OwnGame own = view.scene.own.value(who.id).game;
        maySitOut |= std::ranges::count(own.buttons, Press::Button::SitOut, &OfferedButton::button) > 0;
        const auto confirm = std::ranges::find(own.buttons, Press::Button::Confirm, &OfferedButton::button);
        if (confirm != own.buttons.end() && !own.isInHotSeat)
            hurry = confirm->label;
        if (own.isInHotSeat && !own.buttons.isEmpty())
            tips += hotSeatTips(who, controller, question.kind);
        else if (const int done = view.stepsDone.value(who.id); done > 0)
            tips.append({.player = who.avatar, .steps = std::max(steps, done), .stepsDone = done});
    }
    if (maySitOut && tips.isEmpty())
        tips.append({tr("Twice to sit this one out"), extras});
    if (!hurry.isEmpty()) {
        //: %1 is what two presses of a button do, such as "Stop waiting".
        tips.append({tr("%1: twice, once you have answered").arg(hurry), extras});
    }
    if (std::ranges::any_of(m_inUse, [&](const ControllerId &each) {
            return ButtonAnswer::needsChords(each.kind, question);
        }))
        tips.prepend({tr("Where two buttons touch, press one and then the other.")});
    return tips;
}

QList<ButtonTip> GuideWriter::hotSeatTips(const Participant &who, const ControllerId &controller,
                                          QuestionKind kind) const
{
    const ButtonGlyph extra =
        glyph(controller, controller.kind == ControllerKind::Gamepad ? PadButton::Up : PadButton::Extra);
    if (controller.kind == ControllerKind::KeyGroup)
        return m_groups.contains(controller) ? QList<ButtonTip>{{tr("Final answer"), {extra}, who.avatar}}
                                             : QList<ButtonTip>();
    if (!takesOnePick(kind))
        return {{tr("Final answer, lifelines and more"), {extra}, who.avatar}};
    return {{tr("The same button again is final."), {}, who.avatar}, {tr("Lifelines and more"), {extra}}};
}

QList<ButtonTip> GuideWriter::pauseTips() const
{
    if (hasKind(m_inUse, ControllerKind::Gamepad))
        return {{tr("Pause"), {{ControllerKind::Gamepad, PadButton::Start}}}};
    if (hasKind(m_inUse, ControllerKind::Buzzer))
        return {{tr("Hold to pause"), {{ControllerKind::Buzzer, PadButton::Extra}}}};
    return {};
}

QList<ButtonTip> GuideWriter::steeringTips(ControllerKind kind, Phase phase)
{
    using enum PadButton;
    const bool isGamepad = kind == ControllerKind::Gamepad;
    const ButtonGlyph confirm{kind, isGamepad ? First : Extra};
    if (phase != Phase::Asking && phase != Phase::ConfirmingWalkAway && phase != Phase::ChoosingFriend)
        return {{tr("Go on"), {confirm}}};
    return {{tr("Move"), {{kind, isGamepad ? Up : First}, {kind, isGamepad ? Down : Fourth}}},
            {phase == Phase::Asking ? tr("Choose; again is final") : tr("Choose"), {confirm}},
            {tr("Back"), {{kind, Second}}}};
}

} // namespace hotseat
