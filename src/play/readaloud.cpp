#include "play/readaloud.h"

#include "audio/narrator.h"
#include "play/session.h"

namespace hotseat {

ReadAloud::ReadAloud(Session &session, std::function<StageScene()> scene, Narrator &narrator,
                     QStringList languages)
    : QObject(&session)
    , m_session(session)
    , m_scene(std::move(scene))
    , m_narrator(narrator)
    , m_languages(std::move(languages))
{
    connect(&session, &Session::changed, this, &ReadAloud::follow);
    connect(&narrator, &Narrator::finished, this, [this] { m_session.releaseClock(ClockHolder::Narrator); });
    follow();
}

void ReadAloud::follow()
{
    const Spotlight lit = m_session.spotlight().value_or(Spotlight());
    const Phase phase = m_session.phase();
    if (std::exchange(m_questionId, lit.question.id) != lit.question.id)
        m_said.clear();
    const StageScene scene = m_scene();
    // Between questions, only the show's host has something to say.
    const bool isBetween = phase == Phase::Introducing || phase == Phase::Finished;
    if (m_session.isPaused() || phase == Phase::Suspense || (isBetween && scene.caption.text.isEmpty())) {
        m_narrator.stop();
        m_session.releaseClock(ClockHolder::Narrator);
        return;
    }
    if (scene.announcement.isEmpty() || m_said.contains(scene.announcement))
        return;
    m_said.append(scene.announcement);
    const bool isQuestion =
        !isBetween && m_session.isUndecided() && scene.announcement.startsWith(scene.prompt.plain());
    const QString language = isQuestion ? m_languages.value(lit.player) : QString();
    if (phase == Phase::ConfirmingWalkAway)
        m_session.releaseClock(ClockHolder::Narrator);
    else
        m_session.holdClock(ClockHolder::Narrator);
    m_narrator.say(scene.announcement, language.isEmpty() ? QLocale() : QLocale(language));
}

} // namespace hotseat
