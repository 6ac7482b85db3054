#include "teaching/reports/figures.h"

#include "core/level.h"

#include <QCollator>
#include <QCoreApplication>

namespace hotseat {

std::optional<double> QuestionFigures::shareRight() const
{
    return answers ? std::optional(double(right) / answers) : std::nullopt;
}

QuestionFigures figuresOf(const Round &round)
{
    QuestionFigures figures{countVotes(round)};
    int mostWrong = 1;
    for (int option = 0; option < figures.counts.size(); ++option) {
        const int count = figures.counts[option];
        if (round.isRight(Pick{option}) || count < mostWrong)
            continue;
        if (count > std::exchange(mostWrong, count))
            figures.tempting.clear();
        figures.tempting.append(option);
    }
    return figures;
}

QList<Score> scoresByName(const Quiz &quiz)
{
    QList<Score> scores;
    for (const Participant &who : quiz.participants())
        scores.append(scoreOf(quiz, {who.id}));
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::stable_sort(scores, collator, &Score::name);
    for (const QString &team : teamsOf(quiz))
        scores.append(scoreOf(quiz, {.team = team}));
    return scores;
}

Bank missedQuestions(const Lesson &lesson)
{
    Bank bank{.title = QCoreApplication::translate("Report", "%1: missed questions").arg(lesson.info.title),
              .language = lesson.info.language};
    for (const Round &round : lesson.countedRounds()) {
        if (figuresOf(round).wasMissed())
            bank.questions.append(round.question);
    }
    return bank;
}

QHash<QString, LevelSuggestion> suggestLevels(const QList<Round> &rounds)
{
    struct Totals {
        int answers = 0;
        int right = 0;
        double byLuck = 0;
    };
    QHash<QString, Totals> tallies;
    for (const Round &round : rounds) {
        if (!round.counts())
            continue;
        const QuestionFigures figures = figuresOf(round);
        Totals &tally = tallies[round.question.stableId()];
        tally.answers += figures.answers;
        tally.right += figures.right;
        tally.byLuck +=
            double(figures.answers) * round.rightResponses().size() / round.question.options.size();
    }

    QHash<QString, LevelSuggestion> suggestions;
    for (const auto &[id, tally] : tallies.asKeyValueRange()) {
        if (tally.answers < answersForALevel || tally.byLuck >= tally.answers)
            continue;
        const double shareWhoKnew =
            std::max(0.0, (tally.right - tally.byLuck) / (tally.answers - tally.byLuck));
        const int level = level::highest - qRound(shareWhoKnew * (level::highest - level::lowest));
        suggestions.insert(id, {level, tally.answers, tally.right});
    }
    return suggestions;
}

} // namespace hotseat
