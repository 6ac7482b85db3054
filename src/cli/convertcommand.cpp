#include "cli/command.h"

#include "cli/bankoutput.h"
#include "cli/console.h"
#include "cli/readflags.h"

using namespace Qt::StringLiterals;

namespace hotseat::cli {

namespace {

struct Convert {
    Q_DECLARE_TR_FUNCTIONS(Convert)
};

void declareConvert(QCommandLineParser &parser)
{
    parser.addPositionalArgument(u"IN"_s, Convert::tr("A question bank in any format that Hot Seat reads."));
    BankOutput::declare(parser);
    addReadFlags(parser);
}

Result<ExitStatus> runConvert(const QCommandLineParser &parser)
{
    const Result<BankOutput> output = BankOutput::of(parser);
    if (!output)
        return output.error();
    const QString in = parser.positionalArguments().constFirst();
    const std::optional<ReadResult> read = readAndReport(in, parser);
    if (!read)
        return ExitStatus::NothingDone;
    const Result<QByteArray> bytes = isRewrittenInPlace(read->formatId) && read->formatId == output->formatId
                                         ? readFileBytes(in)
                                         : QByteArray();
    if (!bytes)
        return bytes.error();
    if (const MaybeError error =
            output->write(read->bank, {read->formatId, parser.value(u"encoding"_s), *bytes}))
        return *error;
    return read->problems.isEmpty() ? ExitStatus::Done : ExitStatus::DoneWithProblems;
}

} // namespace

Command convertCommand()
{
    return {u"convert"_s,     Convert::tr("Write a bank in another format."), 2, declareConvert, runConvert,
            BankOutput::draws};
}

} // namespace hotseat::cli
