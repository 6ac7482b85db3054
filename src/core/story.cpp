#include "core/story.h"

#include "core/game.h"
#include "core/party.h"
#include "core/scores.h"
#include "core/standings.h"

namespace hotseat {

namespace {

Effort effortAt(const Game &game, const Turn &turn, int rungBefore)
{
    const Climb &climb = game.climb(turn.player);
    Effort effort{.who = turn.player,
                  .verdict = *turn.verdict,
                  .rungBefore = rungBefore,
                  .rung = rungBefore + (turn.verdict == Verdict::Right ? 1 : 0),
                  .wasHelped = turn.wasHelped,
                  .timeLeft = turn.timeLeft};
    if (effort.isMiss() && climb.finalPrize && turn.questionNumber == climb.asked)
        effort.rung = game.rules().ladder.rungOf(*climb.finalPrize);
    if (const std::optional<Duration> limit = game.timeLimit(turn); limit && turn.timeLeft)
        effort.took = std::max(Duration(), *limit - *turn.timeLeft);
    return effort;
}

Verdict verdictAtParty(const Quiz &quiz, const Round &round, ParticipantId who)
{
    if (!round.isScored())
        return Verdict::Unmarked;
    if (round.satOut.contains(who))
        return Verdict::WalkedAway;
    const RoundResult result = resultOf(quiz, round, {who});
    return result == RoundResult::Right   ? Verdict::Right
           : result == RoundResult::Wrong ? Verdict::Wrong
                                          : Verdict::TimedOut;
}

Effort effortAt(const Quiz &quiz, const Round &round, ParticipantId who)
{
    Effort effort{.verdict = verdictAtParty(quiz, round, who),
                  .wasHelped = round.halved.contains(who),
                  .took = round.answers.value(who).after};
    // The time that an answer took includes any in which the clock stood, such as a count-in.
    if (effort.took && round.timeLimit && *effort.took <= *round.timeLimit)
        effort.timeLeft = std::max(*round.timeLimit - *effort.took, round.timeLeft.value_or(Duration()));
    return effort;
}

} // namespace

std::optional<int> Chapter::onlyOneRight() const
{
    if (efforts.size() < 3 || std::ranges::count_if(efforts, &Effort::isRight) != 1)
        return std::nullopt;
    return std::ranges::find_if(efforts, &Effort::isRight)->who;
}

Story storyOf(const Game &game)
{
    Story story{game.rules()};
    for (int id = 0; const Player &player : game.players()) {
        story.contestants.append({.id = id,
                                  .name = player.name,
                                  .avatar = player.avatar,
                                  .isDone = game.climb(id).finalPrize.has_value()});
        ++id;
    }
    for (const Standing &standing : standings(game))
        story.contestants[standing.player].place = standing.place;
    for (const Turn &turn : game.turns()) {
        Contestant &contestant = story.contestants[turn.player];
        for (const Question &question : turn.questionsShown())
            contestant.met.append(question.id);
        if (!turn.verdict)
            continue;
        const Effort effort = effortAt(game, turn, contestant.rung);
        contestant.rung = effort.rung;
        story.chapters.append({turn.questionNumber, turn.question.category, {effort}});
    }
    return story;
}

Story storyOf(const Quiz &quiz)
{
    Story story{quiz.rules()};
    const QList<Standing> places = standings(quiz);
    QList<QList<int>> rungs;
    for (const Participant &who : quiz.participants()) {
        rungs.append(rungsOf(quiz, {who.id}));
        story.contestants.append({.id = who.id,
                                  .name = who.name,
                                  .avatar = who.avatar,
                                  .place = std::ranges::find(places, who.id, &Standing::player)->place,
                                  .isDone = quiz.roundsCounted() >= quiz.rules().ladder.height()});
    }
    for (int index = 0; index < quiz.rounds().size(); ++index) {
        const Round &round = quiz.rounds()[index];
        Chapter chapter{static_cast<int>(story.chapters.size()) + 1, round.question.category};
        for (int who = 0; who < story.contestants.size(); ++who) {
            Contestant &contestant = story.contestants[who];
            if (!round.present.contains(contestant.id))
                continue;
            contestant.met.append(round.question.id);
            Effort effort = effortAt(quiz, round, contestant.id);
            effort.who = who;
            effort.rungBefore = contestant.rung;
            effort.rung = contestant.rung = rungs[who][index];
            chapter.efforts.append(effort);
        }
        if (round.counts())
            story.chapters.append(chapter);
    }
    return story;
}

Billing billingOf(int questionNumber, const Ladder &ladder)
{
    // On a very short ladder every question would be an event.
    constexpr int shortestWithHomeStretch = 6;
    const int toGo = ladder.height() - questionNumber;
    if (toGo == 0 && questionNumber > 1)
        return Billing::LastQuestion;
    return toGo > 0 && toGo < 3 && ladder.height() >= shortestWithHomeStretch ? Billing::HomeStretch
                                                                              : Billing::Ordinary;
}

} // namespace hotseat
