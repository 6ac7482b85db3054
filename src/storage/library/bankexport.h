#pragma once

#include "formats/bankfile.h"
#include "storage/library/library.h"

#include <QStringList>

namespace hotseat {

/// A bank on its way to a file, with what the user should be asked before it is written.
struct BankExport {
    QString path;
    QString format;
    Bank bank;
    OriginalFile original;
    QStringList losses;
    /// The file that the bank came from is no longer as we last saw it.
    bool hasChangedOnDisk = false;

    /// For the file that the bank came from.
    static Result<BankExport> toSource(Library &library, BankKey bank, const Progress &progress = {});
    static Result<BankExport> toFile(Library &library, BankKey bank, const QString &path,
                                     const QString &format, const Progress &progress = {});

    /// Replaces the file, or leaves it as it was. Gives it as it now is.
    Result<SourceFile> write(const Progress &progress = {}) const;
};

/// Whether we can write this file back without losing anything of it that we did not read.
bool canSaveBackTo(const SourceFile &source);

} // namespace hotseat
