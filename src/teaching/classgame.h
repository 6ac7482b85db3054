#pragma once

#include "play/gameplan.h"
#include "play/gamesession.h"
#include "play/stagescene.h"
#include "teaching/classscores.h"
#include "teaching/lessonlog.h"

namespace hotseat {

/// The class's part in a running game: keeps the phones in step with the stage, and gathers the answers.
/// When everyone plays, the game's one player is the class as a whole, and answers as most of it does.
class ClassGame : public QObject
{
    Q_OBJECT

public:
    ClassGame(GameSession &session, Lobby &lobby, ClassMode mode, std::optional<LessonInfo> lesson);

    /// The plan as this mode plays it.
    static GamePlan adapt(GamePlan plan, ClassMode mode, const QString &className);

    GameSession &session() const { return m_session; }
    ClassMode mode() const { return m_mode; }
    bool isVoteOpen() const { return m_phones == Phones::Open; }
    /// The round of the question on the stage; empty when the class was not asked it.
    Round round() const { return m_log.round(roundNumber()); }

    /// By the host, for a team or for a pupil with no phone.
    void enterAnswer(const Participant &who, int option);
    void setHands(const QList<int> &hands);
    void forgetPupil(PupilId id) { m_log.removeParticipant(id); }

    /// Over the questions that have been revealed.
    QList<ClassScore> scores() const;
    QString prizeText(int right) const;
    /// The first right vote of the revealed question.
    std::optional<PhoneVote> fastest() const { return m_fastest; }
    /// Adds the class's votes and ladder to what the stage shows.
    void decorate(StageScene &scene) const;

Q_SIGNALS:
    /// At most a few times a second, however fast the votes come.
    void changed();

private:
    enum class Phones { Waiting, Open, Closed, Revealed, Finished };

    int roundNumber() const { return static_cast<int>(m_session.game().turns().size()); }
    QList<int> counts() const;
    QString turnout() const;
    void follow();
    Phones wantedPhones() const;
    void openVote();
    void reveal();
    void sendScores();
    void takeVote(const PhoneVote &vote);
    std::optional<int> favourite();
    void hearAudience();
    void decorateReveal(StageScene &scene) const;
    void noteChange();

    GameSession &m_session;
    Classroom &m_room;
    ClassMode m_mode;
    LessonLog m_log;
    std::optional<Phones> m_phones;
    /// The round and question that the phones hold.
    std::pair<int, QString> m_onPhones;
    std::optional<PhoneVote> m_fastest;
    QTimer m_news;
};

} // namespace hotseat
