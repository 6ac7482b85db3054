#pragma once

#include "core/question.h"

#include <variant>

namespace hotseat {

// Options are named by their places on the stage.

/// One option: for a choice or a poll.
struct Pick {
    int option = 0;
    bool operator==(const Pick &) const = default;
};

/// For a question with several right answers.
struct Picks {
    QList<int> options;
    bool operator==(const Picks &) const = default;
};

/// The options from first to last or, for a match, the partner given to each term.
struct Sequence {
    QList<int> options;
    bool operator==(const Sequence &) const = default;
};

/// Text or a number, as it was typed.
struct Typed {
    QString text;
    bool operator==(const Typed &) const = default;
};

/// What somebody gives as their answer.
using Response = std::variant<Pick, Picks, Sequence, Typed>;

constexpr int longestTypedResponse = 200;

enum class Grade { Wrong, Right, Unmarked };

/// Whether it is a whole answer of the form that this question takes.
bool fits(const Question &question, const Response &response);
/// The only judge. `alsoAccepted` is what a host has re-marked as right.
Grade mark(const Question &question, const Response &response, const QList<Response> &alsoAccepted = {});
/// Equal for responses that say the same, such as " Lima" and "lima", or "0,5" and "1/2".
Response normalised(const Question &question, const Response &response);
/// A wrong typed answer that is a slip away from a right one, which a host may want to accept.
bool isNearMiss(const Question &question, const Response &response);

/// The options that it names; none when it was typed.
QList<int> optionsIn(const Response &response);
/// These options in the form that the question takes, which need not fit.
Response responseWith(const Question &question, const QList<int> &options);
/// A right response; none for a poll or a draft.
std::optional<Response> keyOf(const Question &question);

/// "B", "A, C", "C A B", "1B 2A", or what was typed.
QString responseLabel(const Question &question, const Response &response);
/// The same with the options' words.
Content responseText(const Question &question, const Response &response);

} // namespace hotseat
