#pragma once

#include "lookup/requestbudget.h"

#include <chrono>
#include <functional>
#include <memory>

class QNetworkAccessManager;

namespace hotseat {

/// The time and the network that a look-up uses; tests replace them. Both functions run on the look-up's
/// thread.
struct LookupEnvironment {
    std::chrono::milliseconds deadline{4500};
    std::function<QDateTime()> now = [] { return QDateTime::currentDateTimeUtc(); };
    /// Makes a manager with the given parent. When unset, a plain one is made, which uses the system's proxy.
    std::function<QNetworkAccessManager *(QObject *parent)> makeNetwork;
    /// Counts the requests that name no contact. Look-ups that follow each other should share one.
    std::shared_ptr<RequestBudget> budget = std::make_shared<RequestBudget>();
};

} // namespace hotseat
