#include "cli/command.h"

#include "cli/bankoutput.h"
#include "cli/console.h"
#include "storage/library/banklisting.h"
#include "storage/library/library.h"

using namespace Qt::StringLiterals;

namespace hotseat::cli {

namespace {

struct Export {
    Q_DECLARE_TR_FUNCTIONS(Export)
};

void declareExport(QCommandLineParser &parser)
{
    parser.addPositionalArgument(u"TITLE"_s,
                                 Export::tr("A bank's title, as \"hotseat-cli banks\" gives it."));
    BankOutput::declare(parser);
}

Result<BankKey> bankTitled(const QString &title, const QString &libraryPath)
{
    Result<QList<ListedBank>> banks = listBanks(libraryPath);
    if (!banks)
        return banks.error();
    banks->removeIf([&title](const ListedBank &bank) { return bank.title != title; });
    if (banks->size() == 1)
        return banks->first().key;
    const QString message =
        banks->isEmpty()
            ? Export::tr("%1 has no bank titled \"%2\". \"hotseat-cli banks\" lists the titles.")
            : Export::tr(
                "%1 has several banks titled \"%2\". Give each its own title under Manage Questions.");
    return Error{message.arg(QDir::toNativeSeparators(libraryPath), title)};
}

Result<ExitStatus> runExport(const QCommandLineParser &parser, const DataFolder &folder)
{
    const Result<BankOutput> output = BankOutput::of(parser);
    if (!output)
        return output.error();
    const QString path = Library::pathIn(folder);
    const Result<BankKey> key = bankTitled(parser.positionalArguments().constFirst(), path);
    Result<Library> library = key ? Library::open(path) : key.error();
    const Result<BankRecord> record = library ? library->bank(*key) : library.error();
    Result<Bank> bank = record ? library->load(*key) : record.error();
    if (!bank)
        return bank.error();
    const SourceFile &source = record->source;
    const QStringList lost = dropLostMedia(*bank, *library->database().media());
    for (const QString &loss : lost)
        printProblem(output->path, 0, loss);
    if (const MaybeError error = output->write(*bank, {source.format, source.encoding, source.bytes}))
        return *error;
    return lost.isEmpty() ? ExitStatus::Done : ExitStatus::DoneWithProblems;
}

} // namespace

Command exportCommand()
{
    return {u"export"_s, Export::tr("Write a bank of the library to a file."),
            2,           declareExport,
            runExport,   BankOutput::draws};
}

} // namespace hotseat::cli
