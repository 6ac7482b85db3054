#pragma once

#include "core/question.h"

namespace hotseat {

/// One named part of a question, as a row of a sheet shows it.
struct QuestionPart {
    QString name;
    Content text;
    Picture picture;
    int option = -1;

    bool isEmpty() const { return text.isEmpty() && picture.isEmpty(); }
    bool operator==(const QuestionPart &) const = default;
};

/// The rows of a sheet that has these questions side by side: all that any of them has, with a part for each.
QList<QList<QuestionPart>> partsSideBySide(const QList<Question> &questions);

} // namespace hotseat
