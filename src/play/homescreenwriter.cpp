#include "play/homescreenwriter.h"

#include "core/party.h"
#include "core/playalong.h"
#include "core/scores.h"
#include "play/wording.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

SharedScreen screenSaying(const QString &heading, const QString &text)
{
    return {.heading = heading, .question = {.prompt = {text}}};
}

void writePlace(OwnGame &own, const QList<Standing> &list, int player)
{
    const auto standing = std::ranges::find(list, player, &Standing::player);
    own.place = standing->place;
    own.news = standing->place == 1 && standing->prize > 0
                   ? HomeScreenWriter::tr("You win!")
                   : HomeScreenWriter::tr("Place %L1 of %L2").arg(standing->place).arg(list.size());
}

} // namespace

ControllerScene lobbyScene(LobbyState state, const QStringList &freeNames)
{
    const bool canStart = state == LobbyState::ReadyToStart;
    return {.buttons = {{.button = Press::Button::Start,
                         .label = canStart ? HomeScreenWriter::tr("Everybody's in: start!")
                                           : HomeScreenWriter::tr("Waiting for more players…"),
                         .isMain = canStart,
                         .isOnOffer = canStart}},
            .freeNames = freeNames};
}

HomeScreenWriter::HomeScreenWriter(const ShowMoment &moment, const Quiz &quiz)
    : m_moment(moment)
    , m_quiz(quiz)
    , m_rules(quiz.rules())
    , m_buttons(moment, quiz)
{
}

ControllerScene HomeScreenWriter::sceneAround(SharedScreen stage) const
{
    stage.heading = heading();
    if (stage.kind == SharedScreen::Kind::Waiting) {
        const bool isAlong = m_moment.game && m_moment.spotlight;
        stage.question.prompt = {isAlong ? tr("Get ready to play along…") : tr("Get ready…")};
    }
    ControllerScene scene{.shared = stage, .buttons = m_buttons.ofEverybody()};
    for (const Player &player : m_moment.game ? m_moment.game->players() : QList<Player>()) {
        if (!seatOf(m_quiz, player))
            scene.freeNames.append(player.name);
    }
    return scene;
}

OwnScreen HomeScreenWriter::ownScreen(ParticipantId who, const SharedScreen &stage, OwnScreen own) const
{
    own.game.buttons = m_buttons.of(who);
    if (m_moment.game)
        writeTurns(own, who, stage);
    else
        writeParty(own, who, stage);
    return own;
}

QString HomeScreenWriter::heading() const
{
    const std::optional<Spotlight> &lit = m_moment.spotlight;
    if (!lit || m_moment.phase == Phase::Finished)
        return m_rules.name;
    if (m_moment.game)
        return u"%1 – %2"_s.arg(Wording::question(lit->number), m_moment.game->players()[lit->player].name);
    return m_quiz.round().isTieBreak() ? tr("Tie-break")
                                       : Wording::question(lit->number, m_rules.ladder.height());
}

void HomeScreenWriter::writeParty(OwnScreen &own, ParticipantId who, const SharedScreen &stage) const
{
    const QList<int> rungs = rungsOf(m_quiz, {who});
    writeLadder(own, rungs.value(rungs.size() - 1));
    if (stage.kind == SharedScreen::Kind::End)
        return writePlace(own.game, standings(m_quiz), who);
    if (m_quiz.current() && m_quiz.round().isTieBreak())
        return writeTieBreak(own, who, stage);
    if (stage.solution)
        own.game.news = climbNews(rungs.value(stage.round - 1), rungs.value(stage.round));
    else
        writeStakes(own);
    if (!stage.hasQuestion())
        return;

    const Round &round = m_quiz.rounds()[stage.round];
    own.game.hasSatOut = round.satOut.contains(who);
    SharedScreen screen = stage;
    screen.removed += round.halved.value(who);
    if (own.game.hasSatOut && screen.kind == SharedScreen::Kind::Open)
        screen.kind = SharedScreen::Kind::Closed;
    if (screen != stage)
        own.screen = screen;
}

void HomeScreenWriter::writeTieBreak(OwnScreen &own, ParticipantId who, const SharedScreen &stage) const
{
    const Round &round = m_quiz.round();
    if (!round.contenders.contains(who)) {
        own.screen = screenSaying(stage.heading, tr("The leaders are level. Watch the big screen!"));
    } else if (stage.solution) {
        // The closest guess wins, though it may not be right.
        own.grade = Grade::Unmarked;
        own.game.news = hasWonRound(round, who) ? tr("You win the tie-break!") : tr("Not this time.");
    }
}

