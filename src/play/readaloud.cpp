#include "play/readaloud.h"

#include "audio/narrator.h"
#include "play/gamesession.h"
#include "play/scenewriter.h"

namespace hotseat {

ReadAloud::ReadAloud(GameSession &session, Narrator &narrator, QStringList languages)
    : QObject(&session)
    , m_session(session)
    , m_narrator(narrator)
    , m_languages(std::move(languages))
{
    connect(&session, &GameSession::changed, this, &ReadAloud::follow);
    connect(&narrator, &Narrator::finished, this, [this] { m_session.holdClock(false); });
    follow();
}

void ReadAloud::follow()
{
    const Game &game = m_session.game();
    const Phase phase = m_session.phase();
    if (std::exchange(m_turns, game.turns().size()) != game.turns().size())
        m_said.clear();
    if (m_session.isPaused() || phase == Phase::Suspense || phase == Phase::Introducing
        || phase == Phase::Finished) {
        m_narrator.stop();
        m_session.holdClock(false);
        return;
    }
    const StageScene scene = SceneWriter(m_session).scene();
    if (scene.announcement.isEmpty() || m_said.contains(scene.announcement))
        return;
    m_said.append(scene.announcement);
    const bool isQuestion = game.hasOpenQuestion() && scene.announcement.startsWith(scene.prompt);
    const QString language = isQuestion ? m_languages.value(game.turn().player) : QString();
    m_session.holdClock(phase != Phase::ConfirmingWalkAway);
    m_narrator.say(scene.announcement, language.isEmpty() ? QLocale() : QLocale(language));
}

} // namespace hotseat
