#pragma once

#include "core/progress.h"
#include "core/result.h"
#include "teaching/lesson.h"

namespace hotseat {

class Typesetter;

/// A CSV file holds one table, so there are two.
enum class ReportFormat { Xlsx, Pdf, PupilsCsv, QuestionsCsv };

/// Writes the whole file or, on an error or cancellation, nothing. Any thread may call it.
/// PDF needs a QGuiApplication and, for its maths, a typesetter.
[[nodiscard]] MaybeError exportReport(const Lesson &lesson, ReportFormat format, const QString &path,
                                      const Progress &progress = {}, Typesetter *typesetter = nullptr);

/// A name to offer that is safe on every system, with its suffix.
QString reportFileName(const LessonInfo &info, ReportFormat format);

} // namespace hotseat
