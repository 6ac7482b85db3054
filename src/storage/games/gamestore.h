#pragma once

#include "storage/datafolder.h"
#include "storage/games/gamelog.h"
#include "storage/games/logwriter.h"

namespace hotseat {

/// The logs in a data folder: `games` holds those that can go on, `lessons` the finished ones of classes, and
/// `rooms` the classes that are between games. Only the holder of a log's lock writes it; anyone may read.
/// listLessons() lists the lessons. Safe on any thread.
class GameStore
{
    Q_DECLARE_TR_FUNCTIONS(GameStore)

public:
    /// A log that this process has to itself for as long as the writer lives.
    struct Held {
        GameLog log;
        std::shared_ptr<LogWriter> writer;
    };
    /// The events that a correction comes to, given how the quiz stands.
    using Amendment = std::function<QList<QuizEvent>(const Quiz &)>;

    explicit GameStore(DataFolder folder, Disk disk = {});

    const DataFolder &folder() const { return m_folder; }

    Held begin(const GameSetup &setup, const Deck &deck) const;
    /// Refuses a log that is in use or damaged.
    Result<Held> claim(const QString &id) const;
    /// The game is offered no more. A lesson in which anything was asked stays for the reports.
    void retire(LogWriter &writer, const QString &id, ClassMode mode, const Quiz &quiz) const;
    /// Keeps a game that cannot be read under another name, where it is no longer offered.
    [[nodiscard]] MaybeError setAside(const QString &id) const;
    [[nodiscard]] MaybeError amend(const QString &id, const Amendment &amendment) const;

    Result<GameLog> read(const QString &id) const;
    /// Reads only the first line.
    Result<GameSetup> setupOf(const QString &id) const;
    /// The ids of the games that nobody is playing, the last played first.
    QStringList interrupted() const;
    /// By id, the computers that share this folder and hold a game. We cannot tell whether they still run.
    QMap<QString, QString> onOtherComputers() const;
    /// Whether there is any of these two kinds.
    bool hasUnfinished() const { return !interrupted().isEmpty() || !onOtherComputers().isEmpty(); }
    /// Frees a game from a computer that the user says has crashed.
    [[nodiscard]] MaybeError takeOver(const QString &id) const;
    QDateTime lastPlayed(const QString &id) const;
    /// The company that was in the room when a program was cut off, if that was after `since`.
    /// Deletes what is left of such companies between games, which must now be kept anew.
    std::optional<GameLog> takeInterrupted(Company company, const QDateTime &since) const;

    // These two delete only logs. classes/lessonerasure.h clears all other files too.
    [[nodiscard]] MaybeError erase(const QString &id) const;
    /// Every log that a class had a part in, or that cannot be read.
    [[nodiscard]] MaybeError eraseThoseOfClasses() const;

private:
    QString pathOf(const QString &id) const;

    QStringList idleIn(QLatin1StringView place) const;
    Result<std::unique_ptr<LogLock>> lock(const QString &id) const;
    MaybeError eraseFiles(const QString &id, const QStringList &paths) const;

    DataFolder m_folder;
    Disk m_disk;
};

} // namespace hotseat
