#pragma once

#include "core/rules.h"
#include "play/rankingmodel.h"
#include "storage/datafolder.h"
#include "storage/halloffame.h"

namespace hotseat {

/// The best ten of one rule set's file.
class HallOfFameModel : public RankingModel
{
    Q_OBJECT

public:
    explicit HallOfFameModel(DataFolder folder, QObject *parent = nullptr);

    /// Reads the file afresh. `newEntries` are highlighted.
    void load(const Rules &rules, const QList<FameEntry> &newEntries = {});
    /// What could not be read, a sentence each.
    const QStringList &problems() const { return m_problems; }
    FameEntry entry(int row) const { return m_entries.value(row); }

    [[nodiscard]] MaybeError removeEntry(const FameEntry &entry);
    [[nodiscard]] MaybeError clear();

private:
    HallOfFame file() const;
    void reload();

    DataFolder m_folder;
    Rules m_rules;
    QList<FameEntry> m_newEntries;
    QList<FameEntry> m_entries;
    QStringList m_problems;
};

} // namespace hotseat
