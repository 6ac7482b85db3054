#pragma once

#include "core/progress.h"
#include "storage/datafolder.h"
#include "storage/sidefile.h"

namespace hotseat {

struct SpareCopy;

/// Where the data folder is: where --data-dir or a portable copy says, else where the user has moved it,
/// else in the system's usual place.
class DataPlace
{
    Q_DECLARE_TR_FUNCTIONS(DataPlace)

public:
    /// `flag` is the value of --data-dir, if any.
    explicit DataPlace(const QString &flag);
    /// A place that can be moved. The note says where it went.
    DataPlace(DataFolder usual, const QString &notePath);

    bool isFixed() const { return !m_note; }
    const DataFolder &usual() const { return m_usual; }
    /// An error when the remembered folder has gone: an empty one must not take its place.
    Result<DataFolder> find() const;
    /// From now on uses this folder, which is the usual one or holds data already.
    [[nodiscard]] MaybeError remember(const DataFolder &folder) const;

    /// The data folder that is meant when the user chooses this folder: itself, or one in it.
    static DataFolder within(const QString &chosen);
    /// Copies to a new folder, remembers that, and only then deletes the original. Gives what could not be
    /// deleted. Call it off the GUI thread, with the folder closed.
    Result<QStringList> move(const DataFolder &from, const DataFolder &to,
                             const Progress &progress = {}) const;
    /// Deletes the second copy that a move left when it was cut off, unless that has been opened since.
    void clearSpareCopies() const;

private:
    MaybeError note(const DataFolder &inUse, const QList<SpareCopy> &spares) const;
    static MaybeError copyWhole(const DataFolder &from, const SpareCopy &unfinished, const DataFolder &to,
                                const Progress &progress);

    DataFolder m_usual;
    std::optional<SideFile> m_note;
};

} // namespace hotseat
