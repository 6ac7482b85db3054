#include "storage/library/schema.h"

#include "core/overloaded.h"
#include "core/questionjson.h"
#include "storage/library/database.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QThread>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// "HSEA", which marks an SQLite file as ours.
constexpr int applicationId = 0x48534541;
constexpr qint64 smallestPage = 512;

/// SQLite misses a cut in the last page, and takes a file of one byte for an empty one.
bool endsInsideAPage(const QString &path, qint64 pageSize)
{
    // A journal takes an unfinished write back.
    return QFileInfo(path).size() % pageSize != 0 && !QFile::exists(path + "-journal"_L1);
}

MaybeError checkWithoutWriting(const Database &database, qsizetype newest)
{
    Database reader(database.path(), database.kind(), database.whenLocked(), Database::Access::Read);
    const Result<int> version = checkedVersion(reader, newest);
    return version ? reader.checkForDamage() : version.error();
}

/// The log needs memory that is shared by all who use the file, which a network share does not give.
MaybeError leaveWriteAheadLog(Database &database)
{
    const QDeadlineTimer patience(Database::longestWait);
    const Error inUse = Database::inUse(database.kind());
    do {
        database.value("PRAGMA journal_mode = DELETE");
        if (const MaybeError error = database.takeError(); !error || error->message != inUse.message)
            return error;
        // This takes the only connection to the file, so two that try at once must give way.
        database.reconnect();
        QThread::msleep(QRandomGenerator::global()->bounded(10, 100));
    } while (!patience.hasExpired());
    return inUse;
}

MaybeError upgrade(Database &database, const QList<Migration> &migrations)
{
    database.begin();
    // Another running copy may have got here first.
    const int version = database.value("PRAGMA user_version").toInt();
    if (database.hasFailed() || version >= migrations.size()) {
        const MaybeError error = database.commit();
        return version > migrations.size() ? database.tooNew() : error;
    }
    const QString copy = copyBeforeMigration(database.path(), version);
    if (version > 0 && !QFile::exists(copy) && !Database(database.path(), database.kind()).copyTo(copy)) {
        database.rollBack();
        return Error{Database::tr("%1 could not be written, so the file beside it was left as it is. Check "
                                  "that the disk has room.")
                         .arg(QDir::toNativeSeparators(copy))};
    }
    for (const Migration &migration : migrations.mid(version)) {
        for (const auto &step : migration)
            std::visit(Overloaded{[&database](const char *statement) { database.run(statement); },
                                  [&database](void (*work)(Database &)) { work(database); }},
                       step);
    }
    database.run("PRAGMA application_id = " + std::to_string(applicationId));
    database.run("PRAGMA user_version = " + std::to_string(migrations.size()));
    if (const MaybeError error = database.commit())
        return error;
    // Gives back the room of what has moved out. If that fails, the library is only larger than it need be.
    if (version > 0)
        database.run("VACUUM");
    std::ignore = database.takeError();
    return std::nullopt;
}

// This needs no hold on the store, because no sweep gets past a library that is still to be migrated.
void movePicturesToStore(Database &database)
{
    QSqlQuery &pictures =
        database.run("SELECT question, data FROM pictures WHERE length(data) > 0 AND question "
                     "IN (SELECT key FROM questions WHERE json_valid(json))");
    while (database.next(pictures)) {
        const QVariant key = pictures.value(0);
        const MediaFile file(pictures.value(1).toByteArray());
        const QString hash = QString::fromLatin1(file.hash());
        const QVariant json = database.value("SELECT CAST(json AS BLOB) FROM questions WHERE key = ?", {key});
        Question question = questionFromJson(QJsonDocument::fromJson(json.toByteArray()).object());
        question.picture.file = file;
        database.failWith(database.media()->put({file}));
        database.run("UPDATE questions SET fingerprint = ?, "
                     "json = json_patch(json, json_object('picture', json_object('hash', ?))) WHERE key = ?",
                     {static_cast<qint64>(question.fingerprint()), hash, key});
        database.run("INSERT INTO media_uses VALUES (?, ?, NULL)", {key, hash});
    }
}

} // namespace

