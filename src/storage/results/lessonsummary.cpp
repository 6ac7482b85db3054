#include "storage/results/lessonsummary.h"

namespace hotseat {

Marks LessonSummary::Seat::marks() const
{
    Marks total;
    for (const RoundResult result : results)
        total.add(result);
    return total;
}

LessonSummary LessonSummary::of(const QString &id, const LessonInfo &info, ClassMode mode, const Quiz &quiz)
{
    LessonSummary summary{id, info, mode};
    const QList<Round> &rounds = quiz.rounds();
    summary.isBlank =
        mode != ClassMode::Homework && std::ranges::none_of(rounds, [&quiz](const Round &round) {
            const bool wasPlayed =
                quiz.isAtOwnPace() ? !round.present.isEmpty() : round.state == RoundState::Revealed;
            return wasPlayed || countVotes(round).answers > 0;
        });
    for (int index = 0; index < rounds.size(); ++index) {
        const Round &round = rounds[index];
        if (!round.isScored())
            continue;
        const VoteCount votes = countVotes(round);
        summary.questions.append({index,
                                  round.question.stableId(),
                                  round.question.originOr(info.bankKey),
                                  round.question.category,
                                  {votes.right, votes.answers}});
    }
    for (const Participant &who : quiz.participants()) {
        Seat seat{.who = {.id = who.id, .name = who.name, .pupil = who.pupil}};
        seat.wasThere = std::ranges::any_of(rounds, [&who](const Round &round) {
            return round.present.contains(who.id) || round.answers.contains(who.id);
        });
        for (const Item &item : std::as_const(summary.questions))
            seat.results.append(resultOf(quiz, rounds[item.round], {who.id}));
        summary.seats.append(seat);
    }
    for (const QString &team : teamsOf(quiz)) {
        const Score score = scoreOf(quiz, {.team = team});
        summary.teams.append({team, {score.right, score.asked}});
    }
    return summary;
}

std::optional<double> LessonSummary::shareRight() const
{
    if (const std::optional<double> mean =
            meanOf(seats, [](const Seat &seat) { return seat.marks().share(); }))
        return mean;
    Marks votes;
    for (const Item &item : questions)
        votes += item.votes;
    return votes.share();
}

} // namespace hotseat
