#include "play/scenewriter.h"

#include "core/level.h"
#include "play/gamesession.h"
#include "play/lifelinewriter.h"
#include "play/wording.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace hotseat {

LadderScene SceneWriter::ladderOf(const Rules &rules)
{
    LadderScene ladder{.safeHavens = rules.ladder.safeHavens};
    for (const Money prize : rules.ladder.prizes)
        ladder.prizes.append(rules.prizeText(prize));
    return ladder;
}

void SceneWriter::measure(StageScene &scene, const Question &question)
{
    scene.promptLength = static_cast<int>(question.prompt.size() + 60 * question.prompt.count(u'\n'));
    for (const QString &option : question.options)
        scene.optionLength = std::max(scene.optionLength, static_cast<int>(option.size()));
}

SceneWriter::SceneWriter(const GameSession &session)
    : m_session(session)
    , m_game(session.game())
    , m_rules(m_game.rules())
{
}

StageScene SceneWriter::scene() const
{
    const Phase phase = m_session.phase();
    if (phase == Phase::Welcome)
        return welcome();

    StageScene scene;
    writeStatus(scene);
    writeActions(scene);
    if (m_session.isPaused()) {
        scene.message = MessageScene();
        return scene;
    }
    writeQuestion(scene);
    scene.notice = notice();
    if (phase >= Phase::Asking && phase <= Phase::Suspense && phase != Phase::ConfirmingWalkAway)
        LifelineWriter::write(scene, m_session);
    // The choice of a friend needs all of the room.
    if (scene.friendChoice)
        scene.picture = {};
    const bool isMiddleTaken =
        scene.audience || scene.phoneCall || scene.friendChoice || !scene.picture.isEmpty();
    if (const MessageScene words = message(); words.isFramed || !isMiddleTaken)
        scene.message = words;
    if (phase == Phase::Revealed || phase == Phase::ConfirmingWalkAway)
        scene.announcement =
            QStringList{scene.message->eyebrow, scene.message->headline, scene.message->body}.join(u'\n');
    return scene;
}

StageScene SceneWriter::welcome() const
{
    QStringList names;
    for (const Player &player : m_game.players())
        names.append(player.name);
    StageScene scene{.player = m_rules.name, .progress = Wording::goal(m_rules), .ladder = ladderOf(m_rules)};
    for (const Lifeline lifeline : m_rules.lifelines)
        scene.lifelines.append({.lifeline = lifeline, .isOnOffer = true});
    scene.message = {.eyebrow = tr("Take the hot seat"),
                     .headline = tr("Welcome, %1!").arg(QLocale().createSeparatedList(names)),
                     .body = tr("Choose with A, B, C or D, then lock in with Enter. F1 lists all keys.")};
    scene.prompt = Wording::outline(m_rules);
    scene.purse = scene.fallback = m_rules.prizeText(0);
    scene.notice = m_session.notice();
    scene.primaryAction = tr("Let’s play");
    scene.isPrimaryReady = true;
    scene.announcement = scene.message->headline;
    return scene;
}

void SceneWriter::writeStatus(StageScene &scene) const
{
    const bool isRevealed = m_session.phase() >= Phase::Revealed;
    const int rightAnswers = rightAnswersShown();
    scene.player = m_game.players()[turn().player].name;
    scene.progress = tr("Question %L1 of %L2").arg(turn().questionNumber).arg(m_rules.ladder.height());
    if (!turn().question.category.isEmpty())
        scene.progress += u"  ·  "_s + turn().question.category;
    scene.tier = level::tier(m_rules.levelFor(turn().questionNumber));

    for (const Lifeline lifeline : m_rules.lifelines) {
        scene.lifelines.append({.lifeline = lifeline,
                                .isUsed = climb().usedLifelines.contains(lifeline),
                                .isOnOffer = !m_game.refusalOf(lifeline)});
    }

    scene.ladder = ladderOf(m_rules);
    scene.ladder.reached = rightAnswers;
    scene.ladder.lit = rightAnswers + 1;
    scene.purse = m_rules.prizeText(m_rules.ladder.prize(rightAnswers));
    scene.fallback = m_rules.prizeText(m_rules.fallbackPrize(rightAnswers));
    if (isRevealed) {
        const Money prize = m_game.prize(turn().player);
        scene.ladder.lit = scene.ladder.reached = static_cast<int>(m_rules.ladder.prizes.indexOf(prize)) + 1;
        scene.purse = m_rules.prizeText(prize);
        if (climb().finalPrize)
            scene.fallback.clear();
    }
}

