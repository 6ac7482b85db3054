#include "ui/show/gamehost.h"

#include "play/bankloader.h"
#include "play/readaloud.h"
#include "play/sessionsound.h"
#include "play/webaudience.h"
#include "ui/show/fileopener.h"
#include "ui/show/showcontext.h"
#include "ui/widgets/showsheet.h"

using namespace std::chrono_literals;

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

Chance freshChance(std::optional<quint64> seed = {})
{
    return Chance(seed.value_or(QRandomGenerator::system()->generate64()));
}

} // namespace

GameHost::GameHost(const ShowContext &context, BankLoader &loader, ShowSheet &sheet)
    : m_context(context)
    , m_loader(loader)
    , m_sheet(sheet)
{
    m_slowLoad.setSingleShot(true);
    m_slowLoad.setInterval(300ms);
    m_slowLoad.callOnTimeout(this, &GameHost::showSlowLoad);
}

void GameHost::start(const GamePlan &plan)
{
    m_plan = plan;
    m_slowLoad.start();
    m_loader.load(m_plan.banks(), [this](const QList<LoadedBank> &banks) { check(banks); });
}

void GameHost::showSlowLoad()
{
    const auto cancel = [this] {
        m_loader.cancel();
        m_drawing.cancel();
        turnBack();
    };
    if (!m_loader.isRunning() && !m_drawing.isRunning())
        return;
    m_sheet.open({.title = tr("Reading the questions…"),
                  .text = m_plan.bank.title,
                  .actions = {{tr("Cancel"), cancel}},
                  .onEscape = cancel});
    m_sheet.showProgress(m_loader.isRunning() ? m_loader : m_drawing);
}

void GameHost::check(const QList<LoadedBank> &banks)
{
    m_bankProblems.clear();
    for (int index = 0; index < banks.size(); ++index) {
        if (banks[index].failure) {
            reportFailure(m_plan.banks().at(index), *banks[index].failure);
            return;
        }
        m_bankProblems += banks[index].problems;
    }
    Q_EMIT bankRead(m_bankProblems);
    const GameDraw draw(m_plan, banks);
    Chance chance = freshChance(m_plan.seed);
    const Chance forDraw = chance.fork();
    m_drawing.start(
        [draw, forDraw, folder = m_context.folder](const Progress &) { return draw.draw(folder, forDraw); },
        [this, draw, chance](const std::optional<GameDraw::Drawn> &drawn) { offer(draw, drawn, chance); });
}

void GameHost::reportFailure(const BankSource &source, const ReadFailure &failure)
{
    Q_EMIT bankRead({failure.message});
    m_sheet.open({.title = tr("These questions could not be read"),
                  .text = failure.message,
                  .onEscape = [this] { turnBack(); }});
    offerToCorrect(m_sheet.window(), source, failure, [this, source](const BankSource &corrected) {
        std::replace(m_plan.ownBanks.begin(), m_plan.ownBanks.end(), source, corrected);
        if (m_plan.bank == source)
            m_plan.bank = corrected;
        playAgain();
    });
}

void GameHost::offer(const GameDraw &draw, const std::optional<GameDraw::Drawn> &drawn, const Chance &chance)
{
    m_sheet.dismiss();
    if (drawn && (m_plan.rehearsalFrom || drawn->rules == m_plan.rules)) {
        begin(*drawn, draw.languages(), chance);
        return;
    }
    const auto back = [this] { turnBack(); };
    const Readiness readiness = draw.readiness();
    SheetContent shortage{.title = tr("Not enough questions"),
                          .text = readiness.canCarry() ? tr("These banks have too many questions in common.")
                                  : m_plan.banks().size() == 1
                                      ? readiness.summary()
                                      : tr("%1: %2").arg(draw.thinnestTitle(), readiness.summary()),
                          .details = m_bankProblems.join(u"\n\n"),
                          .actions = {{tr("Choose other questions"), back}},
                          .onEscape = back};
    if (drawn) {
        const int count = drawn->rules.ladder.height() * static_cast<int>(m_plan.players.size());
        shortage.text += u'\n' + tr("A game on a shorter ladder stays out of the Hall of Fame.");
        shortage.actions.prepend(
            {tr("Play with these %n", nullptr, count),
             [this, drawn, languages = draw.languages(), chance] { begin(*drawn, languages, chance); }});
    }
    m_sheet.open(shortage);
}

void GameHost::begin(const GameDraw::Drawn &drawn, const QStringList &languages, const Chance &chance)
{
    leave();
    const Game game(drawn.rules, m_plan.players);
    if (!m_plan.rehearsalFrom && m_plan.classMode != ClassMode::FastestFinger) {
        QJsonObject plan = m_plan.toJson();
        plan[u"languages"] = QJsonArray::fromStringList(languages);
        m_record = std::make_unique<GameRecord>(m_context.folder);
        m_record->begin(game, drawn.deck, plan);
    }
    run(game, drawn.deck, languages, chance);
}

