#pragma once

#include "storage/banksource.h"

#include <QAbstractListModel>

namespace hotseat {

/// The user's banks, and then the built-in ones.
class BankListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setBanks(const QList<BankRecord> &banks);
    const BankSource &source(int row) const { return m_sources[row]; }
    /// Not valid when the bank is not listed.
    QModelIndex find(const QString &sourceKey) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;

private:
    QList<BankSource> m_sources;
};

} // namespace hotseat
