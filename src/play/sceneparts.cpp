#include "play/sceneparts.h"

#include "core/level.h"
#include "play/session.h"
#include "play/wording.h"
#include "storage/builtins.h"

using namespace Qt::StringLiterals;

namespace hotseat {

LadderScene SceneParts::ladder(const Rules &rules)
{
    LadderScene scene{.safeHavens = rules.ladder.safeHavens};
    for (const Money prize : rules.ladder.prizes)
        scene.prizes.append(rules.prizeText(prize));
    return scene;
}

void SceneParts::writeStart(StageScene &scene, const Surroundings &surroundings)
{
    scene.primaryAction = tr("Let’s play");
    scene.isPrimaryReady = true;
    scene.announcement = scene.message->headline.plain();
    if (surroundings.bankProblems > 0) {
        scene.secondaryKey = u"P"_s;
        scene.secondaryAction = tr("%n problem(s) in this bank", nullptr, surroundings.bankProblems);
    }
}

void SceneParts::writeProgress(StageScene &scene, const Session &session, int questions)
{
    const Spotlight lit = *session.spotlight();
    scene.progress = Wording::question(lit.number, questions);
    if (!lit.question.category.isEmpty())
        scene.progress += u"  ·  "_s + shownCategory(lit.question.category);
    scene.tier = level::tier(session.rules().levelFor(lit.number));
}

Answering SceneParts::answering(const Session &session)
{
    using Step = Answering::Step;
    const Phase phase = session.phase();
    return {.step = phase == Phase::Introducing ? Step::Hidden
                    : phase >= Phase::Revealed  ? Step::Revealed
                    : phase >= Phase::Suspense  ? Step::Closed
                                                : Step::Open,
            .draft = session.draft(),
            .optionsShown = session.optionsShown()};
}

void SceneParts::writeQuestion(StageScene &scene, const Question &question, const Answering &answering,
                               const Surroundings &surroundings)
{
    const BoardWriter board(question, answering);
    scene.promptLength = BoardWriter::roomFor(question.prompt, 60);
    scene.board = board.board();
    if (answering.step == Answering::Step::Hidden)
        return;

    scene.prompt = question.prompt;
    scene.picture = question.picture;
    if (!question.sound.isEmpty() && answering.step == Answering::Step::Open) {
        const QString control = scene.board.entry && scene.board.entry->takesKeys ? tr("Ctrl+") : QString();
        scene.clip = {surroundings.isMuted ? tr("The sound is off") : tr("Listen"),
                      surroundings.isMuted ? tr("%1 switches it on").arg(control + u'M')
                                           : tr("%1 plays it again").arg(control + u'R'),
                      question.sound.altText, surroundings.isClipPlaying};
    }
    QStringList lines{question.prompt.plain(), question.picture.altText, Wording::instruction(question)};
    lines += board.spoken();
    lines.removeAll(QString());
    scene.announcement = lines.join(u'\n');
}

void SceneParts::writeMessage(StageScene &scene, const MessageScene &message)
{
    const bool isMiddleTaken =
        scene.audience || scene.phoneCall || scene.friendChoice || scene.clip || !scene.picture.isEmpty();
    if (message.isFramed || !isMiddleTaken)
        scene.message = message;
}

void SceneParts::writeRound(StageScene &scene, const Session &session, const Answering &answering,
                            const MessageScene &message, const Surroundings &surroundings)
{
    writeQuestion(scene, session.spotlight()->question, answering, surroundings);
    writeMessage(scene, message);
    if (session.phase() >= Phase::Closed)
        scene.announcement = spoken(message);
}

void SceneParts::writeRoundActions(StageScene &scene, const Session &session, const QString &strike)
{
    const Phase phase = session.phase();
    scene.secondaryKey = phase == Phase::Struck ? tr("Ctrl+Z") : u"X"_s;
    scene.secondaryAction = phase == Phase::Struck ? tr("Undo") : strike;
    scene.isPrimaryReady = phase == Phase::Asking || phase >= Phase::Closed;
}

QString SceneParts::spoken(const MessageScene &message)
{
    return QStringList{message.eyebrow, message.headline.plain(), message.body.plain()}.join(u'\n');
}

MessageScene SceneParts::struckOut()
{
    return {.eyebrow = tr("Struck out"), .headline = tr("This question counts for nobody"), .isFramed = true};
}

} // namespace hotseat
