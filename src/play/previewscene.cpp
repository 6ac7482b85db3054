#include "play/previewscene.h"

#include "core/level.h"
#include "play/sceneparts.h"
#include "play/scenewriter.h"

namespace hotseat {

StageScene previewScene(const Question &question, const Rules &rules)
{
    const int rung = std::clamp(question.level.value_or(level::lowest), 1, rules.ladder.height());
    StageScene scene{.player = SceneWriter::tr("Preview"),
                     .progress = question.category,
                     .tier = level::tier(rules.levelFor(rung)),
                     .ladder = SceneParts::ladder(rules),
                     .picture = question.picture,
                     .prompt = question.prompt.plain(),
                     .primaryAction = SceneWriter::tr("Final answer")};
    scene.ladder.reached = rung - 1;
    scene.ladder.lit = rung;
    SceneParts::measure(scene, question);
    SceneWriter::writeStakes(scene, rules, rung - 1);
    if (question.picture.isEmpty())
        scene.message = {SceneWriter::tr("Playing for"), rules.prizeText(rules.ladder.prize(rung))};
    for (int slot = 0; slot < std::min<qsizetype>(optionSlots, question.options.size()); ++slot) {
        // Of more options than the stage shows, the right one is always dealt.
        const int option = slot == optionSlots - 1 ? std::max(slot, question.answer.value_or(0)) : slot;
        scene.options.at(slot) = {question.options.value(option).text.plain(),
                                  option == question.answer ? OptionState::Right : OptionState::Open};
    }
    return scene;
}

} // namespace hotseat
