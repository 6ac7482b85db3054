#include "teaching/reports/reporttable.h"

#include "core/percentages.h"
#include "teaching/reports/figures.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Mark = ReportCell::Mark;

/// Typed answers tie at one each, and would fill a page.
constexpr int mostTempting = optionSlots - 1;
/// A class gives many wrong orders. Beyond this, each has its letters only, which the key's row explains.
constexpr int longestWrongSequence = 120;

Mark markOf(const Round &round, const Response &response)
{
    const Grade grade = mark(round.question, response, round.alsoAccepted);
    return grade == Grade::Unmarked ? Mark::None : grade == Grade::Right ? Mark::Right : Mark::Wrong;
}

QString signOf(Mark mark)
{
    return mark == Mark::None ? QString() : mark == Mark::Right ? u"✓"_s : u"✗"_s;
}

bool isSequence(const Question &question)
{
    return std::holds_alternative<Sequence>(responseWith(question, {}));
}

Content rightAnswers(const Round &round)
{
    const Question &question = round.question;
    QList<Content> right;
    for (const Response &response : round.rightResponses())
        right.append(Report::wording(question, response));
    if (isTyped(question.kind))
        right.first() = question.answerText();
    return Content::joined(right, u"; "_s);
}

} // namespace

ReportCell ReportCell::of(const Content &content)
{
    return {content.plain(), Mark::None, content.isRich() ? content : Content()};
}

ReportCell ReportCell::ofShare(std::optional<double> share)
{
    if (!share)
        return {};
    return {*share, wholePercent(*share) < wholePercent(missedBelow) ? Mark::Wrong : Mark::Right};
}

QString ReportCell::text() const
{
    if (mark == Mark::Absent && !value.isValid())
        return Report::absent();
    if (isDate())
        return QLocale().toString(value.toDateTime().date(), QLocale::ShortFormat);
    if (isShare())
        return Report::tr("%1%").arg(QLocale().toString(wholePercent(value.toDouble())));
    return value.typeId() == QMetaType::Int ? QLocale().toString(value.toInt()) : value.toString();
}

QString Report::name(const LessonInfo &info)
{
    return info.title.isEmpty() ? tr("Lesson") : info.title.simplified();
}

QString Report::title(const LessonInfo &info)
{
    //: A lesson's title and its class.
    return info.className.isEmpty() ? name(info) : tr("%1 (%2)").arg(name(info), info.className);
}

QString Report::name(ClassMode mode)
{
    //: Kinds of lesson.
    return mode == ClassMode::Homework  ? tr("Homework")
           : mode == ClassMode::OwnPace ? tr("Own pace")
                                        : tr("Live");
}

QString Report::date(const LessonInfo &info)
{
    return QLocale().toString(info.started, QLocale::ShortFormat);
}

QString Report::day(const LessonInfo &info)
{
    //: The format of a day without its year, as QDate::toString() takes it.
    return QLocale().toString(info.started.date(), tr("d MMM"));
}

QString Report::absent()
{
    return tr("absent");
}

QString Report::tally(const Lesson &lesson)
{
    QuestionFigures total;
    int polled = 0;
    for (const Round &round : lesson.countedRounds()) {
        const VoteCount votes = countVotes(round);
        (round.isScored() ? total.answers : polled) += votes.answers;
        total.right += votes.right;
    }
    if (!total.answers)
        return polled ? tr("Only polls were answered.") : tr("No answers were given.");
    return tr("Questions: %L1. Answers: %L2, of which %3 were right.")
        .arg(lesson.quiz.roundsCounted())
        .arg(total.answers)
        .arg(ReportCell::ofShare(total.shareRight()).text());
}

Content Report::wording(const Question &question, const Response &response)
{
    const QString label = isTyped(question.kind) ? QString() : responseLabel(question, response);
    return Content::joined({label, responseText(question, response)}, u": "_s);
}

Content Report::withFigure(const Content &answer, const ReportCell &figure)
{
    //: An option and the share of the class that chose it.
    return Content::filledIn(tr("%1 (%2)", "option").replace("%2"_L1, figure.text()), u"%1", answer);
}

QList<ReportCell> Report::mainCells(const Round &round, int number)
{
    const Question &question = round.question;
    const QuestionFigures figures = figuresOf(round);
    QList<Content> tempting;
    for (const Tally &tally : figures.tempting.mid(0, mostTempting)) {
        // The right answer, in the cell beside it, says what the letters of an order or a match stand for.
        tempting.append(withFigure(isSequence(question) ? responseLabel(question, tally.response)
                                                        : wording(question, tally.response),
                                   {double(tally.count) / figures.answers}));
    }
    if (figures.tempting.size() > mostTempting)
        tempting.append(u"…"_s);
    return {{number},
            ReportCell::of(figures.isMarked ? question.prompt
                                            : Content::filledIn(tr("Poll: %1"), u"%1", question.prompt)),
            ReportCell::ofShare(figures.shareRight()),
            {figures.answers},
            ReportCell::of(rightAnswers(round)),
            ReportCell::of(Content::joined(tempting, u"; "_s))};
}

