#pragma once

#include "controllers/buttons/buttonguide.h"
#include "play/buttonplayers.h"

namespace hotseat {

/// Writes which button does what, for just the controllers that are in use.
class GuideWriter
{
    Q_DECLARE_TR_FUNCTIONS(GuideWriter)

public:
    GuideWriter(const ButtonPlayers &players, const KeyGroups &keys);

    QList<ButtonTip> lobbyTips() const;
    /// For each one's card in the lobby: what they hold.
    QHash<ParticipantId, QString> seatNotes() const;
    ButtonGuide stageGuide() const;
    QList<ButtonTip> resultTips() const;
    /// For one who moves among the stage's buttons.
    static QList<ButtonTip> steeringTips(ControllerKind kind, Phase phase);

private:
    ButtonGlyph glyph(const ControllerId &controller, PadButton button) const;
    /// That button of each kind of controller and each key group in use. A gamepad may use another.
    QList<ButtonGlyph> glyphs(PadButton button, std::optional<PadButton> onGamepads = {}) const;
    QList<ButtonTip> joiningTips() const;
    QList<ButtonTip> answeringTips(const ButtonSource::View &view) const;
    QList<ButtonTip> hotSeatTips(const Participant &who, const ControllerId &controller,
                                 QuestionKind kind) const;
    QList<ButtonTip> pauseTips() const;

    const ButtonPlayers &m_players;
    const KeyGroups &m_keys;
    QList<std::pair<Participant, ControllerId>> m_seated;
    QList<ControllerId> m_groups; ///< Those that this game has room for.
    /// One gamepad and one buzzer stand for all.
    QList<ControllerId> m_inUse;
};

} // namespace hotseat
