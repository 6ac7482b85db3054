#pragma once

#include "storage/library/counterparts.h"
#include "storage/library/library.h"

#include <QSet>

namespace hotseat {

/// What to do with a question that is already in the bank, but differs from the file's.
enum class WhenChanged { Update, Skip, Add };

/// Works out what importing some questions would do to a bank, and then makes that change.
class ImportPlan
{
public:
    struct Changed {
        Question incoming;
        Rewrite updated;
    };

    /// Into a new bank. `source` has no path for pasted text.
    ImportPlan(const Bank &incoming, const SourceFile &source);
    /// Into a bank of the library.
    static Result<ImportPlan> into(Library &library, BankKey bank, const Bank &incoming,
                                   const SourceFile &source, const Progress &progress = {});

    qsizetype newCount() const { return m_new.size(); }
    qsizetype changedCount() const { return m_changed.size(); }
    qsizetype unchangedCount() const { return m_unchanged; }
    /// Questions of the bank that its own file no longer has. They stay.
    qsizetype missingCount() const { return m_missing; }

    const QList<Changed> &changed() const { return m_changed; }

    void setTitle(const QString &title) { m_record.title = title; }
    Change change(WhenChanged whenChanged = WhenChanged::Update) const;
    /// With a choice for each of changed().
    Change change(const QList<WhenChanged> &choices) const;

private:
    void match(const QList<QuestionRecord> &existing, Origin origin);

    BankRecord m_record;
    std::optional<BankRecord> m_recordBefore;
    QList<Question> m_new;
    QList<Changed> m_changed;
    qsizetype m_unchanged = 0;
    qsizetype m_missing = 0;
    QSet<int> m_takenNumbers;
    QSet<QString> m_takenIds;
    qint64 m_lastPosition = 0;
};

} // namespace hotseat
