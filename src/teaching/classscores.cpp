#include "teaching/classscores.h"

#include <numeric>

namespace hotseat {

namespace {

bool isRight(const Round &round, int id, const QList<PupilId> &members)
{
    if (round.answers.contains(id))
        return round.answers[id] == round.question.answer;
    QMap<int, int> counts;
    for (const PupilId member : members) {
        if (round.answers.contains(member))
            ++counts[round.answers[member]];
    }
    return !counts.isEmpty()
           && counts.value(*round.question.answer) == *std::max_element(counts.begin(), counts.end());
}

} // namespace

int teamId(const QString &team)
{
    constexpr int firstTeamId = 1'000'000'000;
    return firstTeamId + qChecksum(team.toUtf8());
}

QList<ClassScore> classScores(const QList<Pupil> &pupils, const QList<Round> &rounds)
{
    QList<ClassScore> scores;
    QHash<int, QList<PupilId>> members;
    for (const Pupil &pupil : pupils) {
        const int id = pupil.team.isEmpty() ? pupil.id : teamId(pupil.team);
        if (!members.contains(id))
            scores.append({id, pupil.team.isEmpty() ? pupil.name : pupil.team});
        members[id].append(pupil.id);
    }
    for (ClassScore &score : scores) {
        for (const Round &round : rounds)
            score.right += isRight(round, score.id, members[score.id]) ? 1 : 0;
    }
    std::ranges::sort(scores, [](const ClassScore &a, const ClassScore &b) {
        return std::tie(b.right, a.name) < std::tie(a.right, b.name);
    });
    return scores;
}

QList<ClassScore> topFive(const QList<ClassScore> &scores)
{
    QList<ClassScore> top = scores.mid(0, 5);
    top.removeIf([&scores](const ClassScore &score) { return score.right == scores.last().right; });
    return top;
}

QList<int> asPercentages(const QList<int> &counts)
{
    const int total = std::accumulate(counts.begin(), counts.end(), 0);
    QList<int> percentages;
    QList<int> remainders;
    for (const int count : counts) {
        percentages.append(100 * count / total);
        remainders.append(100 * count % total);
    }
    for (int spare = 100 - std::accumulate(percentages.begin(), percentages.end(), 0); spare > 0; --spare) {
        const auto largest = std::ranges::max_element(remainders);
        ++percentages[largest - remainders.begin()];
        *largest = -1;
    }
    return percentages;
}

} // namespace hotseat
