#include "cli/command.h"

#include "cli/console.h"
#include "storage/library/banklisting.h"
#include "storage/library/library.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace hotseat::cli {

namespace {

Result<ExitStatus> runBanks(const QCommandLineParser &, const DataFolder &folder)
{
    const Result<QList<ListedBank>> banks = listBanks(Library::pathIn(folder));
    if (!banks)
        return banks.error();
    QJsonArray list;
    for (const ListedBank &bank : *banks)
        list.append(QJsonObject{{u"title"_s, bank.title}, {u"questions"_s, qint64(bank.questions)}});
    if (const MaybeError error = printJson({{u"banks"_s, list}}))
        return *error;
    return ExitStatus::Done;
}

} // namespace

Command banksCommand()
{
    return {u"banks"_s, QCoreApplication::translate("Banks", "List the library's banks as JSON."), 0, nullptr,
            runBanks};
}

} // namespace hotseat::cli
