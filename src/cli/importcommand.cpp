#include "cli/command.h"

#include "cli/console.h"
#include "cli/readflags.h"
#include "storage/library/importplan.h"

using namespace Qt::StringLiterals;

namespace hotseat::cli {

namespace {

struct Import {
    Q_DECLARE_TR_FUNCTIONS(Import)
};

void declareImport(QCommandLineParser &parser)
{
    parser.addPositionalArgument(u"FILE"_s, Import::tr("A question bank in any format that Hot Seat reads."));
    parser.addOption(
        {u"changed"_s,
         Import::tr("For a file that was imported before and edited since: update, skip or add the questions "
                    "that differ."),
         u"ACTION"_s});
    addReadFlags(parser);
}

/// Imports, and gives the line to print.
Result<QString> importInto(Library &library, const Bank &bank, const SourceFile &source,
                           std::optional<WhenChanged> choice)
{
    if (const MaybeError error = library.database().checkForDamage())
        return *error;
    const Result<std::optional<BankRecord>> known = library.bankFrom(source);
    if (!known)
        return known.error();
    const std::optional<BankRecord> &earlier = *known;
    if (earlier && earlier->source.hash == source.hash && !choice)
        return Import::tr("This file is already in the library, as \"%1\".").arg(earlier->title);

    const Result<ImportPlan> plan =
        earlier ? ImportPlan::into(library, earlier->key, bank, source) : ImportPlan(bank, source);
    if (!plan)
        return plan.error();
    if (plan->changedCount() > 0 && !choice) {
        return Error{
            Import::tr("This file was imported before, as \"%1\", and differs from it in %n question(s). "
                       "Say what to do with --changed update, --changed skip or --changed add.",
                       nullptr, static_cast<int>(plan->changedCount()))
                .arg(earlier->title)};
    }
    const Change change = plan->change(choice.value_or(WhenChanged::Update));
    if (const Result<Change> applied = library.apply(change); !applied)
        return applied.error();
    return Import::tr("\"%1\": added: %2, updated: %3.")
        .arg(change.record->title, QString::number(change.inserted.size()),
             QString::number(change.rewritten.size()));
}

Result<ExitStatus> runImport(const QCommandLineParser &parser, const DataFolder &folder)
{
    std::optional<WhenChanged> choice;
    if (parser.isSet(u"changed"_s)) {
        const QHash<QString, std::optional<WhenChanged>> choices{
            {u"update"_s, WhenChanged::Update}, {u"skip"_s, WhenChanged::Skip}, {u"add"_s, WhenChanged::Add}};
        choice = choices.value(parser.value(u"changed"_s).toLower());
        if (!choice)
            return Error{Import::tr("--changed takes update, skip or add.")};
    }
    const QString path = parser.positionalArguments().constFirst();
    const std::optional<ReadResult> read = readAndReport(path, parser);
    if (!read)
        return ExitStatus::NothingDone;
    const Result<SourceFile> source = SourceFile::of(path, read->formatId, parser.value(u"encoding"_s));
    if (!source)
        return source.error();

    const Result<QString> summary = Library::with(Library::pathIn(folder), [&](Library &library) {
        return importInto(library, read->bank, *source, choice);
    });
    if (!summary) {
        printProblem(path, 0, summary.error().message);
        return ExitStatus::NothingDone;
    }
    printLine(*summary);
    return read->problems.isEmpty() ? ExitStatus::Done : ExitStatus::DoneWithProblems;
}

} // namespace

Command importCommand()
{
    return {u"import"_s, Import::tr("Add a file to the library as a bank."), 1, declareImport, runImport};
}

} // namespace hotseat::cli
