#pragma once

#include "core/progress.h"
#include "core/result.h"
#include "storage/library/records.h"

namespace hotseat {
class Database;
}

/// How banks and questions map to the library's rows. A question is stored as its JSON, but for the
/// bytes of its picture; its other columns are an index.
namespace hotseat::rows {

enum class Pictures { With, Without };

/// By title, and without their source files' bytes.
Result<QList<BankRecord>> banks(Database &database);
Result<BankRecord> bank(Database &database, BankKey key);
void updateBank(Database &database, const BankRecord &bank);

qsizetype questionCount(Database &database, BankKey bank);
Result<QList<QuestionSummary>> summaries(Database &database, BankKey bank);
Result<QuestionSummary> summary(Database &database, QuestionKey key);
Result<Question> question(Database &database, QuestionKey key, Pictures pictures);
/// Visits a bank's questions in order, without gathering them.
MaybeError forEachQuestion(Database &database, BankKey bank, Pictures pictures, const Progress &progress,
                           const std::function<void(QuestionRecord &&, qsizetype total)> &visit);

QuestionKey insertQuestion(Database &database, BankKey bank, const QuestionRecord &record);
void updateQuestion(Database &database, const Rewrite &rewrite);

} // namespace hotseat::rows
