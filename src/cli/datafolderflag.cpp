#include "cli/datafolderflag.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace hotseat::cli {

void addDataFolderFlag(QCommandLineParser &parser)
{
    parser.addOption({u"data-dir"_s,
                      QCoreApplication::translate("DataFolderFlag", "Keep all stored data in this folder."),
                      u"DIR"_s});
}

DataFolder dataFolderOf(const QCommandLineParser &parser)
{
    return DataFolder(parser.value(u"data-dir"_s));
}

} // namespace hotseat::cli