void GameHost::resume()
{
    leave();
    const QStringList ids = SavedGame::interrupted(m_context.folder);
    if (ids.isEmpty()) {
        Q_EMIT left();
        m_sheet.open({.title = tr("There is no game to resume")});
        return;
    }
    m_record = std::make_unique<GameRecord>(m_context.folder, ids.first());
    const Result<SavedGame::Contents> saved = m_record->resume();
    if (!saved) {
        const std::shared_ptr<GameRecord> record = std::move(m_record);
        Q_EMIT left();
        const auto putAway = [this, record] {
            record->setAside();
            Q_EMIT left();
        };
        m_sheet.open({.title = tr("This game cannot be resumed"),
                      .text = saved.error().message,
                      .actions = {{tr("Keep it")}, {tr("Stop offering it"), putAway}}});
        return;
    }
    m_plan = GamePlan::fromJson(saved->plan, saved->game);
    m_bankProblems.clear();
    run(saved->game, saved->deck, saved->plan[u"languages"].toVariant().toStringList(), freshChance());
}

void GameHost::run(const Game &game, const Deck &deck, const QStringList &languages, const Chance &chance)
{
    Settings &settings = m_context.settings;
    m_session = new GameSession(game, deck, m_context.pace(), chance, m_context.clock);
    m_session->setParent(this);
    m_wasPaused = false;
    if (m_record) {
        connect(m_session, &GameSession::played, this, [this](const Event &event) {
            m_record->add(m_session->game(), event);
            passOnWarning();
        });
        connect(m_session, &GameSession::rewound, this, [this] { m_record->rewind(m_session->game()); });
        passOnWarning();
    }
    if (m_plan.classMode == ClassMode::None && !m_context.isOffline && settings.get(setting::askTheWeb)) {
        const QUrl url = m_context.lookupUrlFlag.isEmpty() ? QUrl(settings.get(setting::lookupUrl))
                                                           : m_context.lookupUrlFlag;
        new WebAudience(*m_session, settings, {url, settings.get(setting::lookupContact)}, languages);
    }
    if (m_context.soundtrack)
        new SessionSound(*m_session, *m_context.soundtrack);
    if (m_context.narrator && !m_context.muteFlag && settings.get(setting::readAloud))
        new ReadAloud(*m_session, *m_context.narrator, languages);
    connect(m_session, &GameSession::changed, this, &GameHost::follow);
    Q_EMIT started();
}

void GameHost::passOnWarning()
{
    if (const MaybeError warning = m_record->takeWarning())
        m_session->setNotice(warning->message);
}

void GameHost::leave()
{
    if (!m_session)
        return;
    Q_EMIT leaving();
    // Pausing stops the voice and saves the clock.
    disconnect(m_session, &GameSession::changed, this, nullptr);
    m_session->pause();
    if (m_record && m_session->game().turns().isEmpty())
        m_record->discard();
    m_session->disconnect();
    std::exchange(m_session, nullptr)->deleteLater();
    m_record.reset();
}

void GameHost::forgetBanks()
{
    m_loader.forget();
}

void GameHost::follow()
{
    // The host's window can end a pause too.
    if (std::exchange(m_wasPaused, m_session->isPaused()) && !m_session->isPaused())
        m_sheet.dismiss();
    if (m_session->isPaused())
        showPause();
    else if (m_session->phase() == Phase::Finished)
        finish();
}

void GameHost::showPause()
{
    const auto goOn = [this] { m_session->resume(); };
    const auto toggleMute = [this] {
        Q_EMIT muteToggled();
        showPause();
    };
    m_sheet.open(
        {.title = tr("Paused"),
         .text = tr("The question is hidden and the clock stands still.")
                 + (m_record ? u'\n' + tr("If you leave, the menu lets you resume this game.") : QString()),
         .actions = {{tr("Go on"), goOn},
                     {tr("Keys"), [this] { Q_EMIT keysRequested(); }},
                     {m_context.isMuted() ? tr("Sound on") : tr("Sound off"), toggleMute},
                     {m_record && m_plan.classMode == ClassMode::None ? tr("Back to the menu") : tr("Stop"),
                      [this] { Q_EMIT left(); }}},
         .onEscape = goOn});
}

void GameHost::finish()
{
    Q_EMIT finished();
    if (!m_record)
        return;
    if (!m_record->resultError()) {
        m_record->discard();
        return;
    }
    const auto retry = [this] {
        m_record->enterResults(m_session->game());
        finish();
    };
    m_sheet.open(
        {.title = tr("The result was not entered"),
         .text = m_record->resultError()->message,
         .actions = {{tr("Try again"), retry}, {tr("Go on without it"), [this] { m_record->discard(); }}}});
}

void GameHost::turnBack()
{
    Q_EMIT turnedBack(m_plan);
}

} // namespace hotseat
