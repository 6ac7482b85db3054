#include "storage/library/rows.h"

#include "core/questionjson.h"
#include "storage/library/database.h"
#include "storage/library/libraryerrors.h"

#include <QJsonDocument>

namespace hotseat::rows {

namespace {

constexpr const char *inOrder = "WHERE bank = ? AND removed IS NULL ORDER BY position";
constexpr const char *byKey = "WHERE key = ?";

// The JSON as bytes, which spares turning the UTF-8 into a string and back.
std::string selectQuestions(Pictures pictures, const char *where)
{
    std::string sql = pictures == Pictures::With
                          ? "SELECT key, position, CAST(json AS BLOB), data FROM questions LEFT JOIN "
                            "pictures ON question = key "
                          : "SELECT key, position, CAST(json AS BLOB), NULL FROM questions ";
    return sql.append(where);
}

/// Empty when the row is damaged.
std::optional<Question> questionIn(const QSqlQuery &query)
{
    const QJsonDocument json = QJsonDocument::fromJson(query.value(2).toByteArray());
    if (!json.isObject())
        return std::nullopt;
    Question question = questionFromJson(json.object());
    question.picture.file = MediaFile(query.value(3).toByteArray());
    return question;
}

// Three small numbers share a column, because opening a large bank costs by the column.
std::string selectSummaries()
{
    return "SELECT key, position, fingerprint, category, "
           "(ifnull(number, 0) << 16) | (ifnull(level, 0) << 8) | flaws FROM questions ";
}

QuestionSummary summaryIn(const QSqlQuery &query)
{
    const qint64 packed = query.value(4).toLongLong();
    return {.key = query.value(0).toLongLong(),
            .position = query.value(1).toLongLong(),
            .fingerprint = static_cast<quint64>(query.value(2).toLongLong()),
            .category = query.value(3).toString(),
            .number = static_cast<int>(packed >> 16),
            .level = static_cast<quint8>(packed >> 8),
            .flaws = Flaws::fromInt(static_cast<quint8>(packed))};
}

BankRecord bankIn(const QSqlQuery &query)
{
    const auto text = [&query](int column) { return query.value(column).toString(); };
    return {query.value(0).toLongLong(),
            text(1),
            text(2),
            !query.isNull(3),
            {text(4), text(5), text(6), query.value(7).toByteArray(), query.value(8).toByteArray()}};
}

template <typename T>
Result<T> single(Database &database, QSqlQuery &query, T (*read)(const QSqlQuery &))
{
    if (!database.next(query))
        return database.takeError().value_or(noLongerInLibrary());
    T value = read(query);
    query.finish();
    return value;
}

template <typename T>
Result<QList<T>> every(Database &database, QSqlQuery &query, T (*read)(const QSqlQuery &))
{
    QList<T> values;
    while (database.next(query))
        values.append(read(query));
    return database.result(values);
}

/// For number, level, flaws, fingerprint, category and json.
QVariantList columnsOf(Question question)
{
    const auto nullable = [](std::optional<int> value) { return value ? QVariant(*value) : QVariant(); };
    QVariantList values{nullable(question.number), nullable(question.level),
                        static_cast<int>(flawsOf(question).toInt()),
                        static_cast<qint64>(question.fingerprint()), question.category};
    question.picture.file = {};
    values.append(QJsonDocument(toJson(question)).toJson(QJsonDocument::Compact));
    return values;
}

void storePicture(Database &database, QuestionKey key, const Picture &picture)
{
    if (picture.isEmpty())
        database.run("DELETE FROM pictures WHERE question = ?", {key});
    else
        database.run("INSERT OR REPLACE INTO pictures VALUES (?, ?)", {key, picture.file.load()});
}

} // namespace

Result<QList<BankRecord>> banks(Database &database)
{
    return every(database,
                 database.run("SELECT key, title, language, removed, source_path, source_format, "
                              "source_encoding, source_hash, NULL "
                              "FROM banks WHERE removed IS NULL ORDER BY title COLLATE NOCASE, key"),
                 bankIn);
}

Result<BankRecord> bank(Database &database, BankKey key)
{
    return single(database,
                  database.run("SELECT key, title, language, removed, source_path, source_format, "
                               "source_encoding, source_hash, source_bytes FROM banks WHERE key = ?",
                               {key}),
                  bankIn);
}

void updateBank(Database &database, const BankRecord &bank)
{
    const SourceFile &source = bank.source;
    database.run(
        "UPDATE banks SET (title, language, removed, source_path, source_format, source_encoding, "
        "source_hash, source_bytes) = (?, ?, iif(?, unixepoch(), NULL), ?, ?, ?, ?, ?) WHERE key = ?",
        {bank.title, bank.language, bank.isRemoved, source.path, source.format, source.encoding, source.hash,
         source.bytes, bank.key});
}

qsizetype questionCount(Database &database, BankKey bank)
{
    return database.value("SELECT count(*) FROM questions WHERE bank = ? AND removed IS NULL", {bank})
        .toLongLong();
}

Result<QList<QuestionSummary>> summaries(Database &database, BankKey bank)
{
    return every(database, database.run(selectSummaries() + inOrder, {bank}), summaryIn);
}

Result<QuestionSummary> summary(Database &database, QuestionKey key)
{
    return single(database, database.run(selectSummaries() + byKey, {key}), summaryIn);
}

Result<Question> question(Database &database, QuestionKey key, Pictures pictures)
{
    const Result<std::optional<Question>> found =
        single(database, database.run(selectQuestions(pictures, byKey), {key}), questionIn);
    if (!found)
        return found.error();
    return *found ? Result(**found) : database.damaged();
}

MaybeError forEachQuestion(Database &database, BankKey bank, Pictures pictures, const Progress &progress,
                           const std::function<void(QuestionRecord &&, qsizetype total)> &visit)
{
    const qsizetype total = std::max<qsizetype>(1, questionCount(database, bank));
    QSqlQuery &query = database.run(selectQuestions(pictures, inOrder), {bank});
    for (qsizetype done = 0; database.next(query); ++done) {
        std::optional<Question> question = questionIn(query);
        if (!question || progress.isCancelled()) {
            query.finish();
            return question ? cancellation() : database.damaged();
        }
        progress.report(double(done) / double(total));
        visit({query.value(0).toLongLong(), query.value(1).toLongLong(), std::move(*question)}, total);
    }
    return database.takeError();
}

QuestionKey insertQuestion(Database &database, BankKey bank, const QuestionRecord &record)
{
    const QuestionKey key =
        database
            .run("INSERT INTO questions (number, level, flaws, fingerprint, category, json, bank, position) "
                 "VALUES (?, ?, ?, ?, ?, CAST(? AS TEXT), ?, ?)",
                 columnsOf(record.question) << bank << record.position)
            .lastInsertId()
            .toLongLong();
    if (!record.question.picture.isEmpty())
        storePicture(database, key, record.question.picture);
    return key;
}

void updateQuestion(Database &database, const Rewrite &rewrite)
{
    database.run("UPDATE questions SET (number, level, flaws, fingerprint, category, json) "
                 "= (?, ?, ?, ?, ?, CAST(? AS TEXT)) WHERE key = ?",
                 columnsOf(rewrite.after) << rewrite.key);
    if (rewrite.before.picture.file.load() != rewrite.after.picture.file.load())
        storePicture(database, rewrite.key, rewrite.after.picture);
}

} // namespace hotseat::rows
