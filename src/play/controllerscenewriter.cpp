#include "play/controllerscenewriter.h"

#include "core/allowances.h"
#include "core/ownpace.h"
#include "core/scores.h"
#include "play/homescreenwriter.h"
#include "play/wording.h"

namespace hotseat {

namespace {

using ScreenKind = SharedScreen::Kind;

} // namespace

ControllerSceneWriter::ControllerSceneWriter(const ShowMoment &moment, const Quiz &quiz,
                                             const MaybeError &fault)
    : m_moment(moment)
    , m_quiz(quiz)
    , m_isStored(!fault)
{
}

ControllerScene ControllerSceneWriter::scene() const
{
    ControllerScene scene = m_quiz.isAtOwnPace()      ? sceneAtOwnPace()
                            : isAtHome(m_moment.mode) ? sceneAtHome()
                                                      : sceneTogether();
    scene.isStored = m_isStored;
    scene.language = m_moment.language;
    return scene;
}

ControllerScene ControllerSceneWriter::sceneTogether() const
{
    const SharedScreen stage = stageScreen();
    ControllerScene scene{fittedTo({}, stage)};
    QHash<QString, QString> teamScores;
    for (const QString &team : teamsOf(m_quiz))
        teamScores[team] = tr("%1: %2").arg(team, prizeText(rungOf(m_quiz, {.team = team})));
    for (const Participant &who : m_quiz.participants()) {
        OwnScreen &own = scene.own[who.id] = ownScreen(who, stage);
        if (m_moment.mode == ClassMode::Everyone)
            own.score = who.team.isEmpty() ? prizeText(rungOf(m_quiz, {who.id})) : teamScores[who.team];
        if (who.needs != Accommodations())
            own.screen = fittedTo(who.needs, stage);
    }
    return scene;
}

ControllerScene ControllerSceneWriter::sceneAtHome() const
{
    const HomeScreenWriter home(m_moment, m_quiz);
    ControllerScene scene = home.sceneAround(fittedTo({}, stageScreen()));
    for (const Participant &who : m_quiz.participants())
        scene.own[who.id] = home.ownScreen(who.id, scene.shared, ownScreen(who, scene.shared));
    return scene;
}

SharedScreen ControllerSceneWriter::stageScreen() const
{
    const bool isRace = m_moment.mode == ClassMode::FastestFinger;
    const Phase phase = m_moment.phase;
    if (phase == Phase::Finished)
        return {isRace ? ScreenKind::Waiting : ScreenKind::End};
    const Notice notice = m_moment.isPaused        ? Notice::Paused
                          : phase == Phase::Struck ? Notice::Struck
                                                   : m_moment.hostsStep;
    const std::optional<int> index =
        m_moment.spotlight ? m_quiz.roundOf(m_moment.spotlight->question) : std::nullopt;
    if (!index || !m_moment.packs.contains(*index) || phase < Phase::Asking || phase == Phase::Struck)
        return {ScreenKind::Waiting, notice};

    const Round &round = m_quiz.rounds()[*index];
    SharedScreen screen = questionScreen(*index);
    screen.heading = isRace ? Wording::name(m_moment.mode) : Wording::question(m_moment.spotlight->number);
    // It would tell the class that somebody has come close.
    if (notice != Notice::Remarked || round.state == RoundState::Revealed)
        screen.notice = notice;
    if (round.state == RoundState::Revealed)
        reveal(screen);
    else if (round.state == RoundState::Open && m_moment.isVoting && !m_moment.isPaused)
        screen.kind = ScreenKind::Open;
    return screen;
}

SharedScreen ControllerSceneWriter::fittedTo(const Accommodations &needs, SharedScreen screen) const
{
    if (!screen.hasQuestion())
        return screen;
    const Round &round = m_quiz.rounds()[screen.round];
    screen.removed = optionsRemovedFor(needs, round);
    if (screen.kind == ScreenKind::Open && round.isTimeUpFor(needs))
        screen.kind = ScreenKind::Closed;
    if (screen.kind == ScreenKind::Open && m_moment.mode == ClassMode::PlayAlong) {
        screen.timeLeft = m_moment.timeLeft;
        screen.isClockRunning = m_moment.isClockRunning;
    } else if (screen.kind == ScreenKind::Open && m_moment.timeLeft && !goesByTurns(m_moment.mode)) {
        screen.timeLeft = timeLeftFor(needs, round, *m_moment.timeLeft);
        screen.isClockRunning = screen.timeLeft && m_moment.isClockRunning;
    }
    return screen;
}

ControllerScene ControllerSceneWriter::sceneAtOwnPace() const
{
    const bool isOver = m_quiz.isCollected();
    ControllerScene scene{{isOver ? ScreenKind::End : ScreenKind::Waiting}};
    for (const Participant &who : m_quiz.participants()) {
        const int place = m_quiz.places().value(who.id, -1);
        SharedScreen screen = place < 0 ? screenBetweenQuestions(who) : screenAtPlace(who, place);
        screen.gameId = m_moment.gameId;
        if (m_moment.isPaused && screen.kind != ScreenKind::End) {
            screen.notice = Notice::Paused;
            screen.onward = SharedScreen::Onward::None;
        }
        OwnScreen &own = scene.own[who.id] = ownScreen(who, screen);
        own.screen = screen;
        // An answer that is not on disk could be given again after a crash, so its verdict waits.
        if (!m_isStored)
            continue;
        own.rungs = m_quiz.rules().ladder.height();
        own.rung = rungOf(m_quiz, {who.id});
        own.score = prizeText(own.rung);
    }
    return scene;
}

SharedScreen ControllerSceneWriter::screenAtPlace(const Participant &who, int place) const
{
    const Round &round = m_quiz.rounds()[place];
    if (round.isStruck) {
        SharedScreen screen{ScreenKind::Waiting, Notice::Struck};
        offerOnward(screen, who.id);
        return screen;
    }
    if (!m_moment.packs.contains(place))
        return {.question = {.prompt = {tr("One moment…")}}};

    SharedScreen screen = questionScreen(place);
    screen.heading =
        Wording::question(questionsAmong(m_quiz, place + 1), questionsAmong(m_quiz, m_quiz.rounds().size()));
    screen.removed = optionsRemovedFor(who.needs, round);
    screen.clip = round.question.sound.file;
    if (!round.present.contains(who.id) && !m_moment.isPaused) {
        screen.kind = ScreenKind::Open;
        const auto clock = m_moment.pupilsClocks.value(who.id, {.round = -1});
        screen.timeLeft = clock.round == place
                              ? clock.left
                              : timeLeftFor(who.needs, round, round.timeLimit.value_or(Duration()));
        screen.isClockRunning = screen.timeLeft && m_moment.isClockRunning;
    } else if (round.present.contains(who.id) && m_isStored) {
        reveal(screen);
        screen.notice = round.answers.contains(who.id) ? Notice::None : Notice::TimeUp;
        offerOnward(screen, who.id);
    }
    return screen;
}

SharedScreen ControllerSceneWriter::screenBetweenQuestions(const Participant &who) const
{
    const Score score = scoreOf(m_quiz, {who.id});
    const QString result =
        score.asked > 0 ? tr("%L1 of %L2 right").arg(score.right).arg(score.asked) : QString();
    if (m_quiz.isCollected() || !firstRoundToDo(m_quiz, who.id))
        return {.kind = ScreenKind::End, .heading = result};
    const QString invitation =
        result.isEmpty() ? tr("Go at your own pace. Speed earns nothing.") : tr("There is more to do.");
    SharedScreen screen{.heading = result, .question = {.prompt = {invitation}}};
    offerOnward(screen, who.id);
    if (result.isEmpty())
        screen.onward = SharedScreen::Onward::Start;
    return screen;
}

SharedScreen ControllerSceneWriter::questionScreen(int round) const
{
    return {.kind = ScreenKind::Closed,
            .gameId = m_moment.gameId,
            .round = round,
            .question = m_moment.packs.value(round).question};
}

void ControllerSceneWriter::reveal(SharedScreen &screen) const
{
    const int round = screen.round;
    if (!m_solutions.contains(round))
        m_solutions[round] = m_moment.packs.value(round).solutionOf(m_quiz.rounds()[round]);
    screen.kind = ScreenKind::Revealed;
    screen.solution = m_solutions[round];
}

void ControllerSceneWriter::offerOnward(SharedScreen &screen, ParticipantId who) const
{
    screen.nextRound = firstRoundToDo(m_quiz, who);
    screen.onward = screen.nextRound ? SharedScreen::Onward::Next : SharedScreen::Onward::Finish;
}

OwnScreen ControllerSceneWriter::ownScreen(const Participant &who, const SharedScreen &screen) const
{
    OwnScreen own;
    if (!screen.hasQuestion())
        return own;
    const Round &round = m_quiz.rounds()[screen.round];
    if (const auto given = round.answers.find(who.id); given != round.answers.end())
        own.answer = *given;
    if (own.answer && screen.solution)
        own.grade = mark(round.question, own.answer->response, round.alsoAccepted);
    own.isTeamAnsweredFor = round.teamEntries.contains(who.team);
    return own;
}

QString ControllerSceneWriter::prizeText(int rung) const
{
    QString &text = m_prizeTexts[rung];
    if (text.isEmpty())
        text = m_quiz.rules().prizeTextAt(rung);
    return text;
}

} // namespace hotseat
