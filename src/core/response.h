#pragma once

#include "core/question.h"

#include <variant>

namespace hotseat {

/// One option, by its place on the stage.
struct Pick {
    int option = 0;

    auto operator<=>(const Pick &) const = default;
};

/// What somebody gives as their answer. Code that takes one apart uses std::visit, so that a further
/// kind does not compile until it is handled.
using Response = std::variant<Pick>;

enum class Grade { Wrong, Right };

/// Whether it could be an answer to this question at all.
bool fits(const Question &question, const Response &response);
/// The only judge. `alsoAccepted` is what a host has re-marked as right.
Grade mark(const Question &question, const Response &response, const QList<Response> &alsoAccepted = {});
int optionOf(const Response &response);

} // namespace hotseat
