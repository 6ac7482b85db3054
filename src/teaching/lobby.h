#pragma once

#include "controllers/phones/classroom.h"
#include "storage/datafolder.h"
#include "storage/lessons/classlist.h"
#include "storage/lessons/lesson.h"

namespace hotseat {

/// The class that is present. It is kept on disk as it changes, so that phones find their seats after a
/// crash.
class Lobby : public QObject
{
    Q_OBJECT

public:
    explicit Lobby(const DataFolder &folder);

    Classroom &room() { return m_room; }
    const DataFolder &folder() const { return m_folder; }

    /// Whether a lesson was cut off in the last few minutes.
    bool wasJustInterrupted() const;
    /// Brings back the class that was present, but opens no port.
    [[nodiscard]] MaybeError restore();
    /// Listens where it did before restore(), if it did.
    [[nodiscard]] MaybeError listenAgain();
    [[nodiscard]] MaybeError listen(const QString &address, quint16 port);
    void stopListening();
    /// Deletes what was kept on disk.
    void forget();

    /// Gives each name a seat, and deals everybody into this many teams; none below 2. Lists what failed.
    QStringList seat(const ClassList &list, int teams, Chance &chance);
    const QString &className() const { return m_className; }
    /// The stored lesson of the game in progress; 0 before its first question.
    LessonKey lesson() const { return m_lesson; }
    void setLesson(LessonKey lesson);

Q_SIGNALS:
    void changed();
    void failed(const QString &message);

private:
    QString path() const;
    void save();

    DataFolder m_folder;
    Classroom m_room;
    QString m_address;
    quint16 m_port = 0;
    QString m_className;
    LessonKey m_lesson = 0;
    bool m_maySave = true;
};

} // namespace hotseat
