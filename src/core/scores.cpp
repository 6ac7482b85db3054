#include "core/scores.h"

#include "core/percentages.h"
#include "core/standings.h"

#include <algorithm>

namespace hotseat {

namespace {

constexpr int podiumPlaces = 5;

std::optional<Response> majority(const Round &round, const QList<int> &counts)
{
    const auto strength = [&](int option) { return std::pair(counts[option], round.isRight(Pick{option})); };
    std::optional<int> best;
    for (int option = 0; option < counts.size(); ++option) {
        if (counts[option] > 0 && (!best || strength(option) > strength(*best)))
            best = option;
    }
    return best ? std::optional<Response>(Pick{*best}) : std::nullopt;
}

std::optional<Response> teamResponse(const Quiz &quiz, const Round &round, const QString &team)
{
    if (round.teamEntries.contains(team))
        return round.teamEntries.value(team);
    QList<int> counts(round.question.options.size(), 0);
    for (const Participant &member : quiz.participants()) {
        if (member.team == team && round.answers.contains(member.id))
            ++counts[optionOf(round.answers.value(member.id).response)];
    }
    return majority(round, counts);
}

/// When the class only shows hands or answers aloud, as with the Wi-Fi down, nobody has failed to answer.
bool isAnsweredWithoutNames(const Round &round)
{
    return round.answers.isEmpty() && round.teamEntries.isEmpty()
           && (round.classEntry || std::ranges::any_of(round.hands, std::identity()));
}

bool wasThere(const Quiz &quiz, const Round &round, const Respondent &who)
{
    if (who.participant) {
        const bool isAnsweredFor =
            round.teamEntries.contains(quiz.participants().value(who.participant).team);
        return round.present.contains(who.participant) && !isAnsweredFor && !isAnsweredWithoutNames(round);
    }
    if (who.team.isEmpty())
        return true;
    const auto isMemberThere = [&](const Participant &member) {
        return member.team == who.team && round.present.contains(member.id);
    };
    return !isAnsweredWithoutNames(round) && std::ranges::any_of(quiz.participants(), isMemberThere);
}

QStringList inOrder(QStringList teams)
{
    teams.removeDuplicates();
    teams.removeAll(QString());
    std::ranges::sort(teams, {}, [](const QString &team) { return std::pair(team.size(), team); });
    return teams;
}

} // namespace

QList<int> VoteCount::percentages() const
{
    return asPercentages({counts.begin(), counts.end()});
}

VoteCount countVotes(const Round &round)
{
    VoteCount votes{round.hands};
    votes.counts.resize(round.question.options.size(), 0);
    for (const Answer &answer : round.answers)
        ++votes.counts[optionOf(answer.response)];
    for (const Response &entry : round.teamEntries)
        ++votes.counts[optionOf(entry)];
    for (int option = 0; option < votes.counts.size(); ++option) {
        votes.answers += votes.counts[option];
        votes.right += round.isRight(Pick{option}) ? votes.counts[option] : 0;
    }
    return votes;
}

Turnout turnoutOf(const Quiz &quiz, const Round &round)
{
    Turnout turnout{.answered = std::accumulate(round.hands.begin(), round.hands.end(), 0)};
    turnout.expected = turnout.answered;
    for (const Participant &who : quiz.participants()) {
        const bool hasAnswered = round.answers.contains(who.id) || round.teamEntries.contains(who.team);
        turnout.answered += hasAnswered ? 1 : 0;
        turnout.expected += hasAnswered || round.present.contains(who.id) ? 1 : 0;
    }
    return turnout;
}

std::optional<Response> responseOf(const Quiz &quiz, const Round &round, const Respondent &who)
{
    if (who.participant) {
        const auto found = round.answers.find(who.participant);
        return found == round.answers.end() ? std::nullopt : std::optional(found->response);
    }
    if (!who.team.isEmpty())
        return teamResponse(quiz, round, who.team);
    const std::optional<Response> voted = majority(round, countVotes(round).counts);
    return voted ? voted : round.classEntry;
}

Score scoreOf(const Quiz &quiz, const Respondent &who)
{
    Score score{who, who.participant ? quiz.participants().value(who.participant).name : who.team};
    for (const Round &round : quiz.rounds()) {
        if (!round.counts())
            continue;
        const std::optional<Response> response = responseOf(quiz, round, who);
        if (response)
            ++(round.isRight(*response) ? score.right : score.wrong);
        if (response || wasThere(quiz, round, who))
            ++score.asked;
    }
    return score;
}

Money prizeFor(const Quiz &quiz, const Score &score)
{
    // A struck round that is put back can make more rounds than rungs.
    const Ladder &ladder = quiz.rules().ladder;
    return ladder.prize(std::min(score.right, ladder.height()));
}

QStringList teamsOf(const QMap<ParticipantId, Participant> &participants)
{
    QStringList teams;
    for (const Participant &who : participants)
        teams.append(who.team);
    return inOrder(teams);
}

QStringList teamsOf(const Quiz &quiz)
{
    QStringList teams = teamsOf(quiz.participants());
    for (const Round &round : quiz.rounds())
        teams += round.teamEntries.keys();
    return inOrder(teams);
}

QList<PodiumPlace> podium(const Quiz &quiz)
{
    QList<Score> scores;
    for (const QString &team : teamsOf(quiz))
        scores.append(scoreOf(quiz, {.team = team}));
    for (const Participant &who : quiz.participants()) {
        if (who.team.isEmpty())
            scores.append(scoreOf(quiz, {who.id}));
    }
    scores.removeIf([](const Score &score) { return score.asked == 0; });
    QList<Money> prizes;
    for (const Score &score : std::as_const(scores))
        prizes.append(prizeFor(quiz, score));

    const QList<Standing> ranked = standings(prizes);
    QList<PodiumPlace> places;
    for (const Standing &standing : ranked) {
        const bool isLast = standing.place > 1 && standing.place == ranked.last().place;
        if (standing.place > podiumPlaces || standing.prize == 0 || isLast)
            break;
        if (places.isEmpty() || places.last().place != standing.place)
            places.append({standing.place, standing.prize});
        places.last().names.append(scores[standing.player].name);
    }
    return places;
}

std::optional<ParticipantId> fastestOf(const Round &round)
{
    std::optional<ParticipantId> fastest;
    for (const auto &[who, answer] : round.answers.asKeyValueRange()) {
        if (!answer.isByHost() && round.isRight(answer.response)
            && (!fastest || answer.arrival < round.answers.value(*fastest).arrival))
            fastest = who;
    }
    return fastest;
}

} // namespace hotseat
