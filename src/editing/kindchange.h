#pragma once

#include "core/question.h"

namespace hotseat {

/// The question as one of another kind, with as much of its options and answer as that kind has a use for.
Question withKind(const Question &question, QuestionKind kind);

/// In the user's format, and so that typedNumber() reads it back.
QString numberAsTyped(double number);

} // namespace hotseat
