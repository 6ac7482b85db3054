#pragma once

#include "storage/lessons/lessonstore.h"
#include "teaching/lobby.h"

namespace hotseat {

/// The class's answers in one game. They are kept here, and stored as they come.
class LessonLog : public QObject
{
    Q_OBJECT

public:
    /// With no `info`, nothing is stored. Goes on with the lobby's lesson, if it has one.
    LessonLog(Lobby &lobby, std::optional<LessonInfo> info);

    /// Starts the round afresh, unless it already holds this question.
    void putQuestion(int number, const Question &question);
    void putAnswer(int number, const Participant &who, int option);
    void putHands(int number, const QList<int> &hands);
    /// Forgets the rounds after this one.
    void takeBackAfter(int number);
    void removeParticipant(int id);

    /// Empty when there is no such round.
    Round round(int number) const { return m_rounds.value(number); }
    QList<Round> roundsUpTo(int number) const;

Q_SIGNALS:
    /// Only once: after that, the game goes on without storing.
    void failed(const QString &message);

private:
    void store(const std::function<MaybeError(LessonStore &)> &write);
    MaybeError open();
    void putPupils();

    Lobby &m_lobby;
    std::optional<LessonInfo> m_info;
    std::optional<LessonStore> m_store;
    QMap<int, Round> m_rounds;
};

} // namespace hotseat
