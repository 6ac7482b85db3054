#pragma once

#include "core/question.h"

#include <QJsonObject>

namespace hotseat {

/// A question as the bank file, the library and a game's log hold it. docs/formats.md lists the keys.
QJsonObject toJson(const Question &question);
/// What is missing or malformed is left empty, which may make the question a draft.
Question questionFromJson(const QJsonObject &json);

} // namespace hotseat