void HomeScreenWriter::writeTurns(OwnScreen &own, ParticipantId who, const SharedScreen &stage) const
{
    const Game &game = *m_moment.game;
    const std::optional<int> player = playerIn(game, m_quiz, who);
    if (player) {
        writeLadder(own, m_rules.ladder.rungOf(game.prize(*player)));
        if (stage.kind == SharedScreen::Kind::End)
            writePlace(own.game, standings(game), *player);
    }
    if (m_buttons.isInHotSeat(who))
        return writeHotSeat(own, stage);
    const SideScore side = sideScoreOf(m_quiz, who);
    own.game.sideScore = side.right;
    if (stage.kind == SharedScreen::Kind::End && !player)
        own.game.news = tr("You had %L1 of %L2 right.").arg(side.right).arg(side.answered);
    else if (own.grade == Grade::Right)
        own.game.news = tr("A point for your side score.");
}

void HomeScreenWriter::writeHotSeat(OwnScreen &own, const SharedScreen &stage) const
{
    const Turn &turn = m_moment.game->turn();
    own.game.isInHotSeat = true;
    own.answer.reset();
    if (const std::optional<Response> given = turn.verdict ? turn.lockedIn : m_moment.inSuspense)
        own.answer = Answer{*given, Duration()};
    own.grade = turn.verdict == Verdict::Right   ? Grade::Right
                : turn.verdict == Verdict::Wrong ? Grade::Wrong
                                                 : Grade::Unmarked;
    if (!turn.verdict)
        writeStakes(own);
    else if (m_moment.game->climb(turn.player).finalPrize)
        own.game.news = tr("You leave with %1.").arg(prizeOf(own.rung));
    else
        own.game.news = climbNews(own.rung - (turn.verdict == Verdict::Right ? 1 : 0), own.rung);

    if (const QString text = aside(); !text.isEmpty() && !m_moment.isPaused) {
        own.screen = screenSaying(stage.heading, text);
        return;
    }
    SharedScreen &screen = own.screen.emplace(stage);
    if (screen.kind == SharedScreen::Kind::Open && m_moment.phase != Phase::Asking)
        screen.kind = SharedScreen::Kind::Closed;
    if (turn.forgivenGuess) {
        // A second try is a new question to the controller, so that the first is not sent again.
        screen.gameId += u'+';
        if (std::holds_alternative<Pick>(*turn.forgivenGuess))
            screen.removed += optionsIn(*turn.forgivenGuess);
        if (!turn.verdict)
            own.game.news = tr("Not that one. You have one more try.");
    }
}

QString HomeScreenWriter::aside() const
{
    switch (m_moment.phase) {
    case Phase::Introducing:
    case Phase::Presenting:
        return tr("Your turn!");
    case Phase::ConfirmingWalkAway:
        return tr("Walk away with %1?")
            .arg(Wording::prize(m_rules, m_moment.game->prize(m_moment.spotlight->player)));
    case Phase::ChoosingFriend:
        return tr("Whom do you call?");
    case Phase::RealCall:
        return tr("Call or ask anyone you like.");
    default:
        return m_moment.awaitsVotes ? tr("The audience is voting…") : QString();
    }
}

void HomeScreenWriter::writeLadder(OwnScreen &own, int rung) const
{
    own.rung = rung;
    own.rungs = m_rules.ladder.height();
    own.score = m_rules.prizeTextAt(rung);
    own.game.safeHavens = m_rules.ladder.safeHavens;
}

void HomeScreenWriter::writeStakes(OwnScreen &own) const
{
    own.game.ifRight = m_rules.prizeTextAt(std::min(own.rung + 1, own.rungs));
    own.game.ifWrong = m_rules.prizeText(m_rules.fallbackPrize(own.rung));
}

QString HomeScreenWriter::climbNews(int from, int to) const
{
    const QString pattern = to < from                        ? tr("You fall to %1.")
                            : to == from                     ? tr("You stay on %1.")
                            : m_rules.ladder.isSafeHaven(to) ? tr("You climb to %1, and it is safe.")
                                                             : tr("You climb to %1.");
    return pattern.arg(prizeOf(to));
}

QString HomeScreenWriter::prizeOf(int rung) const
{
    return Wording::prize(m_rules, m_rules.ladder.prize(rung));
}

} // namespace hotseat