QList<Migration> libraryMigrations()
{
    // A removed bank or question keeps its row, with the time of removal, so that undo is quick.
    const Migration first{
        R"(CREATE TABLE banks (
            key INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT, language TEXT, removed INTEGER,
            source_path TEXT, source_format TEXT, source_encoding TEXT, source_hash BLOB, source_bytes BLOB))",
        R"(CREATE TABLE questions (
            key INTEGER PRIMARY KEY AUTOINCREMENT, bank INTEGER NOT NULL, position INTEGER NOT NULL,
            removed INTEGER, number INTEGER, level INTEGER, flaws INTEGER, fingerprint INTEGER, category TEXT,
            id TEXT, prompt TEXT, options TEXT, answer INTEGER, explanation TEXT, alt_text TEXT))",
        // It holds all of a summary, so that opening a bank reads no text.
        R"(CREATE INDEX questions_in_order
            ON questions (bank, position, removed, number, level, flaws, fingerprint, category))",
        "CREATE TABLE pictures (question INTEGER PRIMARY KEY, data BLOB NOT NULL)",
        "CREATE TABLE revision (count INTEGER NOT NULL)",
        "INSERT INTO revision VALUES (0)",
    };
    // A question becomes the JSON of core/questionjson.h, and the other columns only index it.
    const Migration second{
        R"(CREATE TABLE new_questions (
            key INTEGER PRIMARY KEY AUTOINCREMENT, bank INTEGER NOT NULL, position INTEGER NOT NULL,
            removed INTEGER, number INTEGER, level INTEGER, flaws INTEGER, fingerprint INTEGER, category TEXT,
            json TEXT NOT NULL))",
        // Each option ended in U+001F. Backslashes are respelt first, so that none passes for its escape.
        R"(WITH split AS (
            SELECT *, json_remove('[' || replace(replace(json_quote(ifnull(options, '')), '\\', '\u005c'),
                '\u001f', '","') || ']', '$[#-1]') AS list FROM questions)
            INSERT INTO new_questions SELECT key, bank, position, removed, number, level,
                flaws | iif(json_array_length(list) > 6, 16, 0), fingerprint, category,
                json_patch('{}', json_object('id', nullif(id, ''), 'number', number, 'prompt', prompt,
                    'options', json(list), 'answer', iif(answer IS NULL, NULL, char(65 + answer)),
                    'level', level, 'category', nullif(category, ''), 'explanation', nullif(explanation, ''),
                    'picture', json(iif(alt_text <> '', json_object('alt', alt_text), NULL))))
            FROM split)",
        "DROP TABLE questions",
        "ALTER TABLE new_questions RENAME TO questions",
        R"(CREATE INDEX questions_in_order
            ON questions (bank, position, removed, number, level, flaws, fingerprint, category))",
        "ALTER TABLE revision ADD COLUMN epoch INTEGER",
        "UPDATE revision SET epoch = random()",
    };
    // A use that an edit has dropped keeps its row, with the time, so that undo still finds the file.
    const Migration third{
        R"(CREATE TABLE media_uses (
            question INTEGER NOT NULL, hash TEXT NOT NULL, dropped INTEGER, PRIMARY KEY (question, hash))
            WITHOUT ROWID)",
        "ALTER TABLE questions ADD COLUMN kind INTEGER NOT NULL DEFAULT 1",
        "DROP INDEX questions_in_order",
        movePicturesToStore,
        "DROP TABLE pictures",
        R"(CREATE INDEX questions_in_order
            ON questions (bank, position, removed, number, level, kind, flaws, fingerprint, category))",
    };
    return {first, second, third};
}

QString copyBeforeMigration(const QString &path, int version)
{
    return u"%1.version-%2"_s.arg(path, QString::number(version));
}

bool hasWriteAheadLog(const QString &path)
{
    return QFileInfo(path + "-wal"_L1).size() > 0;
}

Result<int> checkedVersion(Database &database, qsizetype newest)
{
    const QString &path = database.path();
    // SQLite would delete the log of an empty file.
    if (endsInsideAPage(path, smallestPage) || (hasWriteAheadLog(path) && QFileInfo(path).size() == 0))
        return database.damaged();
    // One statement, so that all of it is from before or after another copy's migration.
    QSqlQuery &query =
        database.run("SELECT user_version, application_id, page_size, EXISTS (SELECT 1 FROM sqlite_master) "
                     "FROM pragma_user_version, pragma_application_id, pragma_page_size");
    if (!database.next(query))
        return database.takeError().value_or(database.damaged());
    const int version = query.value(0).toInt();
    const bool isOurs = query.value(1).toInt() == applicationId || !query.value(3).toBool();
    const bool isCutShort = endsInsideAPage(path, query.value(2).toInt());
    query.finish();
    if (isOurs && version > newest)
        return database.tooNew();
    if (version < 0 || !isOurs || isCutShort)
        return database.damaged();
    return version;
}

MaybeError migrate(Database &database, const QList<Migration> &migrations)
{
    const bool mayTakeLong = database.whenLocked() == WhenLocked::Wait;
    if (hasWriteAheadLog(database.path())) {
        if (!mayTakeLong)
            return Database::inUse(database.kind());
        if (const MaybeError error = checkWithoutWriting(database, migrations.size()))
            return error;
    }
    const Result<int> version = checkedVersion(database, migrations.size());
    if (!version)
        return version.error();
    const bool usesLog = database.value("PRAGMA journal_mode").toString() == "wal"_L1;
    if (database.hasFailed() || (*version == migrations.size() && !usesLog))
        return database.takeError();
    if (!mayTakeLong && (*version > 0 || usesLog))
        return Database::inUse(database.kind());

    if (const MaybeError error = database.checkForDamage())
        return error;
    if (const MaybeError error = usesLog ? leaveWriteAheadLog(database) : std::nullopt)
        return error;
    return upgrade(database, migrations);
}

} // namespace hotseat
