#include "play/sofawriter.h"

#include "core/playalong.h"

namespace hotseat {

namespace {

SofaSeatScene onTheSofa(const Participant &who, int sideScore)
{
    return {who.name, shownAvatar(who), sideScore};
}

ClimberScene::State sofaState(const Round &round, ParticipantId who)
{
    using enum ClimberScene::State;
    if (!round.answers.contains(who))
        return round.state == RoundState::Open ? Thinking : Idle;
    if (!round.isScored())
        return Decided;
    return round.isRight(round.answers.value(who).response) ? Right : Wrong;
}

} // namespace

QList<SofaSeatScene> SofaWriter::during(const Quiz &quiz)
{
    QList<SofaSeatScene> seats;
    for (const Participant &who : quiz.participants()) {
        if (!quiz.current() || who.id == quiz.round().excused)
            continue;
        seats.append(onTheSofa(who, sideScoreOf(quiz, who.id).right));
        seats.last().state = sofaState(quiz.round(), who.id);
    }
    return seats;
}

QList<SofaSeatScene> SofaWriter::after(const Quiz &quiz)
{
    QList<SofaSeatScene> seats;
    for (const SideScore &score : sideScores(quiz))
        seats.append(onTheSofa(quiz.participants().value(score.who), score.right));
    return seats;
}

} // namespace hotseat
