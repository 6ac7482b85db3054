#include "play/scenewriter.h"

#include "play/audiencesource.h"
#include "play/gamesession.h"
#include "play/lifelinewriter.h"
#include "play/sceneparts.h"
#include "play/showwriter.h"
#include "play/wording.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace hotseat {

void SceneWriter::writeStakes(StageScene &scene, const Rules &rules, int rightAnswers)
{
    scene.purse = {tr("Your purse"), rules.prizeTextAt(rightAnswers)};
    scene.fallback = {tr("A wrong answer leaves"), rules.prizeText(rules.fallbackPrize(rightAnswers))};
}

SceneWriter::SceneWriter(const GameSession &session, Surroundings surroundings)
    : m_session(session)
    , m_surroundings(std::move(surroundings))
    , m_game(session.game())
    , m_rules(m_game.rules())
{
}

StageScene SceneWriter::scene() const
{
    StageScene scene = m_session.phase() == Phase::Welcome ? welcome() : question();
    ShowWriter::write(scene, m_session, storyOf(m_game), m_surroundings.compere);
    return scene;
}

StageScene SceneWriter::question() const
{
    const Phase phase = m_session.phase();
    StageScene scene{.invitation = m_surroundings.invitation, .sofa = m_surroundings.sofa};
    writeStatus(scene);
    writeActions(scene);
    if (m_session.isPaused()) {
        scene.message = MessageScene();
        return scene;
    }
    SceneParts::writeQuestion(scene, turn().question, answering(), m_surroundings);
    scene.notice = notice();
    if (phase >= Phase::Asking && phase <= Phase::Suspense && phase != Phase::ConfirmingWalkAway)
        LifelineWriter::write(scene, m_session);
    // The choice of a friend needs all of the room.
    if (scene.friendChoice) {
        scene.picture = {};
        scene.clip.reset();
    }
    SceneParts::writeMessage(scene, message());
    if (phase == Phase::Revealed || phase == Phase::ConfirmingWalkAway)
        scene.announcement = SceneParts::spoken(*scene.message);
    // The board shows the answer to the other kinds, so the message does not repeat it.
    const Content answer = turn().question.answerText();
    if (phase == Phase::Revealed && turn().verdict != Verdict::Right
        && turn().question.kind != QuestionKind::Choice && !answer.isEmpty())
        scene.announcement += u'\n' + tr("The answer was: %1").arg(answer.plain());
    return scene;
}

StageScene SceneWriter::welcome() const
{
    QStringList names;
    for (const Player &player : m_game.players())
        names.append(player.name);
    StageScene scene{.player = m_rules.name,
                     .progress = Wording::goal(m_rules),
                     .invitation = m_surroundings.invitation,
                     .ladder = SceneParts::ladder(m_rules)};
    for (const Lifeline lifeline : m_rules.lifelines)
        scene.lifelines.append({.lifeline = lifeline, .isOnOffer = true});
    scene.message = {
        .eyebrow = tr("Take the hot seat"),
        .headline = tr("Welcome, %1!").arg(QLocale().createSeparatedList(names)),
        .body =
            m_surroundings.isPlayedAlong
                ? tr("Everybody answers on their own controller, but only the hot seat plays for the prize.")
                : tr("Choose with a letter, then lock in with Enter. F1 lists all keys.")};
    scene.prompt = Wording::outline(m_rules);
    scene.notice = notice();
    writeStakes(scene, m_rules, 0);
    SceneParts::writeStart(scene, m_surroundings);
    return scene;
}

void SceneWriter::writeStatus(StageScene &scene) const
{
    const bool isRevealed = m_session.phase() >= Phase::Revealed;
    const int rightAnswers = rightAnswersShown();
    scene.player = m_game.players()[turn().player].name;
    scene.avatar = m_game.players()[turn().player].avatar;
    SceneParts::writeProgress(scene, m_session, m_rules.ladder.height());

    for (const Lifeline lifeline : m_rules.lifelines) {
        const std::optional<Refusal> refusal = m_game.refusalOf(lifeline);
        const bool isForOthers = refusal == Refusal::NotForThisKind || refusal == Refusal::OnlyTwoOptions;
        scene.lifelines.append({.lifeline = lifeline,
                                .isUsed = climb().usedLifelines.contains(lifeline),
                                .isOnOffer = !refusal,
                                .whyNot = isForOthers ? Wording::hint(*refusal) : QString()});
    }

    scene.ladder = SceneParts::ladder(m_rules);
    scene.ladder.reached = rightAnswers;
    scene.ladder.lit = rightAnswers + 1;
    writeStakes(scene, m_rules, rightAnswers);
    if (isRevealed) {
        const Money prize = m_game.prize(turn().player);
        scene.ladder.lit = scene.ladder.reached = m_rules.ladder.rungOf(prize);
        scene.purse.value = m_rules.prizeText(prize);
        if (climb().finalPrize)
            scene.fallback = {};
    }
}

