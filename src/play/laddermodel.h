#pragma once

#include "core/rules.h"

#include <QAbstractTableModel>

namespace hotseat {

/// A rule set's ladder as a table to edit, the first rung at the top.
class LadderModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { PrizeColumn, SafeColumn, SecondsColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void load(const Rules &rules);
    /// Writes the prizes, safe havens and seconds.
    void store(Rules &rules) const;
    /// Rungs that are taken off keep their values, in case they are put back.
    void setHeight(int rungs);
    void setPrizeKind(PrizeKind kind);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    struct Rung {
        Money prize = 0;
        QString words;
        bool isSafe = false;
        int seconds = 30;
    };

    QList<Rung> m_rungs;
    int m_height = 0;
    PrizeKind m_kind = PrizeKind::Currency;
};

} // namespace hotseat
