#include "play/gamerecord.h"

#include "core/gamejson.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

FameEntry entryOf(const Game &game, int player)
{
    return {game.prize(player), game.players()[player].name.simplified()};
}

} // namespace

GameRecord::GameRecord(DataFolder folder, const GameLog &log, LogWriter &writer)
    : m_folder(std::move(folder))
    , m_id(log.id)
    , m_writer(writer)
{
    for (const QJsonObject &note : log.notes)
        recall(log.game, note);
    enterResults(log.game);
    if (!log.game.turns().isEmpty())
        warn(PlayerBook(m_folder).note(m_id, log.game, log.game.turn().player));
}

void GameRecord::recall(const Game &game, const QJsonObject &note)
{
    const int player = note[u"player"].toInt(-1);
    if (player < 0 || player >= game.players().size())
        return;
    if (note.contains(u"equalsBefore")) {
        m_equalsBefore[player] = note[u"equalsBefore"].toInt();
        m_displaced[player] = {note[u"lastPrize"].toInteger(), note[u"lastName"].toString()};
    }
    if (note.contains(u"withdrawn")) {
        m_equalsBefore.remove(player);
        m_enteredPlayers.removeAll(player);
        m_entries.remove(player);
    }
    if (note.contains(u"placed"))
        m_enteredPlayers.append(player);
    if (note[u"placed"].toBool())
        m_entries[player] = entryOf(game, player);
}

void GameRecord::add(const Game &game, const Event &event)
{
    if (std::holds_alternative<ClockStopped>(event)) {
        m_writer.appendLightly(toJson(event));
        return;
    }
    m_writer.append(toJson(event));
    enterResults(game);
    warn(PlayerBook(m_folder).note(m_id, game, game.turn().player));
}

void GameRecord::rewind(const Game &game)
{
    for (const int player : QList(m_enteredPlayers)) {
        if (!game.climb(player).finalPrize)
            withdraw(game, player);
    }
    m_writer.append(GameLog::rewindLine(game.events().size()));
    for (int player = 0; player < game.players().size(); ++player)
        warn(PlayerBook(m_folder).note(m_id, game, player));
}

void GameRecord::withdraw(const Game &game, int player)
{
    const HallOfFame hall(m_folder.file(game.rules().hallOfFameFile));
    if (m_entries.contains(player)) {
        warn(hall.remove(m_entries.take(player)));
        if (const Result<int> place = hall.enter(m_displaced.take(player)); !place)
            warn(place.error());
    }
    m_equalsBefore.remove(player);
    m_enteredPlayers.removeAll(player);
    m_writer.append(GameLog::noteLine({{u"player"_s, player}, {u"withdrawn"_s, true}}));
}

MaybeError GameRecord::enterResults(const Game &game)
{
    for (int player = 0; player < game.players().size(); ++player) {
        const bool isDue = !game.rules().hallOfFameFile.isEmpty() && game.climb(player).finalPrize > 0
                           && !m_enteredPlayers.contains(player);
        if (const MaybeError error = isDue ? enter(game, player) : std::nullopt)
            return error;
    }
    return std::nullopt;
}

// The list and the log cannot be written as one. So the game first notes how many equal entries
// the list has, and after an interruption one more of them means that the entry was made.
MaybeError GameRecord::enter(const Game &game, int player)
{
    const HallOfFame hall(m_folder.file(game.rules().hallOfFameFile));
    const FameEntry entry = entryOf(game, player);
    const Result<FameList> list = hall.read();
    if (!list)
        return list.error();
    const int equals = static_cast<int>(list->entries.count(entry));
    bool isPlaced = equals > m_equalsBefore.value(player, equals);
    if (!isPlaced) {
        const FameEntry last = m_displaced[player] = list->entries.value(HallOfFame::places - 1);
        m_writer.append(GameLog::noteLine({{u"player"_s, player},
                                           {u"equalsBefore"_s, equals},
                                           {u"lastPrize"_s, last.prize},
                                           {u"lastName"_s, last.name}}));
        // A log that fails says so itself, and must not keep a result out of the list.
        std::ignore = m_writer.flush();
        const Result<int> place = hall.enter(entry);
        if (!place)
            return place.error();
        isPlaced = *place > 0;
    }
    m_writer.append(GameLog::noteLine({{u"player"_s, player}, {u"placed"_s, isPlaced}}));
    m_enteredPlayers.append(player);
    if (isPlaced)
        m_entries[player] = entry;
    return std::nullopt;
}

void GameRecord::warn(const MaybeError &error)
{
    if (!error || m_warned.contains(error->message))
        return;
    m_warned.append(error->message);
    m_warning = error;
}

} // namespace hotseat
