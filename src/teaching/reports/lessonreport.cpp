#include "teaching/reports/lessonreport.h"

#include "storage/games/gamestore.h"
#include "storage/results/lessonindex.h"
#include "storage/results/todaysnames.h"

namespace hotseat {

LessonReport LessonReport::of(const DataFolder &folder, Lesson played, ClassMode mode, QStringList problems)
{
    useTodaysNames(todaysClasses(folder, problems), played.info, played.quiz);
    return {played,
            LessonSummary::of(played.id, played.info, mode, played.quiz),
            Report::tally(played),
            Report::questions(played),
            Report::pupils(played),
            problems};
}

LessonReport LessonReport::read(const DataFolder &folder, QString id, const Progress &progress)
{
    if (id.isEmpty()) {
        const LessonListing listing = listLessons(folder, {}, progress);
        if (listing.lessons.isEmpty())
            return {.problems = listing.problems};
        id = listing.lessons.last().id;
    }
    const Result<GameLog> log = GameStore(folder).read(id);
    if (!log)
        return {.problems = {log.error().message}};
    return of(folder, {id, log->setup.info, log->quiz}, log->setup.mode,
              log->damage ? QStringList(log->damage->message) : QStringList());
}

} // namespace hotseat