ReportTable Report::questions(const Lesson &lesson)
{
    ReportTable table{tr("Questions"),
                      {tr("No."), tr("Question"), tr("Share right"), tr("Answers"), tr("Right answer"),
                       tr("Most tempting wrong option")}};
    table.mainColumns = int(table.headers.size());
    qsizetype mostOptions = 0;
    bool hasOtherKinds = false;
    for (const int index : lesson.reportedRounds()) {
        const Question &question = lesson.quiz.rounds()[index].question;
        mostOptions = std::max(mostOptions, question.options.size());
        hasOtherKinds = hasOtherKinds || question.kind != QuestionKind::Choice;
    }
    for (int option = 0; option < mostOptions; ++option)
        table.headers << tr("Option %1").arg(optionLetter(option))
                      << tr("Chose %1").arg(optionLetter(option));
    const qsizetype kindColumn = table.headers.size();
    if (hasOtherKinds)
        table.headers << tr("Kind") << tr("Wrong answers");

    for (int number = 0; const int index : lesson.reportedRounds()) {
        const Round &round = lesson.quiz.rounds()[index];
        const Question &question = round.question;
        if (round.isStruck) {
            table.rows.append(
                {{}, ReportCell::of(Content::filledIn(tr("Struck out: %1"), u"%1", question.prompt))});
            table.rows.last().resize(table.headers.size());
            continue;
        }
        const VoteCount votes = countVotes(round);
        QList<ReportCell> row = mainCells(round, ++number);
        // Nobody chooses among the options of an order or a match.
        for (int option = 0; option < question.options.size(); ++option)
            row << ReportCell{question.options[option].wording().plain()}
                << (isSequence(question) ? ReportCell() : ReportCell{votes.counts[option]});
        row.resize(kindColumn);
        QStringList wrong;
        for (const Tally &tally : votes.tallies) {
            if (markOf(round, tally.response) == Mark::Wrong)
                wrong.append(withFigure(responseLabel(question, tally.response), {tally.count}).plain());
        }
        if (hasOtherKinds)
            row << ReportCell{kindName(question.kind)} << ReportCell{wrong.join(u"; "_s)};
        table.rows.append(row);
    }
    return table;
}

QList<ChartPoint> Report::points(const ReportTable &questions)
{
    QList<ChartPoint> points;
    for (const QList<ReportCell> &row : questions.rows) {
        const ReportCell &share = row[ShareColumn];
        points.append({row[NumberColumn].text(), row[PromptColumn].text() + u'\n' + share.text(),
                       share.isShare() ? std::optional(share.value.toDouble()) : std::nullopt});
    }
    return points;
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

    const LessonSummary summary = LessonSummary::of(lesson.id, lesson.info, ClassMode::Everyone, quiz);
    QSet<ParticipantId> absentees;
    for (const LessonSummary::Seat &seat : summary.seats) {
        if (!seat.wasThere && summary.knowsWhoWasThere())
            absentees.insert(seat.who.id);
    }
    for (const Score &score : scoresByName(quiz)) {
        // Somebody who was absent, or only showed hands, has blanks and not zeros.
        QList<ReportCell> row{{score.name}, {}, {}, {}, {}};
        if (absentees.contains(score.who.participant))
            row[1].mark = Mark::Absent;
        if (score.asked > 0)
            row = {{score.name},
                   ReportCell::ofShare(double(score.right) / score.asked),
                   {score.right},
                   {score.wrong},
                   {score.asked - score.right - score.wrong}};
        if (hasTeams)
            row.insert(1, {quiz.participants().value(score.who.participant).team});
        for (const Round &round : rounds) {
            const std::optional<Response> response = responseOf(quiz, round, score.who);
            const Mark mark = response ? markOf(round, *response) : Mark::None;
            row.append(response
                           ? ReportCell{u"%1 %2"_s.arg(responseLabel(round.question, *response), signOf(mark))
                                            .trimmed(),
                                        mark}
                           : ReportCell());
        }
        table.rows.append(row);
    }
    return table;
}

ReportTable Report::answers(const Round &round)
{
    const Question &question = round.question;
    ReportTable table{
        .headers = {takesOnePick(question.kind) ? tr("Option") : tr("Answer"), tr("Share"), tr("Answers")},
        .mainColumns = 3};
    const int total = std::max(1, countVotes(round).answers);
    for (const MarkedAnswer &answer : answersTo(round)) {
        const Mark mark = markOf(round, answer.response);
        Content text = wording(question, answer.response);
        if (isSequence(question) && !answer.isKey && text.plain().size() > longestWrongSequence)
            text = responseLabel(question, answer.response);
        const QString remark = answer.isNearMiss ? tr("(near miss)") : QString();
        table.rows.append({ReportCell::of(Content::joined({signOf(mark), text, remark}, u" "_s)),
                           {double(answer.count) / total, mark},
                           {answer.count}});
    }
    return table;
}

ReportTable Report::answersGiven(const Lesson &lesson)
{
    ReportTable table{tr("Answers given"),
                      {tr("No."), tr("Question"), tr("Answer"), tr("Share"), tr("Answers")}};
    table.mainColumns = int(table.headers.size());
    for (int number = 0; const Round &round : lesson.countedRounds()) {
        const QList<ReportCell> question{{++number}, ReportCell::of(round.question.prompt)};
        if (round.question.kind == QuestionKind::Choice)
            continue;
        for (const QList<ReportCell> &answer : answers(round).rows)
            table.rows.append(question + answer);
    }
    return table;
}

} // namespace hotseat
