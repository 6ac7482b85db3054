#include "storage/classes/lessonerasure.h"

#include "storage/classes/classbook.h"
#include "storage/games/gamestore.h"
#include "storage/keeping/datafiles.h"
#include "storage/keeping/restoring.h"
#include "storage/media/sweeping.h"
#include "storage/results/indexfile.h"
#include "storage/upgrade/folderupgrade.h"

namespace hotseat {

namespace {

MaybeError firstFailureOf(const QList<MaybeError> &steps)
{
    const auto failed = std::ranges::find_if(steps, &MaybeError::has_value);
    return failed == steps.end() ? MaybeError() : *failed;
}

} // namespace

MaybeError eraseLesson(const DataFolder &folder, const QString &id)
{
    if (const MaybeError error = GameStore(folder).erase(id))
        return error;
    QList<MaybeError> steps{DataFiles::erase(copiesFromBeforeUpgrade(folder)),
                            IndexFile(folder).forget({id})};
    for (const ReplacedData &replaced : replacedData(folder)) {
        if (const DataFolder earlier(replaced.path); GameStore(earlier).lastPlayed(id).isValid())
            steps.append(eraseLesson(earlier, id));
    }
    sweepMedia(folder);
    return firstFailureOf(steps);
}

MaybeError erasePupilsData(const DataFolder &folder)
{
    const QStringList lists = QStringList(ClassBook(folder).path()) + DataFiles::halfWritten(folder)
                              + copiesFromBeforeUpgrade(folder) + filesToUpgrade(folder);
    QList<MaybeError> steps{DataFiles::erase(lists), GameStore(folder).eraseThoseOfClasses(),
                            IndexFile(folder).erase()};
    for (const ReplacedData &replaced : replacedData(folder))
        steps.append(erasePupilsData(DataFolder(replaced.path)));
    sweepMedia(folder);
    return firstFailureOf(steps);
}

} // namespace hotseat
