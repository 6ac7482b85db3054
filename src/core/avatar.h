#pragma once

#include <QList>
#include <QString>

#include <optional>

class QJsonValue;

namespace hotseat {

constexpr int avatarFigures = 12;
constexpr int avatarColours = 12;

/// What stands for a player on the stage. Both are places in the lists of `resources/avatars/avatars.json`.
struct Avatar {
    int figure = 0;
    int colour = 0;

    /// So many figures further on, or back, going round.
    Avatar withFigureMoved(int steps) const;
    Avatar withColourMoved(int steps) const;

    bool operator==(const Avatar &) const = default;
};

/// Always the same for a name, except that it avoids the figures and colours taken while any are free.
Avatar defaultAvatar(const QString &name, const QList<Avatar> &taken = {});

/// The one that a player, a participant or a record has chosen, or else that of its name.
template <typename Named>
Avatar shownAvatar(const Named &who)
{
    return who.avatar ? *who.avatar : defaultAvatar(who.name);
}

/// "Fox", in the player's language.
QString figureName(int figure);
QString colourName(int colour);
/// "Fox, teal", for a screen reader.
QString avatarName(const Avatar &avatar);

/// `{"figure": "fox", "colour": "teal"}`
QJsonValue toJson(const Avatar &avatar);
/// None unless it names one of our figures and one of our colours.
std::optional<Avatar> avatarFromJson(const QJsonValue &json);

} // namespace hotseat
