#include "cli/command.h"

#include "cli/console.h"
#include "storage/results/todaysnames.h"
#include "teaching/gradebook/gradebookexport.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace hotseat::cli {

namespace {

constexpr auto classFlag = "class"_L1;

struct ResultsCommand {
    Q_DECLARE_TR_FUNCTIONS(ResultsCommand)
};

void declareResults(QCommandLineParser &parser)
{
    parser.addOption({classFlag,
                      ResultsCommand::tr("Only this class. An empty name means lessons of no class."),
                      u"NAME"_s});
}

/// The key of the class that --class names or, without it, of the only class that has had lessons.
Result<QString> chosenGroup(const QCommandLineParser &parser, const DataFolder &folder,
                            const ClassIndex &classes)
{
    const QString wanted = parser.value(classFlag);
    if (const ClassList *list = classes.classNamed(wanted))
        return list->id;
    QStringList names;
    QStringList keys;
    for (const ClassGroup &group : ClassGroup::allIn(folder, classes)) {
        names.append(u'"' + group.name + u'"');
        if (!parser.isSet(classFlag) ? group.latestLesson.isValid()
                                     : group.name.compare(wanted, Qt::CaseInsensitive) == 0)
            keys.append(group.key);
        if (parser.isSet(classFlag) && group.name == wanted)
            return group.key;
    }
    if (keys.size() == 1)
        return keys.first();
    if (names.isEmpty())
        return Error{ResultsCommand::tr("%1 has no classes and no lessons.")
                         .arg(QDir::toNativeSeparators(folder.path()))};
    return Error{ResultsCommand::tr("Name one of these classes with --class: %1.").arg(names.join(u", "_s))};
}

ExitStatus statusAfter(const QStringList &problems, const QList<LessonSummary> &lessons)
{
    for (const QString &problem : problems)
        printProblem(problem);
    return problems.isEmpty()  ? ExitStatus::Done
           : lessons.isEmpty() ? ExitStatus::NothingDone
                               : ExitStatus::DoneWithProblems;
}

QJsonObject written(const QString &name, const Marks &marks)
{
    return {{u"name"_s, name}, {u"right"_s, marks.right}, {u"asked"_s, marks.outOf}};
}

QJsonObject written(const LessonSummary &summary)
{
    QJsonArray pupils;
    for (const LessonSummary::Seat &seat : summary.seats)
        pupils.append(written(seat.who.name, seat.marks()));
    const LessonInfo &info = summary.info;
    QJsonObject lesson{
        {u"title"_s, info.title},
        {u"class"_s, info.className},
        {u"started"_s, info.started.toOffsetFromUtc(info.started.offsetFromUtc()).toString(Qt::ISODate)},
        {u"pupils"_s, pupils}};
    QJsonArray teams;
    for (const LessonSummary::Team &team : summary.teams)
        teams.append(written(team.name, team.marks));
    if (!teams.isEmpty())
        lesson[u"teams"] = teams;
    if (summary.mode == ClassMode::Homework)
        lesson[u"homework"] = true;
    return lesson;
}

Result<ExitStatus> runResults(const QCommandLineParser &parser, const DataFolder &folder)
{
    QStringList problems;
    const ClassIndex classes = todaysClasses(folder, problems);
    LessonFilter isWanted;
    if (parser.isSet(classFlag)) {
        const Result<QString> key = chosenGroup(parser, folder, classes);
        if (!key)
            return Error{(problems << key.error().message).join(u'\n')};
        isWanted = [&classes, key](const LessonInfo &info) {
            return ClassGroup::keyOf(classes, info) == *key;
        };
    }
    LessonListing listing = listLessons(folder, isWanted);
    useTodaysNames(classes, listing, folder);
    QJsonArray lessons;
    for (const LessonSummary &lesson : std::as_const(listing.lessons))
        lessons.append(written(lesson));
    const ExitStatus status = statusAfter(problems + listing.problems, listing.lessons);
    const MaybeError error = printJson({{u"lessons"_s, lessons}});
    return error ? *error : Result<ExitStatus>(status);
}

void declareGradebook(QCommandLineParser &parser)
{
    parser.addPositionalArgument(
        u"OUT"_s, ResultsCommand::tr("An .xlsx or .csv file, or - for CSV on standard output."));
    parser.addOption({u"from"_s, ResultsCommand::tr("The first day, such as 2026-09-01."), u"DATE"_s});
    parser.addOption({u"until"_s, ResultsCommand::tr("The last day."), u"DATE"_s});
    declareResults(parser);
}

Result<DateSpan> chosenSpan(const QCommandLineParser &parser)
{
    DateSpan span;
    for (const auto &[flag, date] : {std::pair(u"from"_s, &span.from), std::pair(u"until"_s, &span.to)}) {
        *date = QDate::fromString(parser.value(flag), Qt::ISODate);
        if (parser.isSet(flag) && !date->isValid())
            return Error{ResultsCommand::tr("--%1 takes a date such as 2026-09-01, not \"%2\".")
                             .arg(flag, parser.value(flag))};
    }
    if (span.to.isValid() && !span.contains(span.to))
        return Error{ResultsCommand::tr("--from is later than --until. Swap them.")};
    return span;
}

Result<ExitStatus> runGradebook(const QCommandLineParser &parser, const DataFolder &folder)
{
    const QString path = parser.positionalArguments().constFirst();
    const bool isWorkbook = path.endsWith(u".xlsx", Qt::CaseInsensitive);
    if (!isWorkbook && path != u"-" && !path.endsWith(u".csv", Qt::CaseInsensitive))
        return Error{ResultsCommand::tr("%1 must end in .xlsx or .csv.").arg(path)};
    QStringList problems;
    const Result<DateSpan> span = chosenSpan(parser);
    const Result<QString> key =
        span ? chosenGroup(parser, folder, todaysClasses(folder, problems)) : span.error();
    if (!key)
        return Error{(problems << key.error().message).join(u'\n')};

    const Gradebook book = Gradebook::read(folder, {*key, *span});
    const ExitStatus status = statusAfter(book.problems, book.lessons);
    if (status == ExitStatus::NothingDone)
        return status;
    const Result<QByteArray> bytes =
        gradebookFile(book, isWorkbook ? GradebookFormat::Xlsx : GradebookFormat::Csv);
    const MaybeError error = bytes ? writeOut(path, *bytes) : bytes.error();
    return error ? *error : Result<ExitStatus>(status);
}

} // namespace

Command resultsCommand()
{
    return {u"results"_s, ResultsCommand::tr("Print each pupil's result in every lesson, as JSON."), 0,
            declareResults, runResults};
}

Command gradebookCommand()
{
    return {u"gradebook"_s, ResultsCommand::tr("Write a class's marks to a workbook or a CSV file."), 1,
            declareGradebook, runGradebook};
}

} // namespace hotseat::cli
