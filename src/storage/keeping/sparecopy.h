#pragma once

#include "storage/keeping/folderhold.h"

namespace hotseat {

/// One of the two data folders of a move, while the other is the one that counts. A mark in it says that it
/// is this move's, and that nobody has worked in it since.
struct SpareCopy {
    DataFolder folder;
    QString mark;

    [[nodiscard]] MaybeError putMark() const;
    /// From now on it is data of its own, which no clearIfMarked() touches.
    static void unmark(const DataFolder &folder);

    /// Deletes our files, and the folder if that empties it. Gives what could not be deleted.
    QStringList clear(FolderHold hold) const;
    /// False when it is worth another try, as on a stick that is not plugged in.
    bool clearIfMarked() const;
};

} // namespace hotseat
