#pragma once

#include "core/question.h"

namespace hotseat {

/// The last part of a path such as "$course$/top/Maps"; empty for Moodle's default categories.
QString categoryFromPath(const QString &path);
QString pathOfCategory(const QString &category);

/// What Moodle has no place for travels as tags, such as "level-7" and "seconds-20".
QStringList tagsOf(const Question &question);
void applyTags(Question &question, const QStringList &tags);

} // namespace hotseat