Answering SceneWriter::answering() const
{
    Answering now = SceneParts::answering(m_session);
    now.removed = turn().removed;
    now.forgivenGuess = turn().forgivenGuess;
    if (m_session.phase() >= Phase::Suspense
        || (m_session.phase() == Phase::ConfirmingWalkAway && !isTyped(turn().question.kind)))
        now.draft = Draft(turn().question);
    if (m_session.phase() >= Phase::Suspense && turn().lockedIn)
        now.draft = Draft(turn().question, *turn().lockedIn);
    return now;
}

void SceneWriter::writeActions(StageScene &scene) const
{
    const Phase phase = m_session.phase();
    const bool isClassVoting = m_session.awaitedAudience() && m_session.awaitedAudience()->waitsForHost();
    scene.primaryAction = isClassVoting ? tr("Show the votes") : tr("Final answer");
    scene.isPrimaryReady = phase == Phase::Asking && (m_session.draft().response() || isClassVoting);
    if (phase == Phase::ConfirmingWalkAway) {
        scene.secondaryKey = tr("Esc");
        scene.secondaryAction = tr("Keep playing");
        scene.primaryAction = tr("Walk away");
        scene.isPrimaryReady = true;
    } else if (phase == Phase::ChoosingFriend || phase == Phase::RealCall) {
        scene.primaryAction = phase == Phase::RealCall ? tr("Hang up") : tr("Call");
        if (phase == Phase::ChoosingFriend) {
            scene.secondaryKey = tr("Esc");
            scene.secondaryAction = tr("Call nobody");
        }
        scene.isPrimaryReady = true;
    } else if (phase >= Phase::Revealed) {
        const std::optional<int> next = m_game.nextPlayer();
        scene.primaryAction = !next                   ? tr("See the result")
                              : next == turn().player ? tr("Next question")
                                                      : tr("Next: %1").arg(m_game.players()[*next].name);
        scene.isPrimaryReady = true;
    } else if (!m_game.refusalOf(WalkedAway{}) && phase != Phase::Suspense) {
        scene.secondaryKey = u"W"_s;
        scene.secondaryAction = tr("Walk away with %1").arg(prizeOf(rightAnswersShown()));
    }
}

MessageScene SceneWriter::message() const
{
    const int rightAnswers = rightAnswersShown();
    const QString stake = prizeOf(rightAnswers + 1);
    switch (m_session.phase()) {
    case Phase::Introducing:
        if (!turn().switchedOut.isEmpty())
            return {
                tr("Switched"), stake,
                Content::filledIn(tr("The answer was: %1"), u"%1", turn().switchedOut.last().answerText())};
        if (m_game.players().size() > 1)
            return {tr("Your turn, for %1").arg(stake), m_game.players()[turn().player].name, rivals()};
        break;
    case Phase::ConfirmingWalkAway:
        return {.eyebrow = tr("Are you sure?"),
                .headline = tr("Walk away with %1?").arg(prizeOf(rightAnswers)),
                .body = m_session.timeLeft() ? tr("The clock is still running.") : QString(),
                .isFramed = true};
    case Phase::Suspense:
        return {tr("Final answer: %1").arg(responseLabel(turn().question, *turn().lockedIn)), stake,
                rivals()};
    case Phase::Revealed:
    case Phase::Finished:
        return verdict();
    default:
        break;
    }
    if (turn().question.kind == QuestionKind::Poll)
        return {kindName(QuestionKind::Poll), tr("What do you think?"), rivals()};
    if (rightAnswers + 1 == m_rules.ladder.height())
        return {tr("Playing for the top prize"), stake, rivals()};
    return {m_rules.ladder.isSafeHaven(rightAnswers + 1) ? tr("Playing for a safe haven") : tr("Playing for"),
            stake, rivals()};
}

