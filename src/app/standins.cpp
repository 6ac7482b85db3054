// Each of these takes the place of its library in the game on Linux, and loads it as a module on first use.
// Linked, they would bring fifteen shared libraries into every launch.
#include "controllers/phones/network.h"
#include "formats/table/workbookwriter.h"
#include "formats/ziplibrary.h"
#include "lookup/researcher.h"
#include "modules/module.h"

namespace hotseat {

namespace {

template <typename Function>
Function &required(const char *module, const char *function)
{
    Function *found = findInModule<Function>(module, function);
    if (!found)
        qFatal("A part of Hot Seat is missing. Install it again.");
    return *found;
}

} // namespace

const Network *hotseatNetwork()
{
    static auto &real = required<decltype(hotseatNetwork)>("network", "hotseatNetwork");
    return real();
}

WorkbookWriter *hotseatWorkbookWriter()
{
    static auto &real = required<decltype(hotseatWorkbookWriter)>("workbook", "hotseatWorkbookWriter");
    return real();
}

const ZipLibrary *hotseatZip()
{
    static auto &real = required<decltype(hotseatZip)>("zip", "hotseatZip");
    return real();
}

lookup::Researcher *lookup::hotseatResearcher(const QString &contact, const LookupEnvironment &environment,
                                              const Researcher::Report &report)
{
    static auto &real = required<decltype(hotseatResearcher)>("research", "hotseatResearcher");
    return real(contact, environment, report);
}

} // namespace hotseat
