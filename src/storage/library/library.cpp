#include "storage/library/library.h"

#include "storage/classes/nameorder.h"
#include "storage/datafolder.h"
#include "storage/library/changewriter.h"
#include "storage/library/libraryfile.h"
#include "storage/library/rows.h"

using namespace Qt::StringLiterals;

namespace hotseat {

QString Library::pathIn(const DataFolder &folder)
{
    return folder.file(u"library.sqlite"_s);
}

Result<Library> Library::open(const QString &path, WhenLocked whenLocked)
{
    const Result<std::shared_ptr<Database>> database = openLibraryFile(path, whenLocked);
    if (!database)
        return database.error();
    return Library(*database);
}

Library::Library(std::shared_ptr<Database> database)
    : m_database(std::move(database))
{
}

QString Library::path() const
{
    return m_database->path();
}

Result<LibraryStamp> Library::stamp()
{
    return m_database->result(LibraryStamp{m_database->value("SELECT count FROM revision").toLongLong(),
                                           m_database->value("SELECT epoch FROM revision").toLongLong()});
}

Result<QList<BankRecord>> Library::banks()
{
    return rows::banks(*m_database);
}

Result<BankRecord> Library::bank(BankKey key)
{
    return rows::bank(*m_database, key);
}

Result<std::optional<BankRecord>> Library::bankFrom(const SourceFile &file)
{
    const Result<QList<BankRecord>> all = banks();
    if (!all)
        return all.error();
    std::optional<BankRecord> best;
    int bestScore = 0;
    for (const BankRecord &bank : *all) {
        const int score = (!file.path.isEmpty() && bank.source.path == file.path ? 2 : 0)
                          + (!file.hash.isEmpty() && bank.source.hash == file.hash ? 1 : 0);
        if (score > bestScore)
            std::tie(best, bestScore) = std::pair(bank, score);
    }
    return best;
}

Result<QList<QuestionSummary>> Library::summaries(BankKey bank, std::optional<int> most)
{
    return rows::summaries(*m_database, bank, most);
}

Result<QuestionSummary> Library::summary(QuestionKey key)
{
    return rows::summary(*m_database, key);
}

Result<Question> Library::question(QuestionKey key)
{
    return rows::question(*m_database, key);
}

Result<QList<QuestionRecord>> Library::records(BankKey bank, const Progress &progress)
{
    QList<QuestionRecord> records;
    const auto add = [&records](QuestionRecord &&record, qsizetype total) {
        records.reserve(total);
        records.append(std::move(record));
    };
    if (const MaybeError error = rows::forEachQuestion(*m_database, bank, progress, add))
        return *error;
    return records;
}

Result<Bank> Library::load(BankKey key, const Progress &progress)
{
    const Result<BankRecord> record = bank(key);
    if (!record)
        return record.error();
    Bank loaded{record->title, record->language};
    const auto add = [&loaded](QuestionRecord &&row, qsizetype total) {
        loaded.questions.reserve(total);
        loaded.questions.append(std::move(row.question));
    };
    if (const MaybeError error = rows::forEachQuestion(*m_database, key, progress, add))
        return *error;
    return loaded;
}

Result<QList<QuestionKey>> Library::sorted(BankKey bank, TextOrder order, const Progress &progress)
{
    using Entry = std::pair<QString, QuestionKey>;
    std::vector<Entry> entries;
    const auto add = [&](QuestionRecord &&record, qsizetype) {
        const QString text = order == TextOrder::Prompt ? record.question.prompt.plain()
                                                        : record.question.answerText().plain();
        entries.emplace_back(text.left(80), record.key);
    };
    if (const MaybeError error = rows::forEachQuestion(*m_database, bank, progress, add))
        return *error;
    // Not by sort keys: Qt takes the bytes of Windows' keys for UTF-16, and so misorders them.
    const QCollator collator = nameOrder();
    std::ranges::stable_sort(entries, std::cref(collator), &Entry::first);
    QList<QuestionKey> keys;
    for (const auto &entry : entries)
        keys.append(entry.second);
    return keys;
}

Result<Change> Library::apply(const Change &change, const Progress &progress)
{
    return ChangeWriter(*m_database, change, progress).write();
}

} // namespace hotseat
