#pragma once

#include "core/result.h"

#include <QList>

namespace hotseat {

class Database;

/// The statements, and work that SQL cannot do, that take a library from one version to the next.
using Migration = QList<std::variant<const char *, void (*)(Database &)>>;

/// The first makes version 1 from nothing. A released migration is never changed: add one.
QList<Migration> libraryMigrations();

/// Where migrate() keeps the file as it was at that version.
QString copyBeforeMigration(const QString &path, int version);

/// The version of a file that is ours, whole, and no newer than `newest`; 0 when it is still empty.
Result<int> checkedVersion(Database &database, qsizetype newest);

/// Whether an earlier release has left changes beside this file, in a write-ahead log. Closing any
/// connection that may write moves them into it.
bool hasWriteAheadLog(const QString &path);

/// Brings a library to the newest version in one transaction, after keeping a copy of the old one.
/// Writes nothing to a file that is damaged, is not ours, or comes from a newer release.
/// A connection that may not wait gets Database::inUse() instead of anything slow.
[[nodiscard]] MaybeError migrate(Database &database, const QList<Migration> &migrations);

} // namespace hotseat
