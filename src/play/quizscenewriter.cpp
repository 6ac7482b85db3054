#include "play/quizscenewriter.h"

#include "core/percentages.h"
#include "core/typedanswers.h"
#include "play/quizsession.h"
#include "play/sceneparts.h"
#include "play/wording.h"

namespace hotseat {

namespace {

/// Between questions, a place that more share is given as a number. The result names them all.
constexpr int mostLeadersNamed = 5;
constexpr int mostTallies = 4;

} // namespace

QuizSceneWriter::QuizSceneWriter(const QuizSession &session, Surroundings surroundings)
    : m_session(session)
    , m_surroundings(std::move(surroundings))
    , m_quiz(session.log().quiz())
    , m_isRace(session.log().setup().mode == ClassMode::FastestFinger)
    , m_votes(m_quiz.current() && session.phase() >= Phase::Suspense ? countVotes(m_quiz.round())
                                                                     : VoteCount())
{
}

StageScene QuizSceneWriter::scene() const
{
    const Phase phase = m_session.phase();
    const QString &className = m_session.log().setup().info.className;
    StageScene scene{.player = m_isRace || className.isEmpty() ? modeName() : className,
                     .invitation = m_surroundings.invitation};
    scene.notice = m_surroundings.fault;
    if (!m_isRace)
        scene.ladder = SceneParts::ladder(m_quiz.rules());
    if (!m_quiz.current()) {
        writeWelcome(scene);
        return scene;
    }
    writeStatus(scene);
    writeActions(scene);
    if (m_session.isPaused()) {
        scene.message = MessageScene();
        return scene;
    }
    SceneParts::writeRound(scene, m_session, answering(), message(), m_surroundings);
    if (phase >= Phase::Revealed && m_quiz.round().question.kind != QuestionKind::Choice)
        scene.announcement += u'\n' + m_quiz.round().question.answerText().plain();
    if (scene.picture.isEmpty())
        scene.audience = votes();
    if (scene.notice.isEmpty() && (phase == Phase::Presenting || phase == Phase::Asking))
        scene.notice = Wording::instruction(m_quiz.round().question);
    if (scene.notice.isEmpty() && phase == Phase::Asking && !m_isRace && m_quiz.questionNumber() == 1)
        scene.notice = tr("H opens the host’s window, for hand counts and teams.");
    return scene;
}

void QuizSceneWriter::writeWelcome(StageScene &scene) const
{
    scene.message = {modeName(), tr("Get ready!"),
                     m_isRace ? tr("The first right answer takes the hot seat.")
                              : tr("Take your time: speed earns nothing.")};
    if (!m_isRace) {
        scene.progress = Wording::goal(m_quiz.rules());
        scene.prompt = Wording::outline(m_quiz.rules());
    }
    SceneParts::writeStart(scene, m_surroundings);
}

void QuizSceneWriter::writeStatus(StageScene &scene) const
{
    const Rules &rules = m_quiz.rules();
    const Round &round = m_quiz.round();
    if (const Turnout turnout = turnoutOf(m_quiz, round);
        turnout.expected > 0 && !(round.timeUpFor && m_session.isUndecided()))
        scene.fallback = {tr("Answered"), tr("%L1 of %L2").arg(turnout.answered).arg(turnout.expected), true};
    if (m_isRace)
        return;
    SceneParts::writeProgress(scene, m_session, m_session.questionsInAll());
    const int rung = m_session.outcome().rung;
    scene.ladder.reached = rung;
    scene.ladder.lit = m_session.phase() >= Phase::Struck ? rung : rung + 1;
    scene.purse = {tr("The class has"), rules.prizeTextAt(rung)};
}

void QuizSceneWriter::writeActions(StageScene &scene) const
{
    SceneParts::writeRoundActions(scene, m_session, tr("Strike the question"));
    if (m_session.phase() < Phase::Struck)
        scene.primaryAction =
            m_quiz.round().question.kind == QuestionKind::Poll ? tr("Show the votes") : tr("Show the answer");
    else if (m_session.questionsToCome() > 0)
        scene.primaryAction = tr("Next question");
    else if (m_isRace)
        scene.primaryAction =
            m_quiz.round().counts() && fastestOf(m_quiz.round()) ? tr("Let’s play") : tr("Try another");
    else
        scene.primaryAction = tr("See the result");
}

Answering QuizSceneWriter::answering() const
{
    const Round &round = m_quiz.round();
    const Phase phase = m_session.phase();
    Answering now = SceneParts::answering(m_session);
    now.isForMany = true;
    now.alsoAccepted = round.alsoAccepted;
    if (phase < Phase::Suspense)
        return now;
    if (phase != Phase::Closed || now.draft.isEmpty() || m_votes.answers > 0) {
        const bool isEntered = round.classEntry && m_votes.answers == 0 && phase != Phase::Struck;
        now.draft = isEntered ? Draft(round.question, *round.classEntry) : Draft(round.question);
    }
    // A choice has its bars for this, unless a picture needs their room.
    if (phase >= Phase::Revealed
        && (round.question.kind != QuestionKind::Choice || !round.question.picture.isEmpty()))
        now.votes = m_votes;
    return now;
}

MessageScene QuizSceneWriter::message() const
{
    const Turnout turnout = turnoutOf(m_quiz, m_quiz.round());
    switch (m_session.phase()) {
    case Phase::Introducing:
    case Phase::Presenting:
        return {m_session.hostsStep() == Notice::Replaced ? tr("Another question") : modeName(),
                m_isRace ? tr("Get ready!") : Wording::question(m_quiz.questionNumber())};
    case Phase::Asking:
        // It says neither who is still answering, nor how many are.
        if (m_quiz.round().timeUpFor)
            return {.eyebrow = tr("Time is up"), .headline = tr("One moment…"), .isCount = true};
        return {.eyebrow = m_isRace ? modeName() : tr("Everyone answers"),
                .headline = turnout.expected > 0 ? Wording::turnout(turnout) : tr("What do you think?"),
                .isCount = true};
    case Phase::Suspense:
        return {tr("Voting is closed"), m_quiz.round().question.kind == QuestionKind::Poll
                                            ? tr("And the class says…")
                                            : tr("And the answer is…")};
    case Phase::Closed:
        return {.eyebrow = tr("Voting is closed"),
                .headline = Wording::answers(m_votes.answers),
                .body = tr("Every answer is kept. Enter shows the right one."),
                .isFramed = true};
    case Phase::Struck:
        return SceneParts::struckOut();
    default:
        return m_isRace ? winner() : answer();
    }
}

MessageScene QuizSceneWriter::answer() const
{
    const Round &round = m_quiz.round();
    const Question &question = round.question;
    MessageScene message{.eyebrow = question.kind == QuestionKind::Choice
                                        ? tr("The answer is %1").arg(Wording::rightLetters(round))
                                        : tr("The answers are in"),
                         .body = question.explanation,
                         .isFramed = true};
    if (question.kind == QuestionKind::Poll) {
        const bool hasFavourite =
            m_votes.answers > 0 && m_votes.tallies.value(1).count < m_votes.tallies.first().count;
        message.eyebrow = hasFavourite ? tr("The favourite") : message.eyebrow;
        message.headline = hasFavourite          ? responseText(question, m_votes.tallies.first().response)
                           : m_votes.answers > 0 ? tr("The class is split")
                                                 : tr("Thank you!");
    } else if (m_votes.answers > 0) {
        message.headline = Wording::rightOf(m_votes);
    } else if (round.classEntry) {
        const bool isRight = round.isRight(*round.classEntry);
        message.headline = isRight ? tr("The class is right!") : tr("Not this time");
        message.mood = isRight ? Mood::Right : Mood::Wrong;
    } else {
        message.headline = question.kind == QuestionKind::Choice && !question.answerText().isEmpty()
                               ? question.answerText()
                               : tr("Did you get it?");
    }
    return message;
}

MessageScene QuizSceneWriter::winner() const
{
    const std::optional<ParticipantId> fastest = fastestOf(m_quiz.round());
    if (!fastest)
        return {.eyebrow = modeName(), .headline = tr("Nobody was right"), .isFramed = true};
    const std::chrono::duration<double> time =
        m_quiz.round().answers.find(*fastest)->after.value_or(Duration());
    return {modeName(), tr("%1 takes the hot seat!").arg(m_quiz.participants().value(*fastest).shownName()),
            tr("%L1 seconds").arg(time.count(), 0, 'f', 2), Mood::Celebration, true};
}

std::optional<AudienceScene> QuizSceneWriter::votes() const
{
    if (m_isRace || m_session.phase() < Phase::Revealed || m_votes.answers == 0)
        return std::nullopt;
    QStringList leaders;
    for (const PodiumPlace &place : podium(m_quiz)) {
        const QString prize = m_quiz.rules().prizeText(place.prize);
        //: A number of pupils or teams, and the prize that each has.
        leaders.append(place.names.size() > mostLeadersNamed
                           ? tr("%L1 have %2").arg(place.names.size()).arg(prize)
                           : tr("%1: %2").arg(QLocale().createSeparatedList(place.names), prize));
    }
    // As in the report, equal votes get equal figures, though these may not sum to 100.
    QList<int> percentages;
    for (const int votes : m_votes.counts)
        percentages.append(wholePercent(double(votes) / m_votes.answers));
    return AudienceScene{percentages,
                         m_session.spotlight()->optionsLeft,
                         leaders.isEmpty() ? tr("The class voted") : tr("In the lead"),
                         leaders.join(u'\n'),
                         Wording::answers(m_votes.answers),
                         {},
                         tallies()};
}

// What one pupil alone has typed stays off the wall, unless it is right or a number: it may be anything.
QList<TallyScene> QuizSceneWriter::tallies() const
{
    const Question &question = m_quiz.round().question;
    if (takesOnePick(question.kind))
        return {};
    QList<TallyScene> rows;
    if (m_votes.right > 0)
        rows.append({tr("Right"), m_votes.right, true});
    int others = m_votes.answers - m_votes.right;
    for (const Tally &tally : m_votes.tallies) {
        const QString label = responseLabel(question, tally.response);
        const bool isFitToShow =
            !isTyped(question.kind)
            || (question.kind == QuestionKind::Number ? typedNumber(label, question.unit).has_value()
                                                      : tally.count > 1);
        if (tally.isRight || !isFitToShow || rows.size() == mostTallies)
            continue;
        rows.append({label, tally.count});
        others -= tally.count;
    }
    if (others > 0)
        rows.append({tr("Others"), others});
    return rows;
}

QString QuizSceneWriter::modeName() const
{
    return Wording::name(m_session.log().setup().mode);
}

} // namespace hotseat
