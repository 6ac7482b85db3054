#include "storage/library/bankexport.h"

#include "formats/bankfile.h"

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
    const Result<QByteArray> onDisk = readFileBytes(source.path);
    if (!onDisk && QFileInfo::exists(source.path))
        return Error{QDir::toNativeSeparators(source.path) + u'\n' + onDisk.error().message};
    Result<BankExport> ready = toFile(library, bank, source.path, source.format, progress);
    if (ready)
        ready->hasChangedOnDisk = onDisk && SourceFile::hashOf(*onDisk) != source.hash;
    return ready;
}

Result<BankExport> BankExport::toFile(Library &library, BankKey bank, const QString &path,
                                      const QString &format, const Progress &progress)
{
    const Result<BankRecord> record = library.bank(bank);
    const Result<Bank> loaded = record ? library.load(bank, progress) : record.error();
    if (!loaded)
        return loaded.error();
    const SourceFile &source = record->source;
    const Result<QByteArray> bytes =
        writeBank(*loaded, format, {source.format, source.encoding, source.bytes});
    if (!bytes)
        return bytes.error();
    return BankExport{path, format, *bytes, lossesOnWriting(*loaded, format)};
}

} // namespace hotseat
