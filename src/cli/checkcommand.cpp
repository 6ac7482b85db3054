#include "cli/command.h"

#include "cli/console.h"
#include "cli/readflags.h"
#include "core/readiness.h"
#include "storage/rulebook.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace hotseat::cli {

namespace {

struct Check {
    Q_DECLARE_TR_FUNCTIONS(Check)
};

void declareCheck(QCommandLineParser &parser)
{
    parser.addPositionalArgument(u"FILE"_s, Check::tr("A question bank in any format that Hot Seat reads."));
    parser.addOptions({
        {u"rules"_s, Check::tr("classic (the default), marathon, sprint, party, or a rule-set file."),
         u"ID"_s, u"classic"_s},
        {u"players"_s, Check::tr("How many will play (1 by default)."), u"N"_s, u"1"_s},
    });
    addReadFlags(parser);
}

Result<ExitStatus> runCheck(const QCommandLineParser &parser)
{
    const Result<Rules> rules = Rulebook::find(parser.value(u"rules"_s));
    if (!rules)
        return rules.error();
    const int players = parser.value(u"players"_s).toInt();
    const int most = rules->isParty ? largestParty : maxPlayers;
    if (players < 1 || players > most)
        return Error{Check::tr("--players takes a number from 1 to %1.").arg(most)};

    const QString path = parser.positionalArguments().constFirst();
    const std::optional<ReadResult> result = readAndReport(path, parser);
    if (!result)
        return ExitStatus::NothingDone;

    const QList<Question> &questions = result->bank.questions;
    const qsizetype playable = std::ranges::count_if(questions, &Question::isPlayable);
    const qsizetype dealable = result->bank.dealable().size();
    printLine(Check::tr("%1 (%2): playable: %3, repeats among them: %4, drafts: %5, problems: %6.")
                  .arg(path, result->formatId, QString::number(playable),
                       QString::number(playable - dealable), QString::number(questions.size() - playable),
                       QString::number(result->problems.size())));

    const qsizetype dealt = result->bank.dealable(rules->kinds).size();
    if (dealt < dealable) {
        printLine(Check::tr("Questions of kinds that %1 does not deal: %2.")
                      .arg(rules->name, QString::number(dealable - dealt)));
    }

    const Readiness readiness = checkReadiness(*rules, players, dealt);
    printLine((readiness.canCarry() ? Check::tr("It can carry %1. %2") : Check::tr("It cannot carry %1. %2"))
                  .arg(rules->name, readiness.summary()));
    return result->problems.isEmpty() && readiness.canCarry() ? ExitStatus::Done
                                                              : ExitStatus::DoneWithProblems;
}

} // namespace

Command checkCommand()
{
    return {u"check"_s, Check::tr("List a bank's problems, and say whether it can carry a game."), 1,
            declareCheck, runCheck};
}

} // namespace hotseat::cli