MessageScene SceneWriter::verdict() const
{
    const Question &question = turn().question;
    const QString prize = Wording::prize(m_rules, m_game.prize(turn().player));
    MessageScene message{.body = question.explanation, .isFramed = true};

    if (turn().verdict == Verdict::Right) {
        const bool isTop = climb().rightAnswers == m_rules.ladder.height();
        const bool isSafe = m_rules.ladder.isSafeHaven(climb().rightAnswers);
        message.mood = isTop || isSafe ? Mood::Celebration : Mood::Right;
        message.isFinale = isTop;
        message.eyebrow = isTop ? tr("The top prize") : isSafe ? tr("Safe haven") : tr("Right answer");
        const QString pattern = climb().finalPrize ? tr("%1 You win %2.")
                                : isSafe           ? tr("%1 %2 is yours to keep.")
                                                   : tr("%1 You have %2.");
        message.headline = pattern.arg(Wording::cheer(m_session.phrasing()), prize);
        return message;
    }

    message.headline = (climb().finalPrize ? tr("You leave with %1.") : tr("You still have %1.")).arg(prize);
    if (turn().verdict == Verdict::Unmarked) {
        message.eyebrow = kindName(question.kind);
        return message;
    }

    message.mood = turn().verdict == Verdict::WalkedAway ? Mood::Neutral : Mood::Wrong;
    message.eyebrow = turn().verdict == Verdict::WalkedAway ? tr("You walked away")
                      : turn().verdict == Verdict::TimedOut ? tr("Time is up")
                                                            : tr("Wrong answer");
    if (question.kind == QuestionKind::Choice) {
        const QString pattern = (question.answerText().isEmpty() ? tr("The right answer is %1.")
                                                                 : tr("The right answer is %1: %2"))
                                    .replace("%1"_L1, optionLetter(*question.answer));
        message.body = Content::joined(
            {Content::filledIn(pattern, u"%2", question.answerText()), question.explanation}, u"\n"_s);
    }
    if (const Draft &draft = m_session.draft(); turn().verdict == Verdict::TimedOut && draft.response()) {
        const QString why =
            question.kind == QuestionKind::Choice
                ? tr("You chose %1, but did not lock it in.").arg(responseLabel(question, *draft.response()))
                : tr("You did not lock your answer in.");
        message.body = Content::joined({why, message.body}, u" "_s);
    }
    return message;
}

QString SceneWriter::notice() const
{
    if (!m_surroundings.fault.isEmpty())
        return m_surroundings.fault;
    if (m_session.phase() == Phase::ChoosingFriend)
        return tr(
            "Whom do you call? Use the arrow keys, or click. At zero, the call goes to the one who is lit.");
    const bool isOpen = m_session.phase() == Phase::Presenting || m_session.phase() == Phase::Asking;
    if (m_session.phase() != Phase::Asking || !turn().hasDoubleDip)
        return m_session.notice().isEmpty() && isOpen ? Wording::instruction(turn().question)
                                                      : m_session.notice();
    return turn().forgivenGuess ? tr("Not that one. You have one more try.")
                                : tr("Double dip: you have two tries.");
}

QString SceneWriter::rivals() const
{
    QStringList parts;
    for (int player = 0; player < m_game.players().size(); ++player) {
        if (player == turn().player)
            continue;
        const QString pattern = m_game.climb(player).finalPrize ? tr("%1 left with %2") : tr("%1 has %2");
        parts.append(
            pattern.arg(m_game.players()[player].name, Wording::prize(m_rules, m_game.prize(player))));
    }
    // An Arabic zero is a dot.
    return parts.join(QLocale().textDirection() == Qt::RightToLeft ? u"  |  "_s : u"  ·  "_s);
}

const Turn &SceneWriter::turn() const
{
    return m_game.turn();
}

const Climb &SceneWriter::climb() const
{
    return m_game.climb(turn().player);
}

int SceneWriter::rightAnswersShown() const
{
    const bool isUntold = m_session.phase() == Phase::Suspense && turn().verdict == Verdict::Right;
    return climb().rightAnswers - (isUntold ? 1 : 0);
}

QString SceneWriter::prizeOf(int rung) const
{
    return Wording::prize(m_rules, m_rules.ladder.prize(rung));
}

} // namespace hotseat
