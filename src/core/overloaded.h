#pragma once

namespace hotseat {

/// One lambda for each alternative of a variant, so that std::visit does not compile until all are handled.
template <typename... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};

template <typename... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace hotseat
