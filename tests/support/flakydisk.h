#pragma once

#include "storage/games/disk.h"

#include <QFile>

#include <atomic>

namespace hotseat::test {

/// A real disk that can be made to fail as a full one does: in the middle of a write.
struct FlakyDisk {
    std::atomic<bool> isFailing = false;
    std::atomic<int> syncs = 0;

    Disk disk()
    {
        return {[this](QFile &file, const QByteArray &bytes, Durability durability) -> MaybeError {
                    syncs += durability == Durability::SurvivesPowerCut ? 1 : 0;
                    if (!isFailing)
                        return appendToFile(file, bytes, Durability::SurvivesKill);
                    std::ignore =
                        appendToFile(file, bytes.left(bytes.size() * 2 / 3), Durability::SurvivesKill);
                    return Error();
                },
                [this](const QString &path, const QByteArray &bytes) {
                    return isFailing ? Error() : writeAtomically(path, bytes);
                }};
    }
};

} // namespace hotseat::test
