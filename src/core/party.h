#pragma once

#include "core/quiz.h"
#include "core/standings.h"

namespace hotseat {

class Chance;

// What only a party has. Its prizes come from core/scores.h.

/// Their own 50:50 on the round on the stage; none unless Quiz::mayHalve().
std::optional<Halved> fiftyFifty(const Quiz &quiz, ParticipantId who, Chance &chance);

/// The closest number or the right order, and among equals the first. None while nobody has given one.
std::optional<ParticipantId> tieBreakWinner(const Round &round);
/// Whether they were right or, in a tie-break, are its winner.
bool hasWonRound(const Round &round, ParticipantId who);
/// Those on the highest rung, or the one of them who has won a tie-break. Nobody leads from the floor.
QList<ParticipantId> leadersOf(const Quiz &quiz);
/// Everybody from best to worst, with the participant's id as `player`. A tie-break decides a place, and
/// never a prize.
QList<Standing> standings(const Quiz &quiz);

} // namespace hotseat
