#pragma once

#include "core/progress.h"
#include "teaching/lesson.h"

namespace hotseat {

/// The report on A4 or Letter, with a bar beside every share. Empty if cancelled.
QByteArray reportPdf(const Lesson &lesson, const Progress &progress);

} // namespace hotseat
