#pragma once

#include "core/progress.h"
#include "teaching/reports/reporttable.h"

namespace hotseat {

class DataFolder;

/// A lesson with its figures worked out, under its pupils' names of today. By default, none.
struct LessonReport {
    std::optional<Lesson> lesson;
    LessonSummary summary;
    QString tally;
    ReportTable questions;
    ReportTable pupils;
    QStringList problems;

    static LessonReport of(const DataFolder &folder, Lesson played, ClassMode mode, QStringList problems);
    /// With no id, the newest.
    static LessonReport read(const DataFolder &folder, QString id, const Progress &progress);
};

} // namespace hotseat
