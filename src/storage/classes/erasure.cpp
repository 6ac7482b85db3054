#include "storage/classes/erasure.h"

#include "formats/atomicwrite.h"
#include "storage/classes/classbook.h"
#include "storage/classes/logscrubber.h"
#include "storage/games/logfiles.h"
#include "storage/games/loglock.h"
#include "storage/halloffame.h"
#include "storage/keeping/datafiles.h"
#include "storage/keeping/restoring.h"
#include "storage/media/sweeping.h"
#include "storage/playerbook.h"
#include "storage/results/indexfile.h"
#include "storage/settings.h"
#include "storage/upgrade/folderupgrade.h"

#include <QDirIterator>
#include <QJsonDocument>

using namespace std::chrono_literals;

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

class Erasure
{
    Q_DECLARE_TR_FUNCTIONS(Erasure)

public:
    /// `list` is the class, if all of it goes.
    Erasure(DataFolder folder, const ClassIndex &classes, const QList<Pupil> &pupils, ClassList list = {})
        : m_folder(std::move(folder))
        , m_pupils(pupils)
        , m_list(std::move(list))
        , m_scrubber(classes, pupils, m_list.id)
    {
    }

    QStringList run()
    {
        // Twice, because a log can name a player whom only a later one shows to be them.
        const qsizetype namesKnown = m_scrubber.playerNames().size();
        scrubLogs();
        if (m_failures.isEmpty() && m_scrubber.playerNames().size() > namesKnown)
            scrubLogs();
        note(IndexFile(m_folder).erase());
        note(DataFiles::erase(copiesFromBeforeUpgrade(m_folder) + DataFiles::halfWritten(m_folder)));
        // Whole, because they may stand there under another id or name.
        for (const ReplacedData &replaced : replacedData(m_folder))
            note(DataFiles::erase({replaced.path}));
        forgetPlayers();
        if (!m_failures.isEmpty())
            return m_failures + QStringList(tr("They stay on the list, so that you can delete them again."));
        strikeOffTheList();
        sweepMedia(m_folder);
        searchTheRest();
        return m_failures;
    }

private:
    void scrubLogs()
    {
        for (const QFileInfo &file : logfiles::all(m_folder))
            scrubLog(file);
    }

    void scrubLog(const QFileInfo &file)
    {
        const QString path = file.filePath();
        const QByteArray seen = read(path);
        if (m_scrubber.scrubbed(seen) == seen)
            return;
        if (QJsonDocument::fromJson(logfiles::firstLine(path))[u"version"].toInt() > GameLog::version)
            return fail(tr("%1 was saved by a newer Hot Seat. Delete them with that version."), path);
        // A room that has just let go of its log keeps the lock until the next one is on disk.
        LogLock lock(logfiles::lockName(m_folder, file.baseName()));
        if (!lock.take(3s))
            return fail(lock.isHeldElsewhere()
                            ? tr("%1 is in use by a game or a classroom. Close that first.")
                            : tr("%1 cannot be changed. Check that the folder is not read-only."),
                        path);
        const QByteArray bytes = read(path);
        if (bytes.isEmpty())
            return;
        const QByteArray cleared = m_scrubber.scrubbed(bytes);
        if (cleared.isEmpty())
            return note(DataFiles::erase({path}));
        const QDateTime played = QFileInfo(path).lastModified();
        note(writeAtomically(path, cleared));
        logfiles::setLastPlayed(path, played);
    }

    void forgetPlayers()
    {
        QSet<QString> keys;
        for (const QString &name : m_scrubber.playerNames())
            keys.insert(nameKey(name));
        // Version 1 kept a class as a player.
        if (!m_list.id.isEmpty())
            keys.insert(nameKey(m_list.name));
        const auto isTheirs = [&](const QString &name) {
            if (!keys.contains(nameKey(name)))
                return false;
            if (m_scrubber.isAnothersToo(name))
                m_namesakes.insert(name);
            return !m_namesakes.contains(name);
        };
        const PlayerBook players(m_folder);
        for (const QString &name : players.names()) {
            if (isTheirs(name))
                note(players.forget(name));
        }
        for (const QFileInfo &file : QDir(m_folder.path()).entryInfoList({u"hof*.txt"_s}, QDir::Files)) {
            const HallOfFame hall(file.filePath());
            const Result<FameList> list = hall.read();
            note(list ? MaybeError() : list.error());
            for (const FameEntry &entry : list ? list->entries : QList<FameEntry>()) {
                if (isTheirs(entry.name))
                    note(hall.remove(entry));
            }
        }
        forgetChoices([&keys](const QString &name) { return keys.contains(nameKey(name)); });
    }

