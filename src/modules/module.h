#pragma once

#include <QCoreApplication>
#include <QLibrary>

namespace hotseat {

/// A function of one of our modules, which is loaded for it and stays so. Null, with a warning, if it cannot
/// be.
template <typename Function>
Function *findInModule(const char *module, const char *function)
{
    QLibrary library(QStringLiteral("%1/../" HOTSEAT_MODULES "/hotseat-%2.so")
                         .arg(QCoreApplication::applicationDirPath(), QLatin1StringView(module)));
    const QFunctionPointer found = library.resolve(function);
    if (!found)
        qWarning("%s", qUtf8Printable(library.errorString()));
    return reinterpret_cast<Function *>(found);
}

} // namespace hotseat
