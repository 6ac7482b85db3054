#pragma once

#include "play/controllerfeed.h"
#include "play/gameplan.h"
#include "play/gamerecord.h"
#include "play/resultscene.h"
#include "play/showcontext.h"
#include "play/showrecord.h"

namespace hotseat {

class AudienceSource;
class ClipPlayer;
class GameSession;
class OwnPaceSession;
class PartySession;
class QuizSession;
class RoomAudience;

/// One game from its welcome to its result: the session that fits it, joined to its log, its audience, sound
/// and controllers.
class RunningGame : public QObject
{
    Q_OBJECT

public:
    /// A rehearsal has no writer, and leaves no trace.
    RunningGame(const ShowContext &context, const GameStore::Held &held, GamePlan plan,
                QStringList bankProblems, const Chance &chance);
    ~RunningGame() override;

    const GamePlan &plan() const { return m_plan; }
    ClassMode mode() const { return m_plan.classMode; }
    /// Whether a teacher leads it. She may undo and strike, which a family's player by turns may not.
    bool hasHost() const { return hasClass(mode()); }
    const QStringList &bankProblems() const { return m_bankProblems; }
    Session &session() const { return *m_session; }
    /// Null when many answer at once.
    GameSession *turns() const { return m_turns; }
    /// Null unless each goes at their own pace.
    OwnPaceSession *ownPace() const { return m_ownPace; }
    /// Null in a rehearsal.
    const std::shared_ptr<LiveLog> &log() const { return m_log; }
    /// Where its phones came in, if it is a game that goes on.
    const Door &door() const { return m_door; }
    /// Not valid for a new game.
    const QDateTime &interruptedAt() const { return m_interruptedAt; }

    StageScene scene() const;
    /// Once the game is over.
    ResultScene result() const;
    /// Whether the class can answer the question on the stage, if only through the host.
    bool takesAnswers() const;
    /// The hall-of-fame entries that this game has made, by player or participant.
    QMap<int, FameEntry> entries() const;

    /// What the host should not say again in the next game.
    QList<int> linesHeard() const { return m_show ? m_show->linesHeard(story()) : QList<int>(); }

    /// Plays the sound of the question on the stage; false when it has none.
    bool replayClip();
    /// The source shows this game from now on.
    void showOn(const std::shared_ptr<ResponseSource> &source);
    /// How to join, for the stage; empty for no way in.
    void setInvitation(const QString &invitation);
    /// Enters the results, and retires the game unless that fails.
    [[nodiscard]] MaybeError finish();
    /// Keeps what it has shown so far from the next games at home.
    void noteSeen() const;
    /// The game will not be offered again.
    void retire();
    /// Saves the clock, stops the voice, and retires a game that is not worth resuming.
    void stop();

Q_SIGNALS:
    void changed();

private:
    void makeSession(const GameLog &log, const Chance &chance);
    void keepRecord(const GameLog &log);
    void typesetAhead(const Deck &deck) const;
    Story story() const;
    void noteDailyTry();
    void passOnWarning();
    MaybeError enterPartyResults();
    void follow();
    void publish();

    const ShowContext &m_context;
    GamePlan m_plan;
    QStringList m_bankProblems;
    Door m_door;
    QDateTime m_interruptedAt;
    QString m_invitation;
    std::shared_ptr<LiveLog> m_log;
    std::unique_ptr<GameRecord> m_record;
    std::unique_ptr<FameRecord> m_partyFame;
    std::optional<FameRecord::Results> m_partyResults; ///< As they were when the list was last told.
    std::optional<ShowRecord> m_show;
    std::unique_ptr<AudienceSource> m_audience;
    RoomAudience *m_roomAudience = nullptr;
    std::unique_ptr<Session> m_session;
    GameSession *m_turns = nullptr;
    QuizSession *m_rounds = nullptr;
    PartySession *m_party = nullptr;
    OwnPaceSession *m_ownPace = nullptr;
    ClipPlayer *m_clips = nullptr;
    std::unique_ptr<ControllerFeed> m_feed;
};

} // namespace hotseat
