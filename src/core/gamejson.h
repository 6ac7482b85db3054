#pragma once

#include "core/deck.h"
#include "core/game.h"
#include "core/questionjson.h"

namespace hotseat {

/// The parts of a game's log as JSON. Reading gives nothing for what is not well formed.
QJsonObject toJson(const Event &event, MediaForm form = MediaForm::ByHash);
std::optional<Event> eventFromJson(const QJsonObject &json,
                                   const std::shared_ptr<const MediaSource> &media = {});

QJsonObject toJson(const Player &player);
Player playerFromJson(const QJsonObject &json);

QJsonObject toJson(const Deck &deck, MediaForm form);
std::optional<Deck> deckFromJson(const QJsonObject &json, qsizetype players,
                                 const std::shared_ptr<const MediaSource> &media);

} // namespace hotseat
