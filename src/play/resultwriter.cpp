#include "play/resultwriter.h"

#include "core/party.h"
#include "core/scores.h"
#include "core/standings.h"
#include "play/wording.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// With more on the podium, those who share a place share a row.
constexpr int mostRows = 8;
constexpr int mostInHeadline = 3;

/// A class is right as most of it is, and a party if anybody is.
Mood moodOfRound(const Quiz &quiz, const Round &round, const VoteCount &votes)
{
    const std::optional<Response> response = responseOf(quiz, round, {});
    if (!response || !round.isScored())
        return Mood::Neutral;
    const bool isRight = quiz.rules().isParty ? votes.right > 0 : round.isRight(*response);
    return isRight ? Mood::Right : Mood::Wrong;
}

QList<ReviewItem> reviewOf(const Quiz &quiz)
{
    QList<ReviewItem> items;
    for (const Round &round : quiz.rounds()) {
        if (!round.counts())
            continue;
        const VoteCount votes = countVotes(round);
        QString heading = Wording::question(static_cast<int>(items.size()) + 1);
        if (votes.answers > 0 && round.isScored())
            heading += u"  ·  "_s + Wording::rightOf(votes);
        items.append({heading, round.question.prompt, round.question.answerText(), round.question.explanation,
                      moodOfRound(quiz, round, votes)});
    }
    return items;
}

} // namespace

ResultScene ResultWriter::of(const Game &game, const QList<int> &enteredPlayers)
{
    const Rules &rules = game.rules();
    const QList<Standing> list = standings(game);
    ResultScene scene{.hasHallOfFame = !rules.hallOfFameFile.isEmpty(),
                      .lead = enteredPlayers.isEmpty() ? ResultScene::Lead::PlayAgain
                                                       : ResultScene::Lead::HallOfFame};
    QStringList winners;
    for (const Standing &standing : list) {
        const QString &name = game.players()[standing.player].name;
        const bool isWinner = standing.place == 1 && standing.prize > 0;
        const QString note = enteredPlayers.contains(standing.player) ? tr("Hall of Fame") : QString();
        scene.rows.append({standing.place, name, note, rules.prizeText(standing.prize), isWinner});
        if (isWinner)
            winners.append(name);
    }
    for (const Turn &turn : game.turns())
        scene.review.append(review(game, turn));
    scene.isWon = !winners.isEmpty();
    scene.headline = headline(winners, rules, list.first().prize);
    const auto right = std::ranges::count(game.turns(), std::optional(Verdict::Right), &Turn::verdict);
    const auto polls = std::ranges::count(game.turns(), std::optional(Verdict::Unmarked), &Turn::verdict);
    scene.summary = tr("Right answers: %L1 of %L2").arg(right).arg(game.turns().size() - polls);
    return scene;
}

ResultScene ResultWriter::of(const Quiz &quiz)
{
    const Rules &rules = quiz.rules();
    const QList<PodiumPlace> places = podium(quiz);
    const Score together = scoreOf(quiz, {});
    ResultScene scene{
        .summary = tr("The class as a whole: %L1 of %L2 right").arg(together.right).arg(together.asked),
        .isWon = !places.isEmpty() || together.right > 0,
        .lead = ResultScene::Lead::Report};
    scene.headline = !places.isEmpty() ? headline(places.first().names, rules, places.first().prize)
                     : together.right > 0
                         ? tr("The class wins %1").arg(Wording::prize(rules, prizeFor(quiz, together.who)))
                         : headline({}, rules, 0);
    qsizetype onPodium = 0;
    for (const PodiumPlace &place : places)
        onPodium += place.names.size();
    for (const PodiumPlace &place : places) {
        for (const QString &name :
             onPodium > mostRows ? QStringList(QLocale().createSeparatedList(place.names)) : place.names)
            scene.rows.append({place.place, name, {}, rules.prizeText(place.prize), place.place == 1});
    }
    scene.review = reviewOf(quiz);
    return scene;
}

ResultScene ResultWriter::ofParty(const Quiz &quiz, const QList<ParticipantId> &entered)
{
    const Rules &rules = quiz.rules();
    const QList<ParticipantId> leaders = leadersOf(quiz);
    const QList<Standing> list = standings(quiz);
    ResultScene scene{.isWon = !leaders.isEmpty(), .hasHallOfFame = !rules.hallOfFameFile.isEmpty()};
    QStringList winners;
    for (const Standing &standing : list) {
        const QString name = quiz.participants().value(standing.player).name;
        const QString note = entered.contains(standing.player) ? tr("Hall of Fame") : QString();
        scene.rows.append(
            {standing.place, name, note, rules.prizeText(standing.prize), leaders.contains(standing.player)});
        if (leaders.contains(standing.player))
            winners.append(name);
    }
    scene.headline = headline(winners, rules, list.value(0).prize);
    const bool wasTied = leaders.size() == 1 && list.value(1).prize == list.first().prize;
    scene.summary = wasTied ? tr("The tie-break decided it.")
                            : tr("%Ln question(s) played", nullptr, quiz.roundsCounted());
    scene.review = reviewOf(quiz);
    return scene;
}

QString ResultWriter::headline(const QStringList &winners, const Rules &rules, Money prize)
{
    const QString won = Wording::prize(rules, prize);
    const QString names = QLocale().createSeparatedList(winners);
    if (winners.size() > mostInHeadline)
        return tr("%L1 joint winners, with %2 each").arg(winners.size()).arg(won);
    return winners.isEmpty()     ? tr("No prize this time")
           : winners.size() == 1 ? tr("%1 wins %2").arg(names, won)
                                 : tr("%1 each win %2").arg(names, won);
}

ReviewItem ResultWriter::review(const Game &game, const Turn &turn)
{
    const Question &question = turn.question;
    QStringList parts{Wording::question(turn.questionNumber)};
    if (game.players().size() > 1)
        parts.prepend(game.players()[turn.player].name);
    if (turn.verdict == Verdict::Right)
        parts.append(tr("Right"));
    else if (turn.verdict == Verdict::Wrong)
        parts.append(tr("Wrong: “%1”").arg(responseText(question, *turn.lockedIn).plain()));
    else if (turn.verdict == Verdict::Unmarked)
        parts.append(kindName(question.kind));
    else
        parts.append(turn.verdict == Verdict::TimedOut ? tr("Out of time") : tr("Walked away"));
    const Mood mood = turn.verdict == Verdict::Right ? Mood::Right
                      : turn.verdict == Verdict::WalkedAway || turn.verdict == Verdict::Unmarked
                          ? Mood::Neutral
                          : Mood::Wrong;
    return {parts.join(u"  ·  "_s), question.prompt, question.answerText(), question.explanation, mood};
}

} // namespace hotseat
