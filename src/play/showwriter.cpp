#include "play/showwriter.h"

#include "play/compere.h"
#include "play/sceneparts.h"
#include "play/session.h"

#include <QLocale>

namespace hotseat {

void ShowWriter::write(StageScene &scene, const Session &session, const Story &story,
                       const std::optional<CompereBrief> &brief)
{
    if (!brief)
        return;
    const Phase phase = session.phase();
    const Billing billing = session.billing();
    if (billing == Billing::HomeStretch)
        scene.tier = light::homeStretch;
    else if (billing == Billing::LastQuestion || session.spotlight().value_or(Spotlight()).isTieBreak)
        scene.tier = light::lastQuestion;
    if (session.isPaused())
        return;

    QStringList spoken{scene.announcement};
    if (phase == Phase::Welcome) {
        scene.caption = Compere(story, *brief).welcome();
    } else if (phase == Phase::Introducing && session.isAnnouncing()) {
        scene.caption = Compere(story, *brief).introduction(session.spotlight()->number);
        scene.spectacle = announcement(session, story);
        spoken = {scene.spectacle->title, scene.spectacle->names, scene.spectacle->prizes.last()};
    } else if (phase == Phase::Revealed && !story.chapters.isEmpty() && !session.spotlight()->isTieBreak) {
        scene.caption = Compere(story, *brief).reaction();
        scene.spectacle = finale(story);
        if (scene.spectacle)
            scene.tier = light::finale;
    } else if (phase == Phase::Finished) {
        scene.caption = Compere(story, *brief).goodbye();
        spoken.clear();
    }
    spoken.append(scene.caption.text);
    spoken.removeAll(QString());
    scene.announcement = spoken.join(u'\n');
}

SpectacleScene ShowWriter::announcement(const Session &session, const Story &story)
{
    const Spotlight lit = *session.spotlight();
    const Ladder &ladder = story.rules.ladder;
    // Whose turn it is, or at a party those who have most to play for.
    QList<int> cast;
    int rung = 0;
    for (int who = 0; who < story.contestants.size(); ++who) {
        const Contestant &contestant = story.contestants[who];
        if (story.rules.isParty ? contestant.place == 1 : contestant.id == lit.player) {
            cast.append(who);
            rung = contestant.rung;
        }
    }
    const int toGo = ladder.height() - lit.number + 1;
    SpectacleScene spectacle{.title = toGo == 3                     ? tr("The final three")
                                      : toGo == 2                   ? tr("Two to go")
                                      : rung + 1 == ladder.height() ? tr("For the top prize")
                                                                    : tr("The last question"),
                             .lead = story.rules.isParty
                                         ? tr("Everybody answers! In the lead, and playing for")
                                         : tr("Playing for"),
                             .prizes = {story.rules.prizeTextAt(rung + 1)},
                             .questionsToGo = toGo};
    addCast(spectacle, story, cast);
    return spectacle;
}

std::optional<SpectacleScene> ShowWriter::finale(const Story &story)
{
    const Ladder &ladder = story.rules.ladder;
    QList<int> winners;
    for (const Effort &effort : story.chapters.last().efforts) {
        if (effort.isRight() && effort.rung == ladder.height())
            winners.append(effort.who);
    }
    if (winners.isEmpty())
        return std::nullopt;
    SpectacleScene spectacle{.title = tr("The top prize!"),
                             .lead = tr("Every question right"),
                             .prizes = SceneParts::ladder(story.rules).prizes};
    addCast(spectacle, story, winners);
    return spectacle;
}

void ShowWriter::addCast(SpectacleScene &spectacle, const Story &story, const QList<int> &cast)
{
    QStringList names;
    for (const int who : cast) {
        const Contestant &contestant = story.contestants[who];
        names.append(contestant.name);
        spectacle.avatars.append(shownAvatar(contestant));
    }
    spectacle.names = QLocale().createSeparatedList(names);
}

} // namespace hotseat
