#pragma once

#include "core/backgroundjob.h"
#include "storage/banksource.h"
#include "storage/library/searchindex.h"

#include <QPromise>
#include <QSet>
#include <QTimer>

class QTemporaryDir;

namespace hotseat {

/// Where an open bank's questions are. It can be handed to another thread.
struct BankLocation {
    QString libraryPath;
    BankKey bank = 0;
    /// A built-in bank is copied to a scratch library, so that it is listed and searched like any other.
    std::shared_ptr<QTemporaryDir> scratch;
};

/// The bank that is open in the editor. It keeps a summary of each question, and reads a question when asked.
/// No read waits for a lock: it fails, and readable() tells when to try again.
class BankDocument : public QObject
{
    Q_OBJECT

public:
    explicit BankDocument(QString libraryPath);

    /// Loads a built-in bank or one of the library in the background. Of a large one, the top comes first.
    void open(const BankSource &source);
    void close() { reset({}); }
    /// Reads the open bank again, which stays listed meanwhile.
    void reload();
    /// Catches up with a change to the library, given its opposite.
    void follow(const Change &opposite);

    const std::optional<BankSource> &source() const { return m_source; }
    bool isLoaded() const { return m_location.bank != 0 && !m_loading.isRunning(); }
    bool isReloading() const { return m_location.bank != 0 && m_loading.isRunning(); }
    /// The summaries are only the first, so they do not tell what the bank holds.
    bool hasOnlyTop() const { return m_hasOnlyTop; }
    bool isEditable() const { return isLoaded() && !m_location.scratch; }
    const BankLocation &location() const { return m_location; }
    const BankRecord &record() const { return m_record; }

    /// In the bank's order.
    const QList<QuestionSummary> &summaries() const { return m_summaries; }
    /// -1 when the bank has no such question.
    qsizetype indexOf(QuestionKey key) const;
    QStringList categories() const;
    /// Comes a moment after the summaries, with searchable().
    const std::optional<SearchIndex> &searchIndex() const { return m_index; }
    Result<Question> question(QuestionKey key);
    Result<QList<Question>> questions(const QList<QuestionKey> &keys);
    /// Takes in, for some questions, whether they have a broken formula.
    void noteFormulas(const QHash<QuestionKey, bool> &areBroken);

Q_SIGNALS:
    void aboutToRearrange();
    /// Questions came, went or moved, or another bank was loaded.
    void rearranged();
    /// Questions or the bank's own record changed, but all stay where they were.
    void edited(const QList<hotseat::QuestionKey> &keys);
    void flawsChanged(const QList<hotseat::QuestionKey> &keys);
    void searchable();
    void loading();
    /// A read found the library locked.
    void locked();
    void readable();
    void failed(const QString &message);

private:
    struct Loaded {
        BankLocation location;
        BankRecord record;
        QList<QuestionSummary> summaries;
    };

    /// `top` gets the first summaries of a bank that has many more.
    static Result<Loaded> read(const Result<BankLocation> &location, QPromise<Loaded> &top);
    void reset(const std::optional<BankSource> &source);
    void showTop();
    void take(Loaded &&loaded);
    void loadIndex();
    /// Gives what `work(library)` gives, which is a Result.
    template <typename Work>
    std::invoke_result_t<Work, Library &> readAtOnce(Work work);
    void seeIfReadable();
    void markBrokenFormulas();
    /// Adds to `touched` the questions that became duplicates, or stopped being so.
    bool update(QList<QuestionKey> &touched, const QSet<QuestionKey> &removed);

    QString m_libraryPath;
    std::optional<BankSource> m_source;
    BankLocation m_location;
    std::optional<Library> m_library;
    BankRecord m_record;
    QList<QuestionSummary> m_summaries;
    bool m_hasOnlyTop = false;
    QSet<QuestionKey> m_withBrokenFormula;
    std::optional<SearchIndex> m_index;
    QTimer m_nextRead;
    QFutureWatcher<Loaded> m_top;
    BackgroundJob m_loading;
    BackgroundJob m_indexing;
};

/// Every question that a change touches, each once.
QList<QuestionKey> touchedBy(const Change &change);
/// The questions that a change brought in, given its opposite.
QList<QuestionKey> addedBy(const Change &opposite);

} // namespace hotseat
