#include "storage/library/bankexport.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace hotseat {

bool canSaveBackTo(const SourceFile &source)
{
    return !source.path.isEmpty() && (source.isDataTxt() || source.format == "json"_L1);
}

Result<BankExport> BankExport::toSource(Library &library, BankKey bank, const Progress &progress)
{
    const Result<BankRecord> record = library.bank(bank);
    if (!record)
        return record.error();
    const SourceFile &source = record->source;
    const Result<SourceFile> onDisk = SourceFile::of(source.path, source.format, source.encoding);
    if (!onDisk && QFileInfo::exists(source.path))
        return onDisk.error();
    Result<BankExport> ready = toFile(library, bank, source.path, source.format, progress);
    if (ready)
        ready->hasChangedOnDisk = onDisk && onDisk->hash != source.hash;
    return ready;
}

Result<BankExport> BankExport::toFile(Library &library, BankKey bank, const QString &path,
                                      const QString &format, const Progress &progress)
{
    const Result<BankRecord> record = library.bank(bank);
    Result<Bank> loaded = record ? library.load(bank, progress) : record.error();
    if (!loaded)
        return loaded.error();
    const SourceFile &source = record->source;
    QStringList losses = dropLostMedia(*loaded, *library.database().media());
    losses += lossesOnWriting(*loaded, format);
    return BankExport{path, format, *loaded, {source.format, source.encoding, source.bytes}, losses};
}

Result<SourceFile> BankExport::write(const Progress &progress) const
{
    double pieces = 0;
    const MaybeError error = streamAtomically(path, [&](const ByteSink &sink) {
        return streamBank(bank, format, original, [&](const QByteArray &piece) {
            progress.report(++pieces / double(bank.questions.size() + 1));
            return progress.isCancelled() ? cancellation() : sink(piece);
        });
    });
    if (error)
        return *error;
    return SourceFile::of(path, format,
                          isRewrittenInPlace(original.formatId) ? original.encoding : QString());
}

} // namespace hotseat
