#include "cli/command.h"

#include "cli/console.h"
#include "controllers/cards/cardscan.h"
#include "controllers/cards/photo.h"
#include "core/question.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace hotseat::cli {

namespace {

struct Scan {
    Q_DECLARE_TR_FUNCTIONS(Scan)
};

void declareScan(QCommandLineParser &parser)
{
    parser.addPositionalArgument(u"PHOTO"_s, Scan::tr("Photos of one question's cards, the earliest first."),
                                 u"PHOTO..."_s);
}

QString explanationOf(CardDoubt doubt, int card)
{
    switch (doubt) {
    case CardDoubt::OnItsCorner:
        return Scan::tr("Card %1 is held between two answers, and was not read. Hold one edge on top.")
            .arg(card);
    case CardDoubt::SeenTwice:
        return Scan::tr(
                   "Card %1 is there twice with different answers, and was not read. Take one copy away.")
            .arg(card);
    }
    Q_UNREACHABLE();
}

/// Adds the photo's cards, and lists its problems. As in a lesson, a card's first answer counts.
QStringList merge(const CardScan &scan, QMap<int, int> &options)
{
    QStringList problems;
    for (const auto &[card, doubt] : scan.doubts.asKeyValueRange())
        problems.append(explanationOf(doubt, card));
    for (const auto &[card, option] : scan.options.asKeyValueRange()) {
        const int first = options.value(card, option);
        options.insert(card, first);
        if (first != option) {
            problems.append(
                Scan::tr("Card %1 says %2 here, but said %3 in an earlier photo. The first answer counts.")
                    .arg(QString::number(card), optionLetter(option), optionLetter(first)));
        }
    }
    return problems;
}

Result<ExitStatus> runScan(const QCommandLineParser &parser)
{
    QMap<int, int> options;
    bool hasReadAny = false;
    bool hasProblems = false;
    for (const QString &path : parser.positionalArguments()) {
        const Result<QByteArray> file = readPhotoFile(path);
        const Result<CardScan> scan = file ? scanPhoto(*file) : file.error();
        hasReadAny = hasReadAny || scan;
        for (const QString &problem : scan ? merge(*scan, options) : QStringList(scan.error().message)) {
            printProblem(path, 0, problem);
            hasProblems = true;
        }
    }
    if (!hasReadAny)
        return ExitStatus::NothingDone;

    QJsonArray cards;
    for (const auto &[card, option] : options.asKeyValueRange())
        cards.append(QJsonObject{{u"card"_s, card}, {u"option"_s, optionLetter(option)}});
    if (const MaybeError error = printJson({{u"cards"_s, cards}}))
        return *error;
    return hasProblems ? ExitStatus::DoneWithProblems : ExitStatus::Done;
}

} // namespace

Command scanCommand()
{
    return {.name = u"scan"_s,
            .summary = Scan::tr("Read the answer cards in photos, and list them as JSON."),
            .argumentCount = 1,
            .declare = declareScan,
            .run = runScan,
            .repeatsLastArgument = true};
}

} // namespace hotseat::cli
