#pragma once

#include "storage/library/importplan.h"

#include <QDateTime>

namespace hotseat::test {

inline QDateTime minute(int count)
{
    return QDateTime::fromString(QStringLiteral("2030-01-01T00:00:00Z"), Qt::ISODate).addSecs(60 * count);
}

inline BankKey add(Library &library, const Bank &bank, const SourceFile &source = {})
{
    return library.apply(ImportPlan(bank, source).change())->bank;
}

/// Keeps others from a library for as long as it lives.
class LibraryLock
{
public:
    enum class Against { Writing, ReadingToo };

    LibraryLock(const QString &path, Against against)
        : m_database(path)
    {
        m_database.run(against == Against::Writing ? "BEGIN IMMEDIATE" : "BEGIN EXCLUSIVE");
        if (m_database.hasFailed())
            qFatal("Cannot lock %s", qPrintable(path));
    }

private:
    Database m_database;
};

} // namespace hotseat::test
