#include "core/party.h"

#include "core/lifelines.h"
#include "core/scores.h"
#include "core/typedanswers.h"

namespace hotseat {

std::optional<Halved> fiftyFifty(const Quiz &quiz, ParticipantId who, Chance &chance)
{
    if (!quiz.mayHalve(who))
        return std::nullopt;
    return Halved{*quiz.current(), who, fiftyFifty(Turn{.question = quiz.round().question}, chance).options};
}

std::optional<ParticipantId> tieBreakWinner(const Round &round)
{
    const Question &question = round.question;
    if (question.kind != QuestionKind::Number)
        return fastestOf(round);
    std::optional<ParticipantId> winner;
    std::pair<double, int> best;
    for (const auto &[who, answer] : round.answers.asKeyValueRange()) {
        const std::optional<double> number =
            typedNumber(responseLabel(question, answer.response), question.unit);
        if (!number)
            continue;
        if (const std::pair guess(std::abs(*number - *question.value), answer.arrival);
            !winner || guess < best) {
            winner = who;
            best = guess;
        }
    }
    return winner;
}

bool hasWonRound(const Round &round, ParticipantId who)
{
    if (round.isTieBreak())
        return who == tieBreakWinner(round);
    return round.answers.contains(who) && round.isRight(round.answers[who].response);
}

QList<ParticipantId> leadersOf(const Quiz &quiz)
{
    QList<ParticipantId> leaders;
    int highest = 1;
    for (const Participant &who : quiz.participants()) {
        const int rung = rungOf(quiz, {who.id});
        if (rung > highest)
            leaders.clear();
        highest = std::max(highest, rung);
        if (rung == highest)
            leaders.append(who.id);
    }
    for (const Round &round : quiz.rounds()) {
        const auto hasContended = [&round](ParticipantId who) { return round.contenders.contains(who); };
        if (!round.isTieBreak() || round.state != RoundState::Revealed || round.isStruck
            || !std::ranges::all_of(leaders, hasContended))
            continue;
        if (const std::optional<ParticipantId> winner = tieBreakWinner(round);
            winner && leaders.contains(*winner))
            return {*winner};
    }
    return leaders;
}

QList<Standing> standings(const Quiz &quiz)
{
    const QList<ParticipantId> ids = quiz.participants().keys();
    const QList<ParticipantId> leaders = leadersOf(quiz);
    QList<Money> merits;
    for (const ParticipantId who : ids)
        merits.append(rungOf(quiz, {who}) + (leaders.contains(who) ? 1 : 0));
    QList<Standing> list = standings(merits);
    for (Standing &standing : list) {
        standing.player = ids[standing.player];
        standing.prize = prizeFor(quiz, {standing.player});
    }
    return list;
}

} // namespace hotseat
