#pragma once

#include "core/backgroundjob.h"
#include "storage/banksource.h"
#include "storage/datafolder.h"

namespace hotseat {

/// Loads banks in the background, and remembers them so that checking a bank and playing it read it once.
class BankLoader : public BackgroundJob
{
    Q_OBJECT

public:
    using Done = std::function<void(const QList<LoadedBank> &)>;

    explicit BankLoader(DataFolder folder, QObject *parent = nullptr);

    /// Calls `done` with one bank for each source: at once, if all are remembered.
    void load(const QList<BankSource> &sources, const Done &done);
    /// Call this when the banks may have changed.
    void forget();

private:
    using Cache = QList<std::pair<BankSource, LoadedBank>>;

    DataFolder m_folder;
    Cache m_cache;
};

} // namespace hotseat
