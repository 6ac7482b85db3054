#pragma once

#include "core/response.h"

#include <QJsonObject>

namespace hotseat {

/// Adds the response to a line of a log, as "option", "picks", "sequence" or "typed".
QJsonObject withResponse(QJsonObject line, const Response &response);
/// A line that has none gives a response that fits no question.
Response responseIn(const QJsonObject &line);

} // namespace hotseat
