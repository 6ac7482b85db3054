#pragma once

#include "core/questionjson.h"
#include "core/quizevents.h"

namespace hotseat {

/// A quiz's event as a line of a log, named under "quiz". Reading gives nothing for an unknown name.
QJsonObject toJson(const QuizEvent &event, MediaForm form = MediaForm::ByHash);
std::optional<QuizEvent> quizEventFromJson(const QJsonObject &json,
                                           const std::shared_ptr<const MediaSource> &media = {});

} // namespace hotseat
