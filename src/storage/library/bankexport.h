#pragma once

#include "storage/library/library.h"

#include <QStringList>

namespace hotseat {

/// A bank's bytes for a file, with what the user should be asked before they are written.
struct BankExport {
    QString path;
    QString format;
    QByteArray bytes;
    QStringList losses;
    /// The file that the bank came from is no longer as we last saw it.
    bool hasChangedOnDisk = false;

    /// For the file that the bank came from.
    static Result<BankExport> toSource(Library &library, BankKey bank, const Progress &progress = {});
    static Result<BankExport> toFile(Library &library, BankKey bank, const QString &path,
                                     const QString &format, const Progress &progress = {});
};

/// Whether we can write this file back without losing anything of it that we did not read.
bool canSaveBackTo(const SourceFile &source);

} // namespace hotseat
