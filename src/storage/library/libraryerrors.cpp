#include "storage/library/libraryerrors.h"

#include "storage/library/database.h"

namespace hotseat {

Error cancellation()
{
    return {Database::tr("Cancelled. Nothing was changed.")};
}

Error noLongerInLibrary()
{
    return {Database::tr("This is no longer in the library. Another copy of Hot Seat may have changed it.")};
}

bool isLibraryInUse(const Error &error)
{
    return error.message == Database::inUse(Database::Kind::Library).message;
}

} // namespace hotseat
