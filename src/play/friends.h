#pragma once

#include "core/events.h"

#include <QCoreApplication>

namespace hotseat {

/// The invented characters that a player can phone. Their numbers are stored in games' logs.
class Friends
{
    Q_DECLARE_TR_FUNCTIONS(Friends)

public:
    static constexpr int characters = 4;
    /// The choice after the characters.
    static constexpr int realFriend = characters;

    static QString name(int character);
    static QString speciality(int character);
    static bool knowsAbout(int character, const QString &category);
    /// The specialist for this category, or else `fallback`.
    static int bestFor(const QString &category, int fallback);
    /// How hard a question of this level feels to the character.
    static int feltLevel(int character, const QString &category, int level);
    static QString speech(const FriendAdvised &advice);
};

} // namespace hotseat
