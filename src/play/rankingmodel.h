#pragma once

#include "play/resultscene.h"

#include <QAbstractTableModel>

namespace hotseat {

/// Places, names and prizes: the standings of a game, or a hall of fame.
class RankingModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { PlaceColumn, NameColumn, NoteColumn, PrizeColumn, ColumnCount };
    enum Role { HighlightRole = Qt::UserRole };

    using QAbstractTableModel::QAbstractTableModel;

    void setRows(const QList<RankingRow> &rows);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QList<RankingRow> m_rows;
};

} // namespace hotseat
