#include "play/runninggame.h"

#include "play/clipplayer.h"
#include "play/daily.h"
#include "play/gamesession.h"
#include "play/ownpacescenewriter.h"
#include "play/ownpacesession.h"
#include "play/partyscenewriter.h"
#include "play/partysession.h"
#include "play/quizscenewriter.h"
#include "play/quizsession.h"
#include "play/readaloud.h"
#include "play/remote.h"
#include "play/resultwriter.h"
#include "play/roomaudience.h"
#include "play/scenewriter.h"
#include "play/sessionsound.h"
#include "play/sofawriter.h"
#include "play/webaudience.h"
#include "play/wording.h"
#include "storage/builtins.h"
#include "storage/seenquestions.h"
#include "typeset/typesetter.h"

namespace hotseat {

RunningGame::RunningGame(const ShowContext &context, const GameStore::Held &held, GamePlan plan,
                         QStringList bankProblems, const Chance &chance)
    : m_context(context)
    , m_plan(std::move(plan))
    , m_bankProblems(std::move(bankProblems))
    , m_door(held.log.door)
    , m_interruptedAt(held.log.lastPlayed)
    , m_log(held.writer ? std::make_shared<LiveLog>(held) : nullptr)
{
    typesetAhead(held.log.deck);
    makeSession(held.log, chance);
    if (m_plan.isShow()) {
        m_show.emplace(context.folder, held.log, m_plan);
        m_session->makeShow();
    }
    if (m_session->phase() == Phase::Welcome && isForeignBuiltIn(m_plan.bankKey()))
        m_session->setNotice(Wording::foreignQuestions());
    connect(m_session.get(), &Session::changed, this, &RunningGame::follow);
    if (m_log) {
        m_feed = std::make_unique<ControllerFeed>(*m_log, *m_session, context.typesetter);
        connect(m_session.get(), &Session::clockHeld, this, &RunningGame::publish);
        connect(m_log.get(), &LiveLog::changed, this, &RunningGame::follow);
        connect(m_log.get(), &LiveLog::responded, this, &RunningGame::changed);
        connect(m_log.get(), &LiveLog::advanced, this, &RunningGame::publish);
        if (m_turns)
            keepRecord(held.log);
        else if (m_party)
            m_partyFame = std::make_unique<FameRecord>(context.folder, held.log, m_log->writer());
        if (isAtHome(mode()))
            new Remote(*m_session, *m_log, Chance(chance).fork());
    }
    if (context.soundtrack) {
        auto *sound = new SessionSound(*m_session, *context.soundtrack);
        if (m_turns)
            connect(m_turns, &GameSession::played, sound, &SessionSound::followMove);
    }
    if (context.narrator && !context.muteFlag && context.settings.get(setting::readAloud))
        new ReadAloud(
            *m_session, [this] { return scene(); }, *context.narrator, m_plan.languages);
    if (context.soundtrack && !m_ownPace) {
        m_clips = new ClipPlayer(*m_session, *context.soundtrack);
        connect(m_clips, &ClipPlayer::playingChanged, this, &RunningGame::changed);
    }
    follow();
}

RunningGame::~RunningGame() = default;

void RunningGame::makeSession(const GameLog &log, const Chance &chance)
{
    if (mode() == ClassMode::OwnPace) {
        m_ownPace = new OwnPaceSession(*m_log, log.deck, m_context.pace(), m_context.clock);
        m_session.reset(m_ownPace);
        return;
    }
    if (mode() == ClassMode::Party) {
        m_party = new PartySession(*m_log, log.deck, m_context.pace(), m_context.clock);
        m_session.reset(m_party);
        return;
    }
    Settings &settings = m_context.settings;
    if (!goesByTurns(mode())) {
        m_rounds = new QuizSession(*m_log, log.deck, m_context.pace(), m_context.clock);
        m_rounds->setClosesEarly([&settings] { return settings.get(setting::closeWhenAllAnswered); });
        m_session.reset(m_rounds);
        return;
    }
    if (mode() != ClassMode::HotSeat && !m_context.isOffline && settings.get(setting::askTheWeb)) {
        const QUrl url = m_context.lookupUrlFlag.isEmpty() ? QUrl(settings.get(setting::lookupUrl))
                                                           : m_context.lookupUrlFlag;
        m_audience = std::make_unique<WebAudience>(
            settings, LookupSettings{url, settings.get(setting::lookupContact)}, m_plan.languages,
            LookupEnvironment{.budget = m_context.lookupBudget});
    }
    if (mode() != ClassMode::None) {
        m_roomAudience = new RoomAudience(*m_log, std::move(m_audience));
        m_audience.reset(m_roomAudience);
        connect(m_roomAudience, &RoomAudience::stoodAside, this, &RunningGame::follow, Qt::QueuedConnection);
    }
    m_turns =
        new GameSession(log.game, log.deck, m_context.pace(), chance, m_context.clock, m_audience.get());
    m_session.reset(m_turns);
}

void RunningGame::keepRecord(const GameLog &log)
{
    m_record = std::make_unique<GameRecord>(m_context.folder, log, m_log->writer());
    connect(m_turns, &GameSession::played, this, [this](const Event &event) {
        m_record->add(m_turns->game(), event);
        passOnWarning();
        if (m_plan.day.isValid() && !std::holds_alternative<ClockStopped>(event))
            noteDailyTry();
    });
    connect(m_turns, &GameSession::rewound, this, [this] { m_record->rewind(m_turns->game()); });
    passOnWarning();
}

// In the order in which they will be asked, with the spares last.
void RunningGame::typesetAhead(const Deck &deck) const
{
    QList<Content> contents;
    for (const QList<QList<Question>> &piles : {deck.piles, deck.spares}) {
        qsizetype depth = 0;
        for (const QList<Question> &pile : piles)
            depth = std::max(depth, pile.size());
        for (qsizetype place = 0; place < depth; ++place) {
            for (const QList<Question> &pile : piles)
                contents += pile.value(place).contents();
        }
    }
    if (m_context.typesetter)
        m_context.typesetter->prepare(contents);
}

bool RunningGame::replayClip()
{
    return m_clips && m_clips->replay();
}

void RunningGame::noteDailyTry()
{
    const DailyTry attempt = Daily::progressOf(m_log->id(), m_turns->game());
    if (const MaybeError error = DailyBook(m_context.folder).note(m_plan.day, attempt))
        m_session->setNotice(error->message);
}

void RunningGame::noteSeen() const
{
    if (!m_log || hasClass(mode()))
        return;
    QStringList ids;
    const Quiz quiz = m_log->quiz();
    for (const Round &round : quiz.rounds())
        ids.append(round.question.id);
    for (const Turn &turn : m_turns ? m_turns->game().turns() : QList<Turn>()) {
        for (const Question &question : turn.questionsShown())
            ids.append(question.id);
    }
    ids.removeDuplicates();
    // Without it a question may come again sooner, which is not worth a message.
    std::ignore = SeenQuestions(m_context.folder).note(m_log->id(), ids);
}

void RunningGame::passOnWarning()
{
    if (const MaybeError warning = m_record->takeWarning())
        m_session->setNotice(warning->message);
}

StageScene RunningGame::scene() const
{
    const MaybeError fault = m_log ? m_log->writer().fault() : std::nullopt;
    const Surroundings surroundings{m_invitation,
                                    fault.value_or(Error()).message,
                                    static_cast<int>(m_bankProblems.size()),
                                    m_context.isMuted(),
                                    m_clips && m_clips->isPlaying(),
                                    m_show ? std::optional(m_show->brief()) : std::nullopt,
                                    mode() == ClassMode::PlayAlong ? SofaWriter::during(m_log->quiz())
                                                                   : QList<SofaSeatScene>(),
                                    mode() == ClassMode::PlayAlong};
    if (m_ownPace)
        return OwnPaceSceneWriter::scene(*m_ownPace, surroundings);
    if (m_party)
        return PartySceneWriter(*m_party, surroundings).scene();
    return m_turns ? SceneWriter(*m_turns, surroundings).scene()
                   : QuizSceneWriter(*m_rounds, surroundings).scene();
}

ResultScene RunningGame::result() const
{
    ResultScene scene = m_turns   ? ResultWriter::of(m_turns->game(), entries().keys())
                        : m_party ? ResultWriter::ofParty(m_log->quiz(), entries().keys())
                                  : ResultWriter::of(m_log->quiz());
    if (mode() == ClassMode::PlayAlong)
        scene.sideScores = SofaWriter::after(m_log->quiz());
    if (m_show)
        m_show->honour(scene, story());
    if (const MaybeError fault = m_log ? m_log->writer().fault() : std::nullopt)
        scene.fault = fault->message;
    if (m_plan.day.isValid())
        scene.summary += QStringLiteral("  —  ") + Daily(m_context.games(), m_plan.day).standing(m_log->id());
    scene.isInClassroom = hasHost();
    scene.isAtHome = isAtHome(mode());
    // Controllers press the leading button, and a key group could not come back from another page.
    if (scene.isAtHome)
        scene.lead = ResultScene::Lead::PlayAgain;
    return scene;
}

QMap<int, FameEntry> RunningGame::entries() const
{
    return m_record ? m_record->entries() : m_partyFame ? m_partyFame->entries() : QMap<int, FameEntry>();
}

Story RunningGame::story() const
{
    Story told = m_turns ? storyOf(m_turns->game()) : storyOf(m_log->quiz());
    // A party ends below the top of its ladder when a struck question had no spare.
    if (m_party && m_party->isDecided()) {
        for (Contestant &contestant : told.contestants)
            contestant.isDone = true;
    }
    told.isDaily = m_plan.day.isValid();
    if (told.isDaily) {
        const Result<DailyBook::Days> days = DailyBook(m_context.folder).days();
        told.isPractice = days && days->value(m_plan.day).gameId != m_log->id();
    }
    return told;
}

bool RunningGame::takesAnswers() const
{
    // Nothing is given away before the reveal, so a quick player shuts nobody out.
    if (mode() == ClassMode::PlayAlong)
        return m_session->phase() >= Phase::Asking && m_session->phase() <= Phase::Suspense;
    if (m_turns)
        return m_roomAudience && m_turns->awaitedAudience();
    return m_session->phase() == Phase::Asking || m_session->phase() == Phase::Closed;
}

void RunningGame::showOn(const std::shared_ptr<ResponseSource> &source)
{
    m_feed->add(source);
    publish();
}

void RunningGame::setInvitation(const QString &invitation)
{
    if (std::exchange(m_invitation, invitation) != invitation)
        Q_EMIT changed();
}

MaybeError RunningGame::finish()
{
    noteSeen();
    m_partyResults.reset();
    const MaybeError error = m_record ? m_record->enterResults(m_turns->game()) : enterPartyResults();
    if (m_show && !m_show->notePlayers(story()))
        Q_EMIT changed();
    if (!error)
        retire();
    return error;
}

void RunningGame::retire()
{
    if (m_log)
        m_context.games().retire(m_log->writer(), m_log->id(), mode(), m_log->quiz());
}

void RunningGame::stop()
{
    noteSeen();
    disconnect(m_session.get(), &Session::changed, this, nullptr);
    m_feed.reset();
    m_session->pause();
    // A game by turns has noted every move. Twelve files after each round would hold up a party.
    if (m_show && !m_turns)
        m_show->notePlayers(story());
    const bool hasBegun = m_session->spotlight() || (m_log && !m_log->quiz().rounds().isEmpty());
    if (!hasBegun || mode() == ClassMode::FastestFinger)
        retire();
}

MaybeError RunningGame::enterPartyResults()
{
    if (!m_partyFame)
        return std::nullopt;
    const FameRecord::Results results =
        m_party->isDecided() ? FameRecord::resultsOf(m_log->quiz()) : FameRecord::Results();
    return std::exchange(m_partyResults, results) == results ? std::nullopt : m_partyFame->follow(results);
}

void RunningGame::follow()
{
    // finish() tries again, and reports what fails.
    std::ignore = enterPartyResults();
    if (m_roomAudience) {
        const Game &game = m_turns->game();
        m_roomAudience->follow(
            game,
            game.turns().size() - (game.turns().isEmpty() || m_session->phase() >= Phase::Revealed ? 0 : 1));
    }
    publish();
    Q_EMIT changed();
}

void RunningGame::publish()
{
    if (m_feed)
        m_feed->publish(takesAnswers() ? ControllerFeed::Voting::Yes : ControllerFeed::Voting::No);
}

} // namespace hotseat
