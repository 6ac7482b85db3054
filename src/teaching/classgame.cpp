#include "teaching/classgame.h"

#include "teaching/reports/figures.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

using namespace std::chrono_literals;

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// A whole class fetches the picture over one Wi-Fi.
Picture forPhones(Picture picture)
{
    constexpr int largestBytes = 150'000;
    constexpr QSize largest(800, 800);
    const QImage image = picture.data.size() > largestBytes ? QImage::fromData(picture.data) : QImage();
    if (image.isNull())
        return picture;
    QImage small(image.size().scaled(largest.boundedTo(image.size()), Qt::KeepAspectRatio).expandedTo({1, 1}),
                 QImage::Format_RGB32);
    small.fill(Qt::white);
    QPainter(&small).drawImage(0, 0,
                               image.scaled(small.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    if (QBuffer buffer; small.save(&buffer, "JPEG", 80))
        picture.data = buffer.data();
    return picture;
}

} // namespace

GamePlan ClassGame::adapt(GamePlan plan, ClassMode mode, const QString &className)
{
    plan.classMode = mode;
    if (mode == ClassMode::HotSeat)
        return plan;
    plan.players = {{className.isEmpty() ? tr("The class") : className, plan.players.value(0).hasClock}};
    plan.ownBanks.clear();
    Rules &rules = plan.rules;
    rules.onWrongAnswer = rules.onTimeOut = WrongAnswer::PlayOn;
    rules.mayWalkAway = false;
    rules.lifelines.clear();
    rules.ladder.safeHavens.clear();
    rules.hallOfFameFile.clear();
    if (mode == ClassMode::FastestFinger) {
        rules = rules.shortenedTo(1);
        rules.draw = Draw::Random;
        plan.deal.questionOrder = QuestionOrder::ByRules;
    }
    return plan;
}

ClassGame::ClassGame(GameSession &session, Lobby &lobby, ClassMode mode, std::optional<LessonInfo> lesson)
    : m_session(session)
    , m_room(lobby.room())
    , m_mode(mode)
    , m_log(lobby, std::move(lesson))
{
    m_news.setSingleShot(true);
    m_news.setInterval(200ms);
    m_news.callOnTimeout(this, &ClassGame::changed);
    if (mode == ClassMode::HotSeat)
        session.setAudienceCall(
            [this] { m_session.awaitAudience(tr("The class is voting. Enter shows the result.")); },
            [this] { hearAudience(); });
    else
        session.setGroupAnswer([this] { return favourite(); });
    connect(&session, &GameSession::changed, this, &ClassGame::follow);
    connect(&m_room, &Classroom::voted, this, &ClassGame::takeVote);
    connect(&m_room, &Classroom::rosterChanged, this, &ClassGame::noteChange);
    connect(&m_log, &LessonLog::failed, this, [this](const QString &message) {
        m_session.setNotice(message);
        noteChange();
    });
    follow();
}

ClassGame::Phones ClassGame::wantedPhones() const
{
    const Phase phase = m_session.phase();
    if (phase == Phase::Finished)
        return Phones::Finished;
    const bool isAsked =
        m_mode == ClassMode::HotSeat ? m_session.audienceStatus().has_value() : phase == Phase::Asking;
    if (isAsked && !m_session.isPaused())
        return Phones::Open;
    if (phase < Phase::Asking || round().question.id != m_session.game().turn().question.id)
        return Phones::Waiting;
    return phase == Phase::Revealed ? Phones::Revealed : Phones::Closed;
}

void ClassGame::follow()
{
    m_log.takeBackAfter(roundNumber());
    const Phones wanted = wantedPhones();
    const bool isNewQuestion = wanted != Phones::Waiting && wanted != Phones::Finished
                               && m_onPhones != std::pair(roundNumber(), m_session.game().turn().question.id);
    if (wanted == m_phones && !isNewQuestion)
        return;
    // The host has undone a reveal, or this is another question.
    if (isNewQuestion
        || (m_phones == Phones::Revealed && wanted <= Phones::Closed && wanted != Phones::Waiting))
        openVote();
    m_phones = wanted;
    if (wanted == Phones::Open) {
        m_room.removeOptions(m_session.game().turn().removed);
        m_room.reopenQuestion();
    } else if (wanted == Phones::Closed) {
        m_room.closeQuestion();
    } else if (wanted == Phones::Revealed) {
        reveal();
    } else {
        m_onPhones = {};
        wanted == Phones::Waiting ? m_room.showWaiting() : m_room.showEnd();
    }
    sendScores();
    noteChange();
}

void ClassGame::openVote()
{
    const Turn &turn = m_session.game().turn();
    m_onPhones = {roundNumber(), turn.question.id};
    m_log.putQuestion(roundNumber(), turn.question);
    QList<PhoneVote> earlier;
    const Round held = round();
    for (const auto &[id, option] : held.answers.asKeyValueRange()) {
        if (m_room.pupil(id))
            earlier.append({id, option});
    }
    const QString heading = m_mode == ClassMode::FastestFinger ? tr("Fastest finger")
                                                               : tr("Question %L1").arg(turn.questionNumber);
    m_room.openQuestion({heading, turn.question.prompt, turn.question.options, turn.removed,
                         forPhones(turn.question.picture)},
                        earlier);
}

void ClassGame::reveal()
{
    const Question &question = m_session.game().turn().question;
    m_room.reveal(*question.answer, question.explanation);
    const QList<PhoneVote> votes = m_room.votes();
    const auto first = std::ranges::find(votes, *question.answer, &PhoneVote::option);
    m_fastest = first == votes.end() ? std::nullopt : std::optional(*first);
}

void ClassGame::sendScores()
{
    QHash<int, int> rights;
    for (const ClassScore &score : scores())
        rights[score.id] = score.right;
    QHash<PupilId, QString> texts;
    for (const Pupil &pupil : m_room.pupils()) {
        const QString text = m_mode != ClassMode::Everyone ? QString()
                             : pupil.team.isEmpty()
                                 ? prizeText(rights[pupil.id])
                                 : tr("%1: %2").arg(pupil.team, prizeText(rights[teamId(pupil.team)]));
        if (text != pupil.score)
            texts[pupil.id] = text;
    }
    if (!texts.isEmpty())
        m_room.setScores(texts);
}

void ClassGame::takeVote(const PhoneVote &vote)
{
    if (const std::optional<Pupil> pupil = m_room.pupil(vote.pupil); pupil && m_onPhones.first > 0)
        m_log.putAnswer(m_onPhones.first, {pupil->id, pupil->name, pupil->team}, vote.option);
    noteChange();
}

void ClassGame::enterAnswer(const Participant &who, int option)
{
    if (isVoteOpen() && m_session.game().turn().optionsLeft().contains(option))
        m_log.putAnswer(roundNumber(), who, option);
    Q_EMIT changed();
}

void ClassGame::setHands(const QList<int> &hands)
{
    if (isVoteOpen())
        m_log.putHands(roundNumber(), hands.mid(0, round().question.options.size()));
    noteChange();
}

void ClassGame::noteChange()
{
    if (!m_news.isActive())
        m_news.start();
}

QList<int> ClassGame::counts() const
{
    QList<int> counts = figuresOf(round()).counts;
    for (const int gone : m_session.game().turn().removed) {
        if (gone < counts.size())
            counts[gone] = 0;
    }
    return std::ranges::any_of(counts, std::identity()) ? counts : QList<int>();
}

std::optional<int> ClassGame::favourite()
{
    m_room.closeQuestion();
    const QList<int> votes = counts();
    if (votes.isEmpty()) {
        m_room.reopenQuestion();
        return std::nullopt;
    }
    return static_cast<int>(std::ranges::max_element(votes) - votes.begin());
}

void ClassGame::hearAudience()
{
    m_room.closeQuestion();
    if (const QList<int> votes = counts(); votes.isEmpty())
        m_session.hearSimulatedAudience(tr("nobody in the class voted"));
    else
        m_session.hearAudience({asPercentages(votes), Audience::Class, turnout()});
}

QList<ClassScore> ClassGame::scores() const
{
    return classScores(m_room.pupils(),
                       m_log.roundsUpTo(roundNumber() - (m_session.phase() >= Phase::Revealed ? 0 : 1)));
}

QString ClassGame::prizeText(int right) const
{
    const Rules &rules = m_session.game().rules();
    return rules.prizeText(rules.ladder.prize(right));
}

QString ClassGame::turnout() const
{
    return tr("%Ln answer(s)", nullptr, figuresOf(round()).answers);
}

void ClassGame::decorate(StageScene &scene) const
{
    const Phase phase = m_session.phase();
    if (m_session.isPaused() || phase == Phase::Finished)
        return;
    if (phase == Phase::Welcome && m_room.isListening() && scene.notice.isEmpty())
        scene.notice = tr("Join at %1 with the code %2").arg(m_room.pageUrl(), m_room.joinCode());
    if (m_mode == ClassMode::HotSeat) {
        if (scene.audience && m_session.audienceStatus()) {
            scene.audience->note = turnout();
            scene.primaryAction = tr("Show the votes");
            scene.isPrimaryReady = true;
        }
        return;
    }
    const bool isRace = m_mode == ClassMode::FastestFinger;
    if (isRace) {
        scene.player = tr("Fastest finger");
        scene.progress = scene.purse = scene.fallback = QString();
        scene.ladder = {};
    }
    if (phase == Phase::Welcome) {
        scene.message = {isRace ? tr("Fastest finger") : tr("Everyone plays"), tr("Get ready!"),
                         isRace ? tr("The first right answer takes the hot seat.")
                                : tr("Take your time: speed earns nothing.")};
        scene.prompt = isRace ? QString() : scene.prompt;
    } else if (phase == Phase::Revealed) {
        decorateReveal(scene);
    } else if (phase == Phase::Asking) {
        if (scene.message)
            scene.message = {isRace ? tr("Fastest finger") : tr("Everyone answers"), turnout()};
        if (scene.notice.isEmpty())
            scene.notice =
                scene.message ? tr("H opens the host’s window, for hand counts and teams.") : turnout();
        scene.primaryAction = tr("Show the answer");
        scene.isPrimaryReady = scene.isPrimaryReady || !counts().isEmpty();
    } else if (isRace && scene.message) {
        scene.message = {tr("Fastest finger"), phase == Phase::Suspense ? turnout() : tr("Get ready!")};
    }
}

void ClassGame::decorateReveal(StageScene &scene) const
{
    const Turn &turn = m_session.game().turn();
    if (m_mode == ClassMode::FastestFinger) {
        const std::optional<Pupil> winner = m_fastest ? m_room.pupil(m_fastest->pupil) : std::nullopt;
        scene.message = {tr("Fastest finger"),
                         winner ? tr("%1 takes the hot seat!").arg(winner->name) : tr("Nobody was right"),
                         winner ? tr("%L1 seconds").arg(double(m_fastest->after.count()) / 1000, 0, 'f', 2)
                                : QString(),
                         winner ? Mood::Celebration : Mood::Neutral, true};
        scene.primaryAction = winner ? tr("Let’s play") : tr("Try another");
        scene.announcement = scene.message->headline;
        return;
    }
    const QList<int> votes = counts();
    if (votes.isEmpty())
        return;
    const QList<int> percentages = asPercentages(votes);
    scene.message = {tr("The answer is %1").arg(optionLetter(*turn.question.answer)),
                     tr("%L1% were right").arg(percentages[*turn.question.answer]), turn.question.explanation,
                     Mood::Neutral, true};
    scene.announcement =
        QStringList{scene.message->eyebrow, scene.message->headline, scene.message->body}.join(u'\n');
    QStringList leaders;
    const QList<ClassScore> all = scores();
    const QList<ClassScore> top = topFive(all);
    for (const ClassScore &score : top)
        leaders.append(tr("%1: %2").arg(score.name, prizeText(score.right)));
    if (const auto tied = std::ranges::count(
            all.mid(top.size()), top.value(top.size() - 1, {.right = -1}).right, &ClassScore::right))
        leaders.append(tr("and %Ln more", nullptr, static_cast<int>(tied)));
    scene.audience = {percentages, turn.optionsLeft(),
                      leaders.isEmpty() ? tr("The class voted") : tr("In the lead"), leaders.join(u'\n'),
                      turnout()};
}

} // namespace hotseat
