#include "teaching/reports/reporttable.h"

#include "core/percentages.h"
#include "teaching/reports/figures.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Mark = ReportCell::Mark;

ReportCell shareCell(std::optional<double> share, Mark mark = Mark::None)
{
    return share ? ReportCell{*share, mark} : ReportCell{};
}

QString lettered(const Question &question, int option)
{
    return u"%1: %2"_s.arg(optionLetter(option), question.options.value(option).text.plain());
}

} // namespace

QString ReportCell::text() const
{
    if (isShare())
        return Report::tr("%1%").arg(QLocale().toString(wholePercent(value.toDouble())));
    return value.typeId() == QMetaType::Int ? QLocale().toString(value.toInt()) : value.toString();
}

QString Report::title(const LessonInfo &info)
{
    const QString name = info.title.isEmpty() ? tr("Lesson") : info.title;
    //: A lesson's title and its class.
    return info.className.isEmpty() ? name : tr("%1 (%2)").arg(name, info.className);
}

QString Report::date(const LessonInfo &info)
{
    return QLocale().toString(info.started, QLocale::ShortFormat);
}

QString Report::summary(const Lesson &lesson)
{
    QuestionFigures total;
    for (const Round &round : lesson.countedRounds()) {
        const QuestionFigures figures = figuresOf(round);
        total.answers += figures.answers;
        total.right += figures.right;
    }
    if (!total.answers)
        return tr("%1. No answers were given.").arg(date(lesson.info));
    return tr("%1. Questions: %L2. Answers: %L3, of which %4 were right.")
        .arg(date(lesson.info))
        .arg(lesson.quiz.roundsCounted())
        .arg(total.answers)
        .arg(shareCell(total.shareRight()).text());
}

ReportTable Report::questions(const Lesson &lesson)
{
    ReportTable table{tr("Questions"),
                      {tr("No."), tr("Question"), tr("Share right"), tr("Answers"), tr("Right answer"),
                       tr("Most tempting wrong option")}};
    table.mainColumns = int(table.headers.size());
    qsizetype mostOptions = 0;
    for (const int round : lesson.reportedRounds())
        mostOptions = std::max(mostOptions, lesson.quiz.rounds()[round].question.options.size());
    for (int option = 0; option < mostOptions; ++option)
        table.headers << tr("Option %1").arg(optionLetter(option))
                      << tr("Chose %1").arg(optionLetter(option));

    for (int number = 0; const int index : lesson.reportedRounds()) {
        const Round &round = lesson.quiz.rounds()[index];
        const Question &question = round.question;
        if (round.isStruck) {
            table.rows.append({{}, {tr("Struck out: %1").arg(question.prompt.plain())}});
            table.rows.last().resize(table.headers.size());
            continue;
        }
        QStringList right;
        for (const Response &response : round.rightResponses())
            right.append(lettered(question, optionsIn(response).value(0)));
        const QuestionFigures figures = figuresOf(round);
        QStringList tempting;
        for (const int option : figures.tempting) {
            const ReportCell share{double(figures.counts[option]) / figures.answers};
            //: An option and the share of the class that chose it.
            tempting.append(tr("%1 (%2)", "option").arg(lettered(question, option), share.text()));
        }
        QList<ReportCell> row{
            {++number},
            {question.prompt.plain()},
            shareCell(figures.shareRight(), figures.wasMissed() ? Mark::Wrong : Mark::Right),
            {figures.answers},
            {right.join(u"; "_s)},
            {tempting.join(u"; "_s)}};
        for (int option = 0; option < question.options.size(); ++option)
            row << ReportCell{question.options[option].text.plain()} << ReportCell{figures.counts[option]};
        row.resize(table.headers.size());
        table.rows.append(row);
    }
    return table;
}

ReportTable Report::pupils(const Lesson &lesson)
{
    const Quiz &quiz = lesson.quiz;
    const QList<Round> rounds = lesson.countedRounds();
    const bool hasTeams = !teamsOf(quiz).isEmpty();
    ReportTable table{tr("Pupils"),
                      {tr("Name"), tr("Share right"), tr("Right"), tr("Wrong"), tr("No answer")}};
    if (hasTeams)
        table.headers.insert(1, tr("Team"));
    table.mainColumns = int(table.headers.size());
    for (int number = 1; number <= rounds.size(); ++number) {
        //: Short for "Question 1", above a narrow column.
        table.headers.append(tr("Q%L1").arg(number));
    }

    for (const Score &score : scoresByName(quiz)) {
        // Somebody who was absent, or only showed hands, has blanks and not zeros.
        QList<ReportCell> row{{score.name}, {}, {}, {}, {}};
        if (score.asked > 0)
            row = {{score.name},
                   {double(score.right) / score.asked},
                   {score.right},
                   {score.wrong},
                   {score.asked - score.right - score.wrong}};
        if (hasTeams)
            row.insert(1, {quiz.participants().value(score.who.participant).team});
        for (const Round &round : rounds) {
            const std::optional<Response> response = responseOf(quiz, round, score.who);
            if (!response)
                row.append(ReportCell());
            else if (round.isRight(*response))
                row.append({optionLetter(optionsIn(*response).value(0)) + u" ✓"_s, Mark::Right});
            else
                row.append({optionLetter(optionsIn(*response).value(0)) + u" ✗"_s, Mark::Wrong});
        }
        table.rows.append(row);
    }
    return table;
}

ReportTable Report::options(const Round &round)
{
    ReportTable table{.headers = {tr("Option"), tr("Share"), tr("Answers")}, .mainColumns = 3};
    const QuestionFigures figures = figuresOf(round);
    for (int option = 0; option < figures.counts.size(); ++option) {
        const bool isRight = round.isRight(Pick{option});
        const double share = double(figures.counts[option]) / std::max(1, figures.answers);
        table.rows.append({{(isRight ? u"✓ "_s : u"✗ "_s) + lettered(round.question, option)},
                           {share, isRight ? Mark::Right : Mark::Wrong},
                           {figures.counts[option]}});
    }
    return table;
}

} // namespace hotseat
