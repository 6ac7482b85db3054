#pragma once

#include "core/backgroundjob.h"
#include "play/gamedraw.h"
#include "play/gamerecord.h"
#include "play/gamesession.h"

namespace hotseat {

class BankLoader;
class ShowSheet;
struct ShowContext;

/// Takes a plan or a saved game to a running one, and sees it to its end: the check of the banks,
/// the pause, and the entry of results.
class GameHost : public QObject
{
    Q_OBJECT

public:
    GameHost(const ShowContext &context, BankLoader &loader, ShowSheet &sheet);

    void start(const GamePlan &plan);
    void playAgain() { start(m_plan); }
    /// Goes on with the interrupted game, or says why not.
    void resume();
    /// Stops the game, if one is running. An unfinished game can be resumed.
    void leave();

    /// Call this when a bank's file has changed.
    void forgetBanks();

    const GamePlan &plan() const { return m_plan; }
    GameSession *session() const { return m_session; }
    /// The hall-of-fame entries that this game has made, by player.
    QMap<int, FameEntry> entries() const { return m_record ? m_record->entries() : QMap<int, FameEntry>(); }
    const QStringList &bankProblems() const { return m_bankProblems; }

Q_SIGNALS:
    void started();
    void finished();
    /// The game could not start, and the player wants to choose again.
    void turnedBack(const hotseat::GamePlan &plan);
    /// The session is about to go.
    void leaving();
    void left();
    void keysRequested();
    void muteToggled();
    void bankRead(const QStringList &problems);

private:
    void showSlowLoad();
    void check(const QList<LoadedBank> &banks);
    void reportFailure(const BankSource &source, const ReadFailure &failure);
    void offer(const GameDraw &draw, const std::optional<GameDraw::Drawn> &drawn, const Chance &chance);
    void begin(const GameDraw::Drawn &drawn, const QStringList &languages, const Chance &chance);
    void run(const Game &game, const Deck &deck, const QStringList &languages, const Chance &chance);
    void passOnWarning();
    void follow();
    void showPause();
    void finish();
    void turnBack();

    const ShowContext &m_context;
    BankLoader &m_loader;
    ShowSheet &m_sheet;
    GamePlan m_plan;
    QStringList m_bankProblems;
    GameSession *m_session = nullptr;
    std::unique_ptr<GameRecord> m_record; ///< None in a rehearsal.
    BackgroundJob m_drawing;
    QTimer m_slowLoad;
    bool m_wasPaused = false;
};

} // namespace hotseat
