#include "cli/command.h"

#include "cli/console.h"
#include "controllers/cards/cardsheets.h"
#include "core/participant.h"

using namespace Qt::StringLiterals;

namespace hotseat::cli {

namespace {

struct Cards {
    Q_DECLARE_TR_FUNCTIONS(Cards)
};

void declareCards(QCommandLineParser &parser)
{
    parser.addPositionalArgument(u"OUT"_s, Cards::tr("The PDF to write, or - for standard output."));
    parser.addOption({u"count"_s, Cards::tr("How many cards, from 1 to %1.").arg(highestCard), u"N"_s});
}

Result<ExitStatus> runCards(const QCommandLineParser &parser)
{
    const int count = parser.value(u"count"_s).toInt();
    if (count < 1 || count > highestCard)
        return Error{Cards::tr("Give --count a number from 1 to %1.").arg(highestCard)};
    QList<CardHolder> holders;
    for (int card = 1; card <= count; ++card)
        holders.append(CardHolder{card});
    const Result<QByteArray> pdf = CardSheets(holders).toPdf();
    if (!pdf)
        return pdf.error();
    if (const MaybeError error = writeOut(parser.positionalArguments().constFirst(), *pdf))
        return *error;
    return ExitStatus::Done;
}

} // namespace

Command cardsCommand()
{
    return {.name = u"cards"_s,
            .summary = Cards::tr("Write answer cards, numbered from 1, as a PDF."),
            .argumentCount = 1,
            .declare = declareCards,
            .run = runCards,
            .draws = [](const QCommandLineParser &) { return true; }};
}

} // namespace hotseat::cli
