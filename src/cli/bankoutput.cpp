#include "cli/bankoutput.h"

#include "cli/console.h"
#include "cli/handouts.h"
#include "formats/atomicwrite.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace hotseat::cli {

namespace {

QStringList formatIds()
{
    QStringList ids;
    for (const WritableFormat &format : writableFormats())
        ids.append(format.id);
    for (const Handout &handout : handouts())
        ids.append(handout.id);
    return ids;
}

QString formatByExtension(const QString &path)
{
    if (path == u"-")
        return u"json"_s;
    const QString suffix = QFileInfo(path).suffix().toLower();
    for (const Handout &handout : handouts()) {
        if (suffix == handout.extension)
            return handout.id;
    }
    return formatIdByEnding(path);
}

MaybeError writeHandout(const Handout &handout, const Bank &bank, const QString &path)
{
    const Result<Handout::File> file = handout.make(bank);
    if (!file)
        return file.error();
    for (const QString &loss : file->losses)
        printProblem(path, 0, loss);
    return writeOut(path, file->bytes);
}

} // namespace

void BankOutput::declare(QCommandLineParser &parser)
{
    parser.addPositionalArgument(u"OUT"_s, tr("The file to write, or - for standard output."));
    parser.addOption(
        {u"to"_s,
         tr("One of %1. By default OUT's extension decides, and - is json.").arg(formatIds().join(u", ")),
         u"FORMAT"_s});
}

Result<BankOutput> BankOutput::of(const QCommandLineParser &parser)
{
    const QString out = parser.positionalArguments().constLast();
    const QString format = parser.isSet(u"to"_s) ? parser.value(u"to"_s).toLower() : formatByExtension(out);
    if (!formatIds().contains(format))
        return Error{tr("Say which format to write with --to: %1.").arg(formatIds().join(u", "))};
    return BankOutput{out, format};
}

bool BankOutput::draws(const QCommandLineParser &parser)
{
    const Result<BankOutput> output = of(parser);
    return output && std::ranges::count(handouts(), output->formatId, &Handout::id) > 0;
}

MaybeError BankOutput::write(const Bank &bank, const OriginalFile &original) const
{
    for (const Handout &handout : handouts()) {
        if (handout.id == formatId)
            return writeHandout(handout, bank, path);
    }
    for (const QString &loss : lossesOnWriting(bank, formatId))
        printProblem(path, 0, loss);
    const auto stream = [&](const ByteSink &sink) { return streamBank(bank, formatId, original, sink); };
    return path == u"-" ? stream(printBytes) : streamAtomically(path, stream);
}

} // namespace hotseat::cli
