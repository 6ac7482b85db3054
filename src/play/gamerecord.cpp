#include "play/gamerecord.h"

#include "core/gamejson.h"
#include "storage/playerbook.h"

namespace hotseat {

GameRecord::GameRecord(DataFolder folder, const GameLog &log, LogWriter &writer)
    : m_folder(std::move(folder))
    , m_id(log.id)
    , m_writer(writer)
    , m_fame(m_folder, log, writer)
{
    enterResults(log.game);
    if (!log.game.turns().isEmpty())
        warn(PlayerBook(m_folder).note(m_id, storyOf(log.game), log.game.turn().player));
}

void GameRecord::add(const Game &game, const Event &event)
{
    if (std::holds_alternative<ClockStopped>(event)) {
        m_writer.appendLightly(toJson(event));
        return;
    }
    m_writer.append(toJson(event));
    enterResults(game);
    warn(PlayerBook(m_folder).note(m_id, storyOf(game), game.turn().player));
}

void GameRecord::rewind(const Game &game)
{
    warn(enterResults(game));
    m_writer.append(GameLog::rewindLine(game.events().size()));
    for (int player = 0; player < game.players().size(); ++player)
        warn(PlayerBook(m_folder).note(m_id, storyOf(game), player));
}

MaybeError GameRecord::enterResults(const Game &game)
{
    return m_fame.follow(FameRecord::resultsOf(game));
}

void GameRecord::warn(const MaybeError &error)
{
    if (!error || m_warned.contains(error->message))
        return;
    m_warned.append(error->message);
    m_warning = error;
}

} // namespace hotseat
