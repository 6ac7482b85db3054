#pragma once

#include "core/question.h"

#include <QJsonArray>
#include <QJsonObject>

namespace hotseat {

/// A bank file carries its pictures and sounds. The library and the logs only name them.
enum class MediaForm { Inline, ByHash };

/// A question as the bank file, the library and a game's log hold it. docs/format-reference.md lists the
/// keys.
QJsonObject toJson(const Question &question, MediaForm media = MediaForm::Inline);
/// What is missing or malformed is left empty, which may make the question a draft. Files that are named
/// by hash will be loaded from `media`.
Question questionFromJson(const QJsonObject &json, const std::shared_ptr<const MediaSource> &media = {});

QJsonArray toJson(const QList<Question> &questions, MediaForm media);
QList<Question> questionsFromJson(const QJsonValue &json, const std::shared_ptr<const MediaSource> &media);

} // namespace hotseat
