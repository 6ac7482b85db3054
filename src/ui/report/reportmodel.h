#pragma once

#include "teaching/reports/reporttable.h"

#include <QAbstractTableModel>

namespace hotseat {

/// A ReportTable as an item model.
class ReportModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// The cell's own value, its ReportCell::Mark as a number, and what it is sorted by.
    enum Role { ValueRole = Qt::UserRole, MarkRole, SortRole };

    using QAbstractTableModel::QAbstractTableModel;

    void setTable(const ReportTable &table);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;

private:
    ReportTable m_table;
};

} // namespace hotseat
