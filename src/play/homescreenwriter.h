#pragma once

#include "play/homebuttons.h"

namespace hotseat {

enum class LobbyState { Waiting, ReadyToStart };

/// What controllers show while people gather. `freeNames` are the players who have no seat yet.
ControllerScene lobbyScene(LobbyState state, const QStringList &freeNames = {});

/// What game night adds to the controllers' screens: each one's stakes, buttons, news and place.
class HomeScreenWriter
{
    Q_DECLARE_TR_FUNCTIONS(HomeScreenWriter)

public:
    HomeScreenWriter(const ShowMoment &moment, const Quiz &quiz);

    /// `stage` is the screen as any quiz has it.
    ControllerScene sceneAround(SharedScreen stage) const;
    /// `own` has their response and its grade.
    OwnScreen ownScreen(ParticipantId who, const SharedScreen &stage, OwnScreen own) const;

private:
    QString heading() const;
    void writeParty(OwnScreen &own, ParticipantId who, const SharedScreen &stage) const;
    void writeTieBreak(OwnScreen &own, ParticipantId who, const SharedScreen &stage) const;
    void writeTurns(OwnScreen &own, ParticipantId who, const SharedScreen &stage) const;
    void writeHotSeat(OwnScreen &own, const SharedScreen &stage) const;
    /// What the player in the hot seat is asked in place of the question; empty for nothing.
    QString aside() const;
    void writeLadder(OwnScreen &own, int rung) const;
    void writeStakes(OwnScreen &own) const;
    QString climbNews(int from, int to) const;
    QString prizeOf(int rung) const;

    const ShowMoment &m_moment;
    const Quiz &m_quiz;
    const Rules &m_rules;
    HomeButtons m_buttons;
};

} // namespace hotseat
