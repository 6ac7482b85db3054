#pragma once

#include "core/question.h"
#include "core/result.h"

namespace hotseat {

/// Writes edited questions back into the data.txt that they came from, changing as little as it can.
///
/// The header, the footer, text between questions, the encoding and the line ends stay. Questions are
/// matched by number and sorted by level; one whose prompt, options and answer are unchanged keeps its
/// bytes, and one without a number gets the next. `encoding` is as in ReadOptions.
Result<QByteArray> rewriteDataTxt(const QByteArray &original, const QString &encoding,
                                  const QList<Question> &questions);

} // namespace hotseat
