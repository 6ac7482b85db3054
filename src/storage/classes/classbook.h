#pragma once

#include "core/result.h"
#include "storage/classes/classlist.h"
#include "storage/datafolder.h"

#include <QCoreApplication>

namespace hotseat {

/// The class lists, in one file. Every change locks, rereads and replaces it, so running copies can share it.
class ClassBook
{
    Q_DECLARE_TR_FUNCTIONS(ClassBook)

public:
    explicit ClassBook(const DataFolder &folder);

    const QString &path() const { return m_path; }
    /// By name.
    Result<QList<ClassList>> lists() const;
    /// In place of the list of that name.
    [[nodiscard]] MaybeError put(const ClassList &list) const;

private:
    QString m_path;
};

} // namespace hotseat
