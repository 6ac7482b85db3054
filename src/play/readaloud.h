#pragma once

#include "play/stagescene.h"

#include <QObject>

#include <functional>

namespace hotseat {

class Narrator;
class Session;

/// Speaks the question, the lifelines' advice and the verdict. The clock waits while it speaks.
class ReadAloud : public QObject
{
    Q_OBJECT

public:
    /// `languages` has one for each player. The session owns this object.
    ReadAloud(Session &session, std::function<StageScene()> scene, Narrator &narrator, QStringList languages);

private:
    void follow();

    Session &m_session;
    std::function<StageScene()> m_scene;
    Narrator &m_narrator;
    QStringList m_languages;
    /// Said about this question. Nothing is said twice, or a pause would buy more time.
    QStringList m_said;
    QString m_questionId;
};

} // namespace hotseat
