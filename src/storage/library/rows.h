#pragma once

#include "core/progress.h"
#include "core/result.h"
#include "storage/library/records.h"

namespace hotseat {
class Database;
}

/// How banks and questions map to the library's rows. A question is stored as its JSON, which names its
/// media by hash; its other columns are an index.
namespace hotseat::rows {

/// By title, and without their source files' bytes.
Result<QList<BankRecord>> banks(Database &database);
Result<BankRecord> bank(Database &database, BankKey key);
void updateBank(Database &database, const BankRecord &bank);

qsizetype questionCount(Database &database, BankKey bank);
Result<QList<QuestionSummary>> summaries(Database &database, BankKey bank, std::optional<int> most);
Result<QuestionSummary> summary(Database &database, QuestionKey key);
Result<Question> question(Database &database, QuestionKey key);
/// Visits a bank's questions in order, without gathering them.
MaybeError forEachQuestion(Database &database, BankKey bank, const Progress &progress,
                           const std::function<void(QuestionRecord &&, qsizetype total)> &visit);
/// Visits the questions of all banks that have one of these ids. The bank has only its key and language, and
/// counts as removed where the question is.
void forEachWithId(Database &database, const QStringList &ids,
                   const std::function<void(Question, const BankRecord &)> &visit);
/// Visits those of a bank's questions that may have a formula, without reading the others.
void forEachWithFormula(Database &database, BankKey bank,
                        const std::function<void(QuestionKey, const Question &)> &visit);

/// For number, level, kind, flaws, fingerprint, category and json. It may run on any thread.
QVariantList columnsOf(const Question &question);

/// These two also store any new media, for which the caller has a hold.
QuestionKey insertQuestion(Database &database, BankKey bank, const QuestionRecord &record,
                           QVariantList columns);
void updateQuestion(Database &database, const Rewrite &rewrite);

/// The hashes of all that questions use, and of what undo can still bring back.
Result<QByteArrayList> usedMedia(Database &database);

} // namespace hotseat::rows
