#pragma once

#include "core/quizevents.h"

#include <QJsonObject>

namespace hotseat {

/// A quiz's event as a line of a log, named under "quiz". Reading gives nothing for an unknown name.
QJsonObject toJson(const QuizEvent &event);
std::optional<QuizEvent> quizEventFromJson(const QJsonObject &json);

} // namespace hotseat
