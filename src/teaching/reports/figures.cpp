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
    QuestionFigures figures;
    int mostWrong = 1;
    for (int option = 0; option < round.question.options.size(); ++option) {
        const int count = round.hands.value(option) + int(std::ranges::count(round.answers, option));
        figures.counts.append(count);
        figures.answers += count;
        if (option == round.question.answer) {
            figures.right = count;
        } else if (count >= mostWrong) {
            if (count > std::exchange(mostWrong, count))
                figures.tempting.clear();
            figures.tempting.append(option);
        }
    }
    return figures;
}

std::optional<double> PupilFigures::shareRight() const
{
    return right + wrong ? std::optional(double(right) / (right + wrong + unanswered)) : std::nullopt;
}

QList<PupilFigures> pupilFigures(const Lesson &lesson)
{
    QList<PupilFigures> pupils;
    for (const Participant &who : lesson.participants) {
        PupilFigures figures{who};
        for (const Round &round : lesson.rounds) {
            if (round.answers.contains(who.id))
                ++(round.answers.value(who.id) == round.question.answer ? figures.right : figures.wrong);
            else if (!round.answers.isEmpty())
                ++figures.unanswered;
        }
        pupils.append(figures);
    }
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::stable_sort(pupils, collator, [](const PupilFigures &pupil) { return pupil.who.name; });
    return pupils;
}

Bank missedQuestions(const Lesson &lesson)
{
    QHash<QString, bool> isMissed;
    for (const Round &round : lesson.rounds) {
        if (const QuestionFigures figures = figuresOf(round); figures.answers)
            isMissed.insert(round.question.stableId(), figures.wasMissed());
    }
    Bank bank{.title = QCoreApplication::translate("Report", "%1: missed questions").arg(lesson.info.title),
              .language = lesson.info.language};
    for (const Round &round : lesson.rounds) {
        if (isMissed.take(round.question.stableId()))
            bank.questions.append(round.question);
    }
    return bank;
}

QHash<QString, LevelSuggestion> suggestLevels(const QList<Round> &rounds)
{
    struct Tally {
        int answers = 0;
        int right = 0;
        double byLuck = 0;
    };
    QHash<QString, Tally> tallies;
    for (const Round &round : rounds) {
        if (!round.question.isPlayable())
            continue;
        const QuestionFigures figures = figuresOf(round);
        Tally &tally = tallies[round.question.stableId()];
        tally.answers += figures.answers;
        tally.right += figures.right;
        tally.byLuck += double(figures.answers) / round.question.options.size();
    }

    QHash<QString, LevelSuggestion> suggestions;
    for (const auto &[id, tally] : tallies.asKeyValueRange()) {
        if (tally.answers < answersForALevel)
            continue;
        const double shareWhoKnew =
            std::max(0.0, (tally.right - tally.byLuck) / (tally.answers - tally.byLuck));
        const int level = level::highest - qRound(shareWhoKnew * (level::highest - level::lowest));
        suggestions.insert(id, {level, tally.answers, tally.right});
    }
    return suggestions;
}

} // namespace hotseat
