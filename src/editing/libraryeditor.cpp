#include "editing/libraryeditor.h"

#include <QThreadPool>

using namespace std::chrono_literals;

namespace hotseat {

namespace {

/// A change to more questions than this runs in the background.
constexpr qsizetype quickChange = 40;
constexpr auto backupInterval = 10min;

struct BackupOutcome {
    MaybeError error;
    bool isDamaged = false;
};

BackupOutcome backUpAndPurge(const QString &path)
{
    const QDateTime now = QDateTime::currentDateTime();
    const MaybeError error = Backups(path).backUp(now);
    Result<Library> library = Library::open(path);
    if (!library)
        return {library.error(), true};
    if (error)
        return {error, checkForDamage(*library).has_value()};
    return {purgeRemoved(*library, now)};
}

} // namespace

LibraryEditor::LibraryEditor(QString path)
    : m_path(std::move(path))
{
    m_backupTimer.setInterval(backupInterval);
    m_backupTimer.callOnTimeout(this, &LibraryEditor::backUp);
}

void LibraryEditor::open()
{
    const Result<Library> library = Library::open(m_path);
    if (!library) {
        shut(library.error());
        return;
    }
    m_library = *library;
    m_fault.reset();
    m_backupTimer.start();
    Q_EMIT reopened();
}

void LibraryEditor::shut(const Error &reason)
{
    m_fault = reason;
    m_library.reset();
    m_backupTimer.stop();
    m_undo.clear();
    m_redo.clear();
    endTyping();
    Q_EMIT historyChanged();
    Q_EMIT reopened();
}

QList<BankRecord> LibraryEditor::banks()
{
    if (!m_library)
        return {};
    const Result<QList<BankRecord>> banks = m_library->banks();
    if (!banks)
        shut(banks.error());
    return banks ? *banks : QList<BankRecord>();
}

Result<BankRecord> LibraryEditor::bank(BankKey key)
{
    return m_library ? m_library->bank(key) : m_fault.value_or(Error());
}

void LibraryEditor::apply(const QString &name, const Change &change, const Done &done)
{
    endTyping();
    write(change, [this, name, done](const Change &opposite) {
        if (!name.isEmpty()) {
            m_undo.append({name, opposite});
            m_redo.clear();
            Q_EMIT historyChanged();
        }
        if (done)
            done(opposite);
    });
}

void LibraryEditor::applyTyping(const QString &name, const Change &change, int field)
{
    if (m_typingField == field)
        write(change, [](const Change &) {});
    else
        apply(name, change, [this, field](const Change &) { m_typingField = field; });
}

void LibraryEditor::revisit(QList<Step> &from, QList<Step> &to)
{
    if (from.isEmpty())
        return;
    endTyping();
    write(from.last().change, [this, &from, &to](const Change &opposite) {
        if (from.isEmpty())
            return;
        to.append({from.takeLast().name, opposite});
        Q_EMIT historyChanged();
        Q_EMIT revisited(opposite);
    });
}

void LibraryEditor::retract()
{
    if (m_undo.isEmpty())
        return;
    endTyping();
    write(m_undo.last().change, [this](const Change &) {
        m_undo.removeLast();
        Q_EMIT historyChanged();
    });
}

void LibraryEditor::write(const Change &change, const Done &done)
{
    if (!m_library || m_job.isRunning())
        return;
    const auto finish = [this, done](const Result<Change> &opposite) {
        if (!opposite) {
            Q_EMIT failed(opposite.error().message);
            return;
        }
        Q_EMIT changed(*opposite);
        done(*opposite);
    };
    if (change.size() <= quickChange) {
        finish(m_library->apply(change));
        return;
    }
    m_job.start(
        [path = m_path, change](const Progress &progress) {
            return Library::with(path, [&](Library &library) { return library.apply(change, progress); });
        },
        finish);
}

void LibraryEditor::backUp()
{
    if (!m_library || m_backupJob.isRunning())
        return;
    m_backupJob.start([path = m_path](const Progress &) { return backUpAndPurge(path); },
                      [this](const BackupOutcome &outcome) {
                          if (outcome.isDamaged)
                              shut(*outcome.error);
                          else if (outcome.error)
                              Q_EMIT failed(outcome.error->message);
                      });
}

void LibraryEditor::backUpOnLeaving() const
{
    if (m_library)
        QThreadPool::globalInstance()->start([path = m_path] { backUpAndPurge(path); });
}

void LibraryEditor::restore(const std::optional<Backup> &backup)
{
    if (m_job.isRunning())
        return;
    m_backupJob.cancel();
    shut({tr("Restoring…")});
    m_job.start(
        [backups = Backups(m_path), backup](const Progress &) {
            const QDateTime now = QDateTime::currentDateTime();
            return backup ? backups.restore(*backup, now) : backups.setLibraryAside(now);
        },
        [this](const MaybeError &error) {
            open();
            if (error)
                Q_EMIT failed(error->message);
        });
}

} // namespace hotseat
