#pragma once

#include "controllers/phones/roomtypes.h"
#include "core/result.h"

#include <QHash>
#include <QJsonObject>
#include <QObject>

#include <functional>
#include <memory>

namespace hotseat {

/// The class's phones, as the host sees them. Use it from one thread; no call waits for the network.
/// It opens no port and starts no thread before listen(), and the roster works without either.
class Classroom : public QObject
{
    Q_OBJECT

public:
    /// Monotonic time. The server's thread calls it too.
    using TimeSource = std::function<std::chrono::milliseconds()>;

    explicit Classroom(QObject *parent = nullptr);
    explicit Classroom(TimeSource clock, QObject *parent = nullptr);
    ~Classroom() override;

    /// Serves the page at a numeric address, in the language installed now. Port 0 picks a free one.
    /// Phones find their way back only to the same address and port.
    [[nodiscard]] MaybeError listen(const QString &address, quint16 port);
    /// Closes the port, and keeps the roster and the question.
    void stop();
    bool isListening() const;
    quint16 port() const;
    /// To type in, with joinCode(): "http://192.168.1.20:8642/". Empty unless listening.
    QString pageUrl() const;
    QString joinCode() const;
    /// For the QR code. It lets a phone in without the code.
    QString joinUrl() const;
    /// Whether another device has fetched the page or joined since listen(). This computer's own browser
    /// says nothing about the firewall, so it counts only when we listen on loopback.
    bool wasReached() const;

    /// In order of arrival.
    QList<Pupil> pupils() const;
    std::optional<Pupil> pupil(PupilId id) const;
    /// A seat without a phone, as from a class list. The first phone to join under this name takes it.
    Result<PupilId> addPupil(const QString &name, const QString &team = {});
    [[nodiscard]] MaybeError rename(PupilId id, const QString &name);
    void setTeam(PupilId id, const QString &team);
    /// Text for each phone; pupils left out keep theirs. Call it after reveal(), or it gives the answer away.
    void setScores(const QHash<PupilId, QString> &scores);
    /// Also drops their vote on this question. They can join again unless the room is locked.
    void remove(PupilId id);
    /// For a flat or lost phone: keeps the seat for the next phone that joins under its name.
    void freeSeat(PupilId id);
    /// A locked room lets no new phone in. Phones that had joined can still come back.
    void setLocked(bool isLocked);
    bool isLocked() const;

    /// The code, lock, pupils and their phones' secrets. Save it on rosterChanged().
    QJsonObject saveRoster() const;
    /// Call it before listen(), or phones that come back first are turned away.
    [[nodiscard]] MaybeError restoreRoster(const QJsonObject &saved);

    /// Empty text gives the page's own words. Both forget the question and its votes.
    void showWaiting(const QString &text = {});
    void showEnd(const QString &text = {});
    /// Starts a vote. When a game is resumed, `votes` are those cast before.
    void openQuestion(const PhoneQuestion &question, const QList<PhoneVote> &votes = {});
    /// For a 50:50 after the opening. Votes already cast stand.
    void removeOptions(const QList<int> &removed);
    /// Ends or pauses the vote. Every vote that a phone was told had counted is in votes() afterwards.
    void closeQuestion();
    /// After a pause or for more time: those who have not voted still can.
    void reopenQuestion();
    /// Closes the vote, too.
    void reveal(int answer, const QString &explanation = {});
    /// Back to the closed question with its votes. Set the scores back yourself.
    void takeBackReveal();
    bool isQuestionOpen() const;
    /// On this question, in order of arrival.
    QList<PhoneVote> votes() const;

Q_SIGNALS:
    /// wasReached() has become true.
    void reached();
    /// saveRoster() has changed. Comes from the event loop, once for a run of changes.
    void rosterChanged();
    /// A pupil's isOnline has changed. Likewise.
    void presenceChanged();
    /// Once for each vote, in order. Those still on their way are emitted inside closeQuestion() and
    /// reveal(), so none comes after; leaving a question without either drops them.
    void voted(const hotseat::PhoneVote &vote);

private:
    class Site;

    void emitVotes(int most);
    void emitNews();

    std::unique_ptr<Site> m_site;
    QString m_host;
    quint16 m_port = 0;
};

/// Each team's answer: the option that most of its members chose, or of those the one chosen first.
QHash<QString, int> teamAnswers(const QList<Pupil> &pupils, const QList<PhoneVote> &votes);

} // namespace hotseat
