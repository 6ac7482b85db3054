#include "play/sceneparts.h"

#include "core/level.h"
#include "play/session.h"
#include "play/wording.h"

using namespace Qt::StringLiterals;

namespace hotseat {

LadderScene SceneParts::ladder(const Rules &rules)
{
    LadderScene scene{.safeHavens = rules.ladder.safeHavens};
    for (const Money prize : rules.ladder.prizes)
        scene.prizes.append(rules.prizeText(prize));
    return scene;
}

void SceneParts::measure(StageScene &scene, const Question &question)
{
    scene.promptLength =
        static_cast<int>(question.prompt.plain().size() + 60 * question.prompt.plain().count(u'\n'));
    scene.optionCount = std::min(optionSlots, static_cast<int>(question.options.size()));
    for (const QString &option : plainTexts(question.options))
        scene.optionLength = std::max(scene.optionLength, static_cast<int>(option.size()));
}

void SceneParts::writeStart(StageScene &scene, const Surroundings &surroundings)
{
    scene.primaryAction = tr("Let’s play");
    scene.isPrimaryReady = true;
    scene.announcement = scene.message->headline;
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
        scene.progress += u"  ·  "_s + lit.question.category;
    scene.tier = level::tier(session.rules().levelFor(lit.number));
}

void SceneParts::writeQuestion(StageScene &scene, const Session &session,
                               const std::function<OptionState(int)> &stateOf)
{
    const Question question = session.spotlight()->question;
    measure(scene, question);
    if (session.phase() == Phase::Introducing)
        return;

    scene.prompt = question.prompt.plain();
    scene.picture = question.picture;
    QStringList lines{question.prompt.plain(), question.picture.altText};
    for (int option = 0; option < question.options.size(); ++option) {
        const OptionState state = stateOf(option);
        scene.options.at(option) = {question.options[option].text.plain(),
                                    option < session.optionsShown() ? state : OptionState::Empty};
        if (state != OptionState::Empty)
            lines.append(u"%1: %2"_s.arg(optionLetter(option), question.options[option].text.plain()));
    }
    lines.removeAll(QString());
    scene.announcement = lines.join(u'\n');
}

QString SceneParts::spoken(const MessageScene &message)
{
    return QStringList{message.eyebrow, message.headline, message.body}.join(u'\n');
}

} // namespace hotseat
