#pragma once

#include "core/deck.h"
#include "core/game.h"

#include <QJsonObject>

namespace hotseat {

/// The parts of a game's log as JSON. Reading gives nothing for what is not well formed.
QJsonObject toJson(const Event &event);
std::optional<Event> eventFromJson(const QJsonObject &json);

QJsonObject toJson(const Player &player);
Player playerFromJson(const QJsonObject &json);

QJsonObject toJson(const Deck &deck);
std::optional<Deck> deckFromJson(const QJsonObject &json, qsizetype players);

} // namespace hotseat
