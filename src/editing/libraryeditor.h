#pragma once

#include "core/backgroundjob.h"
#include "storage/library/backups.h"
#include "storage/library/library.h"

#include <QTimer>

namespace hotseat {

/// Makes every change to the library, commits it at once, and keeps the way back.
/// It has its own history because a step here can fail, be cancelled or run in the background,
/// none of which QUndoStack allows.
class LibraryEditor : public QObject
{
    Q_OBJECT

public:
    using Done = std::function<void(const Change &opposite)>;

    explicit LibraryEditor(QString path);

    /// Opens the library and starts the automatic backups.
    void open();
    const QString &path() const { return m_path; }
    /// Why the library cannot be used. Nothing is written while there is a fault.
    const MaybeError &fault() const { return m_fault; }
    QList<BankRecord> banks();
    Result<BankRecord> bank(BankKey key);

    /// `name` completes "Undo: …". A change with no name cannot be undone.
    void apply(const QString &name, const Change &change, const Done &done = {});
    /// Like apply(), but a run of these with the same `field` is undone as one.
    void applyTyping(const QString &name, const Change &change, int field);
    void endTyping() { m_typingField.reset(); }

    void undo() { revisit(m_undo, m_redo); }
    /// Undoes the last step as if it had never been made.
    void retract();
    void redo() { revisit(m_redo, m_undo); }
    /// Empty when there is nothing to undo.
    QString undoName() const { return m_undo.value(m_undo.size() - 1).name; }
    QString redoName() const { return m_redo.value(m_redo.size() - 1).name; }

    void backUp();
    /// A last backup, which goes on after this object is gone.
    void backUpOnLeaving() const;
    /// With no backup, moves the library aside and starts an empty one.
    void restore(const std::optional<Backup> &backup);

    /// Runs large changes and restores. No other change is taken meanwhile.
    BackgroundJob &job() { return m_job; }

Q_SIGNALS:
    /// The opposite change names everything that was touched, new questions included.
    void changed(const hotseat::Change &opposite);
    /// After changed(), when that was an undo or redo.
    void revisited(const hotseat::Change &opposite);
    void historyChanged();
    /// The library was opened or closed, or turned out to be damaged.
    void reopened();
    void failed(const QString &message);

private:
    struct Step {
        QString name;
        Change change;
    };

    void write(const Change &change, const Done &done);
    void revisit(QList<Step> &from, QList<Step> &to);
    void shut(const Error &reason);

    QString m_path;
    std::optional<Library> m_library;
    MaybeError m_fault;
    QList<Step> m_undo;
    QList<Step> m_redo;
    std::optional<int> m_typingField;
    BackgroundJob m_job;
    BackgroundJob m_backupJob;
    QTimer m_backupTimer;
};

} // namespace hotseat
