#pragma once

#include "core/progress.h"
#include "teaching/lesson.h"

namespace hotseat {

class Typesetter;

/// The report on A4 or Letter, with a bar beside every share. Empty if cancelled.
QByteArray reportPdf(const Lesson &lesson, Typesetter *typesetter, const Progress &progress);

} // namespace hotseat