    void forgetChoices(const std::function<bool(const QString &)> &isTheirs) const
    {
        Settings settings(m_folder);
        if (settings.get(setting::lastClass) == m_list.id)
            settings.set(setting::lastClass, {});
        const QStringList players = settings.get(setting::lastPlayers);
        for (qsizetype index = players.size() - 1; index >= 0; --index) {
            if (!isTheirs(players[index]))
                continue;
            for (const auto &choice :
                 {setting::lastPlayers, setting::lastPlayerBanks, setting::lastPlayerClocks}) {
                const QStringList values = settings.get(choice);
                settings.set(choice, values.mid(0, index) + values.mid(index + 1));
            }
        }
    }

    void strikeOffTheList()
    {
        const Result<QList<ClassList>> lists = ClassBook(m_folder).change([this](Classes &classes) {
            for (const Pupil &pupil : std::as_const(m_pupils))
                classes.removePupil(pupil.id);
            classes.removeClass(m_list.id);
            return MaybeError();
        });
        note(lists ? MaybeError() : lists.error());
        for (const QString &name : std::as_const(m_namesakes))
            m_failures.append(tr("Another pupil is called %1 too, so that name was left under Players and in "
                                 "the hall of fame. Remove it there if you wish.")
                                  .arg(name));
    }

    /// For copies that we did not make, or could not understand.
    void searchTheRest()
    {
        QStringList ids(m_list.id);
        for (const Pupil &pupil : std::as_const(m_pupils))
            ids += pupil.formerIds + QStringList(pupil.id);
        ids.removeAll(QString());
        for (QDirIterator files(m_folder.path(), {u"*.json*"_s, u"*.ini*"_s}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QByteArray bytes = read(files.next());
            if (std::ranges::any_of(ids,
                                    [&bytes](const QString &id) { return bytes.contains(id.toLatin1()); }))
                fail(tr("%1 still refers to them. Delete it if you do not need it."), files.filePath());
        }
    }

    QByteArray read(const QString &path)
    {
        QFile file(path);
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        if (file.error() == QFile::NoError)
            return bytes;
        if (file.exists())
            fail(tr("%1 could not be read. Check that you may open it."), path);
        return {};
    }

    void fail(const QString &message, const QString &path)
    {
        m_failures.append(message.arg(QDir::toNativeSeparators(path)));
    }

    void note(const MaybeError &error)
    {
        if (error)
            m_failures.append(error->message);
    }

    DataFolder m_folder;
    QList<Pupil> m_pupils;
    ClassList m_list;
    LogScrubber m_scrubber;
    QStringList m_failures;
    QSet<QString> m_namesakes;
};

/// Version 1's files become logs first, which can be cleared.
Result<QList<ClassList>> listsOfToday(const DataFolder &folder)
{
    if (const MaybeError error = upgradeDataFolder(folder))
        return *error;
    return ClassBook(folder).lists();
}

} // namespace

QStringList erasePupils(const DataFolder &folder, const QStringList &pupilIds)
{
    const Result<QList<ClassList>> lists = listsOfToday(folder);
    if (!lists)
        return {lists.error().message};
    const ClassIndex classes(*lists);
    QList<Pupil> pupils;
    for (const QString &id : pupilIds) {
        if (const Pupil *pupil = classes.pupilWithId(id))
            pupils.append(*pupil);
    }
    return pupils.isEmpty() ? QStringList() : Erasure(folder, classes, pupils).run();
}

QStringList eraseClass(const DataFolder &folder, const QString &classId)
{
    const Result<QList<ClassList>> lists = listsOfToday(folder);
    if (!lists)
        return {lists.error().message};
    const ClassIndex classes(*lists);
    const ClassList *list = classes.classWithId(classId);
    return list ? Erasure(folder, classes, list->pupils, *list).run() : QStringList();
}

} // namespace hotseat
