#pragma once

#include <QObject>
#include <QStringList>

namespace hotseat {

class GameSession;
class Narrator;

/// Speaks the question, the lifelines' advice and the verdict. The clock waits while it speaks.
class ReadAloud : public QObject
{
    Q_OBJECT

public:
    /// `languages` has one for each player. The session owns this object.
    ReadAloud(GameSession &session, Narrator &narrator, QStringList languages);

private:
    void follow();

    GameSession &m_session;
    Narrator &m_narrator;
    QStringList m_languages;
    /// Said on this turn. Nothing is said twice, or a pause would buy more time.
    QStringList m_said;
    qsizetype m_turns = 0;
};

} // namespace hotseat
