#pragma once

#include "core/progress.h"
#include "formats/readresult.h"
#include "storage/library/records.h"

#include <QCoreApplication>
#include <QHash>
#include <QMap>

namespace hotseat {

class DataFolder;

/// A bank that has been read, ready to play.
struct LoadedBank {
    Bank bank;
    /// How many questions a game may deal, by category and kind.
    QHash<QString, QMap<QuestionKind, int>> stock;
    QStringList problems;               ///< Each with its file and place.
    std::optional<ReadFailure> failure; ///< Its message names the file.

    static LoadedBank of(Bank bank);
    /// With no topics, of all categories.
    int dealable(QuestionKinds kinds, const QStringList &topics = {}) const;
    /// The categories that have questions of these kinds, and how many.
    QMap<QString, int> topics(QuestionKinds kinds) const;
    /// Leaves out any that the bank does not have, or no longer has.
    QStringList topicsAmong(QStringList wanted) const;
};

/// Where a game's questions come from.
struct BankSource {
    enum class Kind { BuiltIn, Library, File, Quiz };

    Kind kind = Kind::BuiltIn;
    QString location; ///< The built-in bank's id, the bank's key in the library, a path, or a quiz's id.
    QString title;
    ReadOptions options;

    static BankSource file(const QString &path, const ReadOptions &options = {});
    static BankSource inLibrary(const BankRecord &bank);
    static BankSource quiz(const QString &id, const QString &name) { return {Kind::Quiz, id, name}; }
    static QList<BankSource> builtIn();
    /// General knowledge: in the user's language where we have it, and otherwise in English.
    static BankSource general();
    /// The built-in banks, and then the user's own. It never waits for a lock on the library.
    static QList<BankSource> available(const DataFolder &folder);
    /// The source that key() described, if it is still there.
    static std::optional<BankSource> fromKey(const QString &key, const QList<BankSource> &available);

    /// Names this source in the settings.
    QString key() const;
    /// 0 for a bank that is not in the library.
    BankKey libraryKey() const { return kind == Kind::Library ? location.toLongLong() : 0; }
    /// A built-in bank in another language than the user's. general() never is, so that there is one left.
    bool isForeign() const;
    /// Safe on any thread.
    LoadedBank load(const DataFolder &folder, const Progress &progress) const;

    bool operator==(const BankSource &) const = default;

    Q_DECLARE_TR_FUNCTIONS(BankSource)
};

/// "data.txt, line 812: …"
QString describe(const QString &fileName, const Problem &problem);
QString describe(const QString &fileName, const ReadFailure &failure);

} // namespace hotseat
