#include "play/partyscenewriter.h"

#include "core/party.h"
#include "play/partysession.h"
#include "play/sceneparts.h"
#include "play/showwriter.h"
#include "play/wording.h"

namespace hotseat {

namespace {

/// More are given as a number. The race shows them all.
constexpr int mostClimbersNamed = 3;

} // namespace

PartySceneWriter::PartySceneWriter(const PartySession &session, Surroundings surroundings)
    : m_session(session)
    , m_surroundings(std::move(surroundings))
    , m_quiz(session.log().quiz())
{
}

StageScene PartySceneWriter::scene() const
{
    StageScene scene = plainScene();
    ShowWriter::write(scene, m_session, storyOf(m_quiz), m_surroundings.compere);
    return scene;
}

StageScene PartySceneWriter::plainScene() const
{
    StageScene scene{.player = m_quiz.rules().name, .race = race()};
    const bool needsRoom = m_quiz.current() && !m_quiz.round().question.picture.isEmpty();
    if (m_quiz.participants().size() < largestParty && !needsRoom)
        scene.invitation = m_surroundings.invitation;
    scene.notice = notice();
    if (!m_quiz.current()) {
        writeWelcome(scene);
        return scene;
    }
    const Round &round = m_quiz.round();
    SceneParts::writeProgress(scene, m_session, m_session.questionsInAll());
    if (round.isTieBreak())
        scene.progress = tr("Tie-break");
    writeActions(scene);
    if (m_session.isPaused()) {
        scene.message = MessageScene();
        return scene;
    }
    SceneParts::writeRound(scene, m_session, answering(), message(), m_surroundings);
    if (isRevealed())
        scene.announcement.prepend(round.question.answerText().plain() + u'\n');
    return scene;
}

void PartySceneWriter::writeWelcome(StageScene &scene) const
{
    const Rules &rules = m_quiz.rules();
    QStringList lines{tr("A right answer climbs one rung.")};
    if (rules.onWrongAnswer == WrongAnswer::DropToSafeHaven)
        lines << tr("A wrong one falls to the last safe haven.")
              << tr("Not sure? Sit the question out, and keep your rung.");
    scene.message = {rules.name, tr("Get ready!"), tr("Take your time: speed earns nothing.")};
    scene.progress = Wording::goal(rules);
    scene.prompt = lines.join(u' ');
    SceneParts::writeStart(scene, m_surroundings);
}

void PartySceneWriter::writeActions(StageScene &scene) const
{
    SceneParts::writeRoundActions(scene, m_session, tr("Drop this question"));
    scene.primaryAction = m_session.phase() < Phase::Struck ? tr("Show the answer")
                          : m_session.questionsToCome() > 0 ? tr("Next question")
                          : m_session.hasTieBreakToCome()   ? tr("Tie-break")
                                                            : tr("See the result");
}

RaceScene PartySceneWriter::race() const
{
    RaceScene race{SceneParts::ladder(m_quiz.rules())};
    const QList<ParticipantId> leaders = leadersOf(m_quiz);
    for (const Participant &who : m_quiz.participants()) {
        const QList<int> rungs = rungsOf(m_quiz, {who.id});
        ClimberScene climber{.id = who.id,
                             .name = who.name,
                             .avatar = shownAvatar(who),
                             .rung = rungs.value(rungs.size() - 1),
                             .state = stateOf(who.id),
                             .isLeading =
                                 leaders.contains(who.id) && leaders.size() < m_quiz.participants().size()};
        climber.rungBefore = isRevealed() ? rungs.value(*m_quiz.current() - 1) : climber.rung;
        if (const auto response = isRevealed() ? responseOf(m_quiz, m_quiz.round(), {who.id}) : std::nullopt)
            climber.answer = responseLabel(m_quiz.round().question, *response);
        race.ladder.reached = std::max(race.ladder.reached, climber.rung);
        race.climbers.append(climber);
    }
    return race;
}

ClimberScene::State PartySceneWriter::stateOf(ParticipantId who) const
{
    using enum ClimberScene::State;
    if (!m_quiz.current() || m_quiz.round().isStruck || !m_quiz.round().present.contains(who))
        return Idle;
    const Round &round = m_quiz.round();
    if (!isRevealed())
        return round.hasDecided(who) ? Decided : Thinking;
    if (!round.answers.contains(who))
        return SatOut;
    if (round.question.kind == QuestionKind::Poll)
        return Idle;
    return hasWonRound(round, who) ? Right : Wrong;
}

Answering PartySceneWriter::answering() const
{
    const Round &round = m_quiz.round();
    Answering now = SceneParts::answering(m_session);
    now.isForMany = now.isAtParty = true;
    now.alsoAccepted = round.alsoAccepted;
    if (!isRevealed() || std::holds_alternative<Sequence>(responseWith(round.question, {0})))
        return now;
    for (const auto &[who, answer] : round.answers.asKeyValueRange()) {
        for (const int option : optionsIn(answer.response))
            now.choosers[option].append(shownAvatar(m_quiz.participants().value(who)));
    }
    return now;
}

MessageScene PartySceneWriter::message() const
{
    const Round &round = m_quiz.round();
    const QString eyebrow = round.isTieBreak() ? tr("Tie-break") : tr("Everybody answers");
    switch (m_session.phase()) {
    case Phase::Introducing:
    case Phase::Presenting:
        if (round.isTieBreak())
            return {eyebrow, tr("For the crown!"), namesOf(round.contenders)};
        return {eyebrow, Wording::question(m_quiz.questionNumber())};
    case Phase::Asking: {
        QList<ParticipantId> awaited = m_quiz.participants().keys();
        awaited.removeIf([this](ParticipantId who) { return stateOf(who) != ClimberScene::State::Thinking; });
        const bool areFew = !awaited.isEmpty() && awaited.size() <= mostClimbersNamed;
        const Turnout turnout = turnoutOf(m_quiz, round);
        // It says why the clock has jumped.
        const bool isLastCall = m_session.timeLeft() && m_session.timeLeft() <= PartySession::lastCall;
        return {.eyebrow = isLastCall ? tr("Last call!") : eyebrow,
                .headline = turnout.answered == 0 ? tr("What do you think?") : Wording::turnout(turnout),
                .body =
                    areFew && turnout.answered > 0 ? tr("Waiting for %1").arg(namesOf(awaited)) : QString(),
                .isCount = true};
    }
    case Phase::Suspense:
        return {tr("The answers are in"), tr("And the answer is…")};
    case Phase::Closed:
        return {.eyebrow = tr("The answers are in"),
                .headline = Wording::answers(static_cast<int>(round.answers.size())),
                .body = tr("Every answer is kept. Enter shows the right one."),
                .isFramed = true};
    case Phase::Struck:
        return SceneParts::struckOut();
    default:
        return verdict();
    }
}

MessageScene PartySceneWriter::verdict() const
{
    const Round &round = m_quiz.round();
    const Question &question = round.question;
    QList<ParticipantId> right = m_quiz.participants().keys();
    right.removeIf([this](ParticipantId who) { return stateOf(who) != ClimberScene::State::Right; });
    MessageScene message{.eyebrow = question.kind == QuestionKind::Choice
                                        ? tr("The answer is %1").arg(Wording::rightLetters(round))
                                        : tr("The answers are in"),
                         .body = question.explanation,
                         .isFramed = true};
    const Ladder &ladder = m_quiz.rules().ladder;
    QList<ParticipantId> onTop = right;
    onTop.removeIf([&](ParticipantId who) { return rungOf(m_quiz, {who}) < ladder.height(); });
    const int count = static_cast<int>(right.size());
    if (question.kind == QuestionKind::Poll) {
        message.headline = tr("Thank you!");
    } else if (right.isEmpty()) {
        message.headline = round.answers.isEmpty() ? tr("Nobody dared") : tr("Nobody was right");
    } else if (round.isTieBreak()) {
        message.headline = tr("%1 takes the crown!").arg(namesOf(right));
        message.mood = Mood::Celebration;
    } else if (!onTop.isEmpty()) {
        //: The top prize, and one or more names.
        message.headline =
            tr("%1 for %2!").arg(Wording::prize(m_quiz.rules(), ladder.prizes.last()), namesOf(onTop));
        message.mood = Mood::Celebration;
        message.isFinale = true;
    } else {
        //: %1 is one name, or a list of them.
        message.headline = count == round.present.size() ? tr("Everybody climbs!")
                           : count == 1                  ? tr("Only %1 climbs!").arg(namesOf(right))
                           : count <= mostClimbersNamed  ? tr("%1 climb!").arg(namesOf(right))
                                                         : tr("%Ln of you climb!", nullptr, count);
    }
    return message;
}

QString PartySceneWriter::notice() const
{
    if (!m_surroundings.fault.isEmpty())
        return m_surroundings.fault;
    if (!m_quiz.current())
        return m_session.notice();
    const Round &round = m_quiz.round();
    if (isRevealed() && m_quiz.roundsCounted() == 1 && m_session.goesOnByItself())
        return tr("The show goes on by itself. Esc pauses it.");
    if (!m_session.isUndecided() || m_session.phase() == Phase::Introducing)
        return {};
    if (round.isTieBreak())
        return isTyped(round.question.kind) ? tr("The closest number wins.")
                                            : tr("The fastest right order wins.");
    return Wording::instruction(round.question);
}

QString PartySceneWriter::namesOf(const QList<ParticipantId> &ids) const
{
    if (ids.size() > mostClimbersNamed)
        return tr("%Ln player(s)", nullptr, static_cast<int>(ids.size()));
    QStringList names;
    for (const ParticipantId who : ids)
        names.append(m_quiz.participants().value(who).name);
    return QLocale().createSeparatedList(names);
}

bool PartySceneWriter::isRevealed() const
{
    return m_session.phase() == Phase::Revealed;
}

} // namespace hotseat