void SceneWriter::writeQuestion(StageScene &scene) const
{
    const Question &question = turn().question;
    measure(scene, question);
    if (m_session.phase() == Phase::Introducing)
        return;

    scene.prompt = question.prompt;
    scene.picture = question.picture;
    QStringList spoken{question.prompt, question.picture.altText};
    for (int option = 0; option < question.options.size(); ++option) {
        scene.options.at(option) = {question.options[option], optionState(option)};
        if (!turn().removed.contains(option))
            spoken.append(u"%1: %2"_s.arg(optionLetter(option), question.options[option]));
    }
    spoken.removeAll(QString());
    scene.announcement = spoken.join(u'\n');
}

OptionState SceneWriter::optionState(int option) const
{
    if (option >= m_session.optionsShown() || turn().removed.contains(option))
        return OptionState::Empty;
    if (m_session.phase() >= Phase::Revealed) {
        if (option == turn().question.answer)
            return OptionState::Right;
        return option == turn().lockedIn || option == turn().forgivenGuess ? OptionState::Wrong
                                                                           : OptionState::Passed;
    }
    if (m_session.phase() == Phase::Suspense && option == turn().lockedIn)
        return OptionState::LockedIn;
    if (option == turn().forgivenGuess)
        return OptionState::Wrong;
    if (m_session.phase() == Phase::Suspense)
        return OptionState::Passed;
    const bool isSelected = option == m_session.selection() && m_session.phase() != Phase::ConfirmingWalkAway;
    return isSelected ? OptionState::Selected : OptionState::Open;
}

void SceneWriter::writeActions(StageScene &scene) const
{
    const Phase phase = m_session.phase();
    scene.primaryAction = tr("Final answer");
    scene.isPrimaryReady = phase == Phase::Asking && m_session.selection();
    if (phase == Phase::ConfirmingWalkAway) {
        scene.secondaryKey = tr("Esc");
        scene.secondaryAction = tr("Keep playing");
        scene.primaryAction = tr("Walk away");
        scene.isPrimaryReady = true;
    } else if (phase == Phase::ChoosingFriend || phase == Phase::RealCall) {
        scene.primaryAction = phase == Phase::RealCall ? tr("Hang up") : tr("Call");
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
            return {tr("Switched"), stake,
                    tr("The answer was: %1").arg(turn().switchedOut.last().answerText())};
        if (m_game.players().size() > 1)
            return {tr("Your turn, for %1").arg(stake), m_game.players()[turn().player].name, rivals()};
        break;
    case Phase::ConfirmingWalkAway:
        return {.eyebrow = tr("Are you sure?"),
                .headline = tr("Walk away with %1?").arg(prizeOf(rightAnswers)),
                .body = m_session.timeLeft() ? tr("The clock is still running.") : QString(),
                .isFramed = true};
    case Phase::Suspense:
        return {tr("Final answer: %1").arg(optionLetter(*turn().lockedIn)), stake, rivals()};
    case Phase::Revealed:
    case Phase::Finished:
        return verdict();
    default:
        break;
    }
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

    message.mood = turn().verdict == Verdict::WalkedAway ? Mood::Neutral : Mood::Wrong;
    message.eyebrow = turn().verdict == Verdict::WalkedAway ? tr("You walked away")
                      : turn().verdict == Verdict::TimedOut ? tr("Time is up")
                                                            : tr("Wrong answer");
    message.headline = (climb().finalPrize ? tr("You leave with %1.") : tr("You still have %1.")).arg(prize);
    const QString answer =
        tr("The right answer is %1: %2").arg(optionLetter(*question.answer), question.answerText());
    message.body = question.explanation.isEmpty() ? answer : answer + u'\n' + question.explanation;
    return message;
}

QString SceneWriter::notice() const
{
    if (m_session.phase() == Phase::ChoosingFriend)
        return tr("Whom do you call? Choose with the arrow keys, or click.");
    if (m_session.phase() != Phase::Asking || !turn().hasDoubleDip)
        return m_session.notice();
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
