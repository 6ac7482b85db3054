#pragma once

#include "core/clock.h"

#include <QStringList>

namespace hotseat {

enum class Pace { Show, Brisk, Instant };

/// What every wait and animation is multiplied by.
constexpr double paceFactor(Pace pace)
{
    return pace == Pace::Show ? 1.0 : pace == Pace::Brisk ? 0.4 : 0.0;
}

inline std::optional<Pace> paceNamed(const QString &name)
{
    const QStringList names{QStringLiteral("show"), QStringLiteral("brisk"), QStringLiteral("instant")};
    const auto index = names.indexOf(name.toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<Pace>(index));
}

} // namespace hotseat
