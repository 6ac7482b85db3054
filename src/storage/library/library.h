#pragma once

#include "core/bank.h"
#include "core/progress.h"
#include "core/result.h"
#include "storage/library/database.h"
#include "storage/library/libraryerrors.h"
#include "storage/library/records.h"

#include <memory>

namespace hotseat {

class DataFolder;

enum class TextOrder { Prompt, Answer };

/// All of a user's banks, in one SQLite file. Each thread opens its own.
class Library
{
public:
    static QString pathIn(const DataFolder &folder);
    /// Makes or migrates the file as needed. One that may not wait leaves a migration to another thread,
    /// by saying that the library is in use.
    static Result<Library> open(const QString &path, WhenLocked whenLocked = WhenLocked::Wait);

    /// Opens the library and gives what `work(library)` gives, which is a Result.
    template <typename Work>
    static std::invoke_result_t<Work, Library &> with(const QString &path, Work work)
    {
        Result<Library> library = open(path);
        if (!library)
            return library.error();
        return work(*library);
    }

    QString path() const;
    Result<LibraryStamp> stamp();
    /// By title, and without their source files' bytes.
    Result<QList<BankRecord>> banks();
    Result<BankRecord> bank(BankKey key);
    /// The bank that came from this path, or else from a file with this content.
    Result<std::optional<BankRecord>> bankFrom(const SourceFile &file);

    /// In the bank's order: all, or only the first so many.
    Result<QList<QuestionSummary>> summaries(BankKey bank, std::optional<int> most = {});
    Result<QuestionSummary> summary(QuestionKey key);
    Result<Question> question(QuestionKey key);
    Result<QList<QuestionRecord>> records(BankKey bank, const Progress &progress = {});
    Result<Bank> load(BankKey key, const Progress &progress = {});

    Result<QList<QuestionKey>> sorted(BankKey bank, TextOrder order, const Progress &progress = {});

    /// Commits all of the change or, on an error, a clash or cancellation, none of it. Gives its opposite.
    Result<Change> apply(const Change &change, const Progress &progress = {});

    Database &database() { return *m_database; }

private:
    explicit Library(std::shared_ptr<Database> database);

    std::shared_ptr<Database> m_database;
};

} // namespace hotseat
