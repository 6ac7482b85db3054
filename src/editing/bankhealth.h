#pragma once

#include "core/level.h"
#include "storage/library/records.h"

#include <QAbstractListModel>

namespace hotseat {

class BankDocument;

/// How ready the open bank is for a lesson. As a list, it is the questions that have flaws.
class BankHealth : public QAbstractListModel
{
    Q_OBJECT

public:
    /// Questions that can be dealt, by level; the first are those with no level.
    using LevelCounts = std::array<int, level::highest + 1>;

    explicit BankHealth(BankDocument &document);

    const LevelCounts &levelCounts() const { return m_levelCounts; }
    int dealable(QuestionKinds kinds) const;
    QuestionKey key(int row) const { return m_flawed[row].key; }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;

Q_SIGNALS:
    void changed();

private:
    struct Flawed {
        QuestionKey key;
        int number;
        Flaws flaws;

        bool operator==(const Flawed &) const = default;
    };

    void count();

    const BankDocument &m_document;
    LevelCounts m_levelCounts{};
    std::array<int, std::size(allKinds)> m_kindCounts{}; ///< Of those that can be dealt.
    QList<Flawed> m_flawed;
};

} // namespace hotseat
