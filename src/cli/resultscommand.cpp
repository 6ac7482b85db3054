#include "cli/console.h"
#include "cli/datafolderflag.h"
#include "core/scores.h"
#include "storage/games/gamestore.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace hotseat::cli {

namespace {

struct ResultsCommand {
    Q_DECLARE_TR_FUNCTIONS(ResultsCommand)
};

QJsonObject written(const Score &score)
{
    return {{u"name"_s, score.name}, {u"right"_s, score.right}, {u"asked"_s, score.asked}};
}

QJsonObject written(const GameLog &log)
{
    QJsonArray pupils;
    for (const Participant &who : log.quiz.participants())
        pupils.append(written(scoreOf(log.quiz, {who.id})));
    const LessonInfo &info = log.setup.info;
    QJsonObject lesson{
        {u"title"_s, info.title},
        {u"class"_s, info.className},
        {u"started"_s, info.started.toOffsetFromUtc(info.started.offsetFromUtc()).toString(Qt::ISODate)},
        {u"pupils"_s, pupils}};
    QJsonArray teams;
    for (const QString &team : teamsOf(log.quiz))
        teams.append(written(scoreOf(log.quiz, {.team = team})));
    if (!teams.isEmpty())
        lesson[u"teams"] = teams;
    return lesson;
}

ExitStatus run(const QCommandLineParser &parser)
{
    const GameStore store(dataFolderOf(parser));
    GameStore::Listing listing = store.lessons();
    QJsonArray lessons;
    for (const GameStore::Listing::Entry &entry : std::as_const(listing.lessons)) {
        const Result<GameLog> log = store.read(entry.id);
        if (const MaybeError problem = log ? log->damage : log.error())
            listing.problems.append(problem->message);
        if (log)
            lessons.append(written(*log));
    }
    for (const QString &problem : std::as_const(listing.problems))
        refuse(problem);
    if (const MaybeError error = printBytes(QJsonDocument(QJsonObject{{u"lessons"_s, lessons}}).toJson()))
        return refuse(error->message);
    return listing.problems.isEmpty() ? ExitStatus::Done
           : lessons.isEmpty()        ? ExitStatus::NothingDone
                                      : ExitStatus::DoneWithProblems;
}

} // namespace

Command resultsCommand()
{
    return {u"results"_s, ResultsCommand::tr("Print each pupil's result in every lesson, as JSON."), 0,
            addDataFolderFlag, run};
}

} // namespace hotseat::cli
