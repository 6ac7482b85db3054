#include "play/previewscene.h"

#include "core/level.h"
#include "play/sceneparts.h"
#include "play/scenewriter.h"
#include "play/wording.h"
#include "storage/builtins.h"

namespace hotseat {

namespace {

/// Unlike a deal, this leaves all in the order of the form, and takes a draft.
Question cutToTheStage(Question question)
{
    // Of more options than the stage shows, the right one is always dealt.
    if (question.kind == QuestionKind::Choice && question.answer >= optionSlots
        && question.options.size() > optionSlots) {
        question.options[optionSlots - 1] = question.options.value(*question.answer);
        question.answer = optionSlots - 1;
    }
    question.options = question.options.mid(0, isTyped(question.kind) ? 0 : optionSlots);
    question.terms =
        question.terms.mid(0, question.kind == QuestionKind::Match ? question.options.size() : 0);
    return question;
}

} // namespace

StageScene previewScene(const Question &question, const Rules &rules)
{
    const int rung = std::clamp(question.level.value_or(level::lowest), 1, rules.ladder.height());
    StageScene scene{.player = SceneWriter::tr("Preview"),
                     .progress = shownCategory(question.category),
                     .tier = level::tier(rules.levelFor(rung)),
                     .ladder = SceneParts::ladder(rules),
                     .notice = Wording::instruction(question),
                     .primaryAction = SceneWriter::tr("Final answer")};
    scene.ladder.reached = rung - 1;
    scene.ladder.lit = rung;
    SceneWriter::writeStakes(scene, rules, rung - 1);
    const Question shown = cutToTheStage(question);
    SceneParts::writeQuestion(scene, shown, {}, {});
    scene.board = BoardWriter(shown, {.step = Answering::Step::Revealed}).board();
    for (OptionScene &option : scene.board.options)
        option.state = option.state == OptionState::Passed ? OptionState::Open : option.state;
    if (!question.explanation.isEmpty())
        scene.message = {
            .eyebrow = SceneWriter::tr("At the reveal"), .body = question.explanation, .isFramed = true};
    else if (question.picture.isEmpty() && !scene.clip)
        scene.message = {SceneWriter::tr("Playing for"), rules.prizeTextAt(rung)};
    return scene;
}

} // namespace hotseat
