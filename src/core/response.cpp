#include "core/response.h"

namespace hotseat {

bool fits(const Question &question, const Response &response)
{
    return std::visit(
        [&](const Pick &pick) { return pick.option >= 0 && pick.option < question.options.size(); },
        response);
}

Grade mark(const Question &question, const Response &response, const QList<Response> &alsoAccepted)
{
    const bool isKey = std::visit([&](const Pick &pick) { return pick.option == question.answer; }, response);
    return isKey || alsoAccepted.contains(response) ? Grade::Right : Grade::Wrong;
}

int optionOf(const Response &response)
{
    return std::visit([](const Pick &pick) { return pick.option; }, response);
}

} // namespace hotseat
