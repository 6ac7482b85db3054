#pragma once

#include "storage/banksource.h"

#include <QAbstractListModel>
#include <QMimeData>

namespace hotseat {

/// The user's banks, and then the built-in ones under headings, which cannot be selected.
class BankListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setBanks(const QList<BankRecord> &banks);
    const BankSource &source(int row) const { return m_rows[row].source; }
    /// Not valid when the bank is not listed.
    QModelIndex find(const QString &sourceKey) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction | Qt::CopyAction; }
    QStringList mimeTypes() const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;

Q_SIGNALS:
    void questionsDropped(const hotseat::BankSource &bank, const QMimeData &data, Qt::DropAction action);

private:
    struct Row {
        BankSource source;
        QString heading; ///< Stands in place of a bank.
    };

    QList<Row> m_rows;
};

} // namespace hotseat
