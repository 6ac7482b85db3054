#include "storage/library/rows.h"

#include "core/questionjson.h"
#include "storage/library/database.h"
#include "storage/library/libraryerrors.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hotseat::rows {

namespace {

constexpr const char *inOrder = "WHERE bank = ? AND removed IS NULL ORDER BY position";
constexpr const char *byKey = "WHERE key = ?";

// The JSON as bytes, which spares turning the UTF-8 into a string and back.
std::string selectQuestions(const char *where)
{
    return std::string("SELECT key, position, CAST(json AS BLOB) FROM questions ").append(where);
}

/// Empty when the row is damaged.
std::optional<Question> questionIn(const QSqlQuery &query, const Database &database)
{
    const QJsonDocument json = QJsonDocument::fromJson(query.value(2).toByteArray());
    return json.isObject() ? std::optional(questionFromJson(json.object(), database.media())) : std::nullopt;
}

// Four small numbers share a column, because opening a large bank costs by the column.
std::string selectSummaries(const char *where)
{
    std::string sql =
        "SELECT key, position, fingerprint, category, "
        "(ifnull(number, 0) << 24) | (kind << 16) | (ifnull(level, 0) << 8) | flaws FROM questions ";
    return sql.append(where);
}

QuestionSummary summaryIn(const QSqlQuery &query)
{
    const qint64 packed = query.value(4).toLongLong();
    return {.key = query.value(0).toLongLong(),
            .position = query.value(1).toLongLong(),
            .fingerprint = static_cast<quint64>(query.value(2).toLongLong()),
            .category = query.value(3).toString(),
            .number = static_cast<int>(packed >> 24),
            .level = static_cast<quint8>(packed >> 8),
            .flaws = Flaws::fromInt(static_cast<quint8>(packed)),
            .kind = static_cast<QuestionKind>(packed >> 16 & 0xff)};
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

template <typename Read, typename T = std::invoke_result_t<Read, QSqlQuery &>>
Result<T> single(Database &database, QSqlQuery &query, Read read)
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

void storeMedia(Database &database, QuestionKey key, const QList<MediaFile> &before,
                const QList<MediaFile> &after)
{
    for (const MediaFile &file : before) {
        if (!after.contains(file))
            database.run("UPDATE media_uses SET dropped = unixepoch() WHERE question = ? AND hash = ?",
                         {key, QString::fromLatin1(file.hash())});
    }
    for (const MediaFile &file : after) {
        if (before.contains(file))
            continue;
        database.failWith(database.media()->put({file}));
        database.run("INSERT OR REPLACE INTO media_uses VALUES (?, ?, NULL)",
                     {key, QString::fromLatin1(file.hash())});
    }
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

Result<QList<QuestionSummary>> summaries(Database &database, BankKey bank, std::optional<int> most)
{
    return every(database, database.run(selectSummaries(inOrder) + " LIMIT ?", {bank, most.value_or(-1)}),
                 summaryIn);
}

Result<QuestionSummary> summary(Database &database, QuestionKey key)
{
    return single(database, database.run(selectSummaries(byKey), {key}), summaryIn);
}

Result<Question> question(Database &database, QuestionKey key)
{
    const Result<std::optional<Question>> found =
        single(database, database.run(selectQuestions(byKey), {key}),
               [&database](const QSqlQuery &query) { return questionIn(query, database); });
    if (!found)
        return found.error();
    return *found ? Result(**found) : database.damaged();
}

MaybeError forEachQuestion(Database &database, BankKey bank, const Progress &progress,
                           const std::function<void(QuestionRecord &&, qsizetype total)> &visit)
{
    const qsizetype total = std::max<qsizetype>(1, questionCount(database, bank));
    QSqlQuery &query = database.run(selectQuestions(inOrder), {bank});
    for (qsizetype done = 0; database.next(query); ++done) {
        std::optional<Question> question = questionIn(query, database);
        if (!question || progress.isCancelled()) {
            query.finish();
            return question ? cancellation() : database.damaged();
        }
        progress.report(double(done) / double(total));
        visit({query.value(0).toLongLong(), query.value(1).toLongLong(), std::move(*question)}, total);
    }
    return database.takeError();
}

void forEachWithId(Database &database, const QStringList &ids,
                   const std::function<void(Question, const BankRecord &)> &visit)
{
    QSqlQuery &query = database.run(
        "SELECT bank, language, CAST(json AS BLOB), coalesce(questions.removed, banks.removed) IS NOT NULL "
        "FROM questions JOIN banks ON banks.key = bank "
        "WHERE iif(json_valid(json), json_extract(json, '$.id'), NULL) IN (SELECT value FROM json_each(?)) "
        "ORDER BY questions.key DESC",
        {QString::fromUtf8(QJsonDocument(QJsonArray::fromStringList(ids)).toJson())});
    while (database.next(query)) {
        if (const std::optional<Question> question = questionIn(query, database))
            visit(*question, {.key = query.value(0).toLongLong(),
                              .language = query.value(1).toString(),
                              .isRemoved = query.value(3).toBool()});
    }
}

void forEachWithFormula(Database &database, BankKey bank,
                        const std::function<void(QuestionKey, const Question &)> &visit)
{
    QSqlQuery &query = database.run(
        selectQuestions(R"(WHERE bank = ? AND removed IS NULL AND instr(json, '\(') ORDER BY position)"),
        {bank});
    while (database.next(query)) {
        if (const std::optional<Question> question = questionIn(query, database))
            visit(query.value(0).toLongLong(), *question);
    }
}

QVariantList columnsOf(const Question &question)
{
    const auto nullable = [](std::optional<int> value) { return value ? QVariant(*value) : QVariant(); };
    return {nullable(question.number),
            nullable(question.level),
            static_cast<int>(question.kind),
            static_cast<int>(flawsOf(question).toInt()),
            static_cast<qint64>(question.fingerprint()),
            question.category,
            QJsonDocument(toJson(question, MediaForm::ByHash)).toJson(QJsonDocument::Compact)};
}

QuestionKey insertQuestion(Database &database, BankKey bank, const QuestionRecord &record,
                           QVariantList columns)
{
    const QuestionKey key = database
                                .run("INSERT INTO questions (number, level, kind, flaws, fingerprint, "
                                     "category, json, bank, position) "
                                     "VALUES (?, ?, ?, ?, ?, ?, CAST(? AS TEXT), ?, ?)",
                                     columns << bank << record.position)
                                .lastInsertId()
                                .toLongLong();
    storeMedia(database, key, {}, mediaFilesOf(record.question));
    return key;
}

void updateQuestion(Database &database, const Rewrite &rewrite)
{
    database.run("UPDATE questions SET (number, level, kind, flaws, fingerprint, category, json) "
                 "= (?, ?, ?, ?, ?, ?, CAST(? AS TEXT)) WHERE key = ?",
                 columnsOf(rewrite.after) << rewrite.key);
    storeMedia(database, rewrite.key, mediaFilesOf(rewrite.before), mediaFilesOf(rewrite.after));
}

Result<QByteArrayList> usedMedia(Database &database)
{
    // Before version 3 a library held its pictures itself.
    if (database.value("PRAGMA user_version").toInt() < 3)
        return database.result(QByteArrayList());
    return every<QByteArray>(database, database.run("SELECT hash FROM media_uses"),
                             [](const QSqlQuery &query) { return query.value(0).toByteArray(); });
}

} // namespace hotseat::rows
