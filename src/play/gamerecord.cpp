#include "play/gamerecord.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

FameEntry entryOf(const Game &game, int player)
{
    return {game.prize(player), game.players()[player].name.simplified()};
}

} // namespace

GameRecord::GameRecord(const DataFolder &folder, const QString &id)
    : m_folder(folder)
    , m_saved(folder, id)
{
}

void GameRecord::begin(const Game &game, const Deck &deck, const QJsonObject &plan)
{
    warn(m_saved.begin(game, deck, plan));
}

Result<SavedGame::Contents> GameRecord::resume()
{
    Result<SavedGame::Contents> contents = m_saved.resume();
    if (!contents)
        return contents;
    const Game &game = contents->game;
    for (const QJsonObject &note : std::as_const(contents->notes)) {
        const int player = note[u"player"].toInt(-1);
        if (player < 0 || player >= game.players().size())
            continue;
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
    enterResults(game);
    if (!game.turns().isEmpty())
        warn(PlayerBook(m_folder).note(m_saved.id(), game, game.turn().player));
    return contents;
}

void GameRecord::add(const Game &game, const Event &event)
{
    warn(m_saved.add(event));
    if (std::holds_alternative<ClockStopped>(event))
        return;
    enterResults(game);
    warn(PlayerBook(m_folder).note(m_saved.id(), game, game.turn().player));
    if (game.events().size() == 1)
        discardOthers();
}

void GameRecord::rewind(const Game &game)
{
    for (const int player : QList(m_enteredPlayers)) {
        if (!game.climb(player).finalPrize)
            withdraw(game, player);
    }
    warn(m_saved.rewindTo(game.events().size()));
    for (int player = 0; player < game.players().size(); ++player)
        warn(PlayerBook(m_folder).note(m_saved.id(), game, player));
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
    warn(m_saved.addNote({{u"player"_s, player}, {u"withdrawn"_s, true}}));
}

// One interrupted game is offered, and a new game takes its place with its first question.
void GameRecord::discardOthers() const
{
    for (const QString &id : SavedGame::interrupted(m_folder)) {
        if (GameRecord other(m_folder, id); other.resume() && !other.resultError())
            other.discard();
    }
}

void GameRecord::enterResults(const Game &game)
{
    m_resultError.reset();
    for (int player = 0; player < game.players().size() && !m_resultError; ++player) {
        if (!game.rules().hallOfFameFile.isEmpty() && game.climb(player).finalPrize > 0
            && !m_enteredPlayers.contains(player))
            m_resultError = enter(game, player);
    }
}

// The list and the saved game cannot be written as one. So the game first notes how many equal entries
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
        warn(m_saved.addNote({{u"player"_s, player},
                              {u"equalsBefore"_s, equals},
                              {u"lastPrize"_s, last.prize},
                              {u"lastName"_s, last.name}}));
        const Result<int> place = hall.enter(entry);
        if (!place)
            return place.error();
        isPlaced = *place > 0;
    }
    warn(m_saved.addNote({{u"player"_s, player}, {u"placed"_s, isPlaced}}));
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
