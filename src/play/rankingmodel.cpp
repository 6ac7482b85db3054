#include "play/rankingmodel.h"

#include <QLocale>

namespace hotseat {

void RankingModel::setRows(const QList<RankingRow> &rows)
{
    beginResetModel();
    m_rows = rows;
    endResetModel();
}

int RankingModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RankingModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RankingModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const RankingRow &row = m_rows[index.row()];
    if (role == HighlightRole)
        return row.isHighlighted;
    const QStringList cells{QLocale().toString(row.place), row.name, row.note, row.prize};
    if (role == Qt::DisplayRole)
        return cells[index.column()];
    if (role == Qt::AccessibleTextRole)
        return cells.join(u' ').simplified();
    return {};
}

QVariant RankingModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Place"), tr("Name"), tr("Note"), tr("Prize")}.value(section);
}

} // namespace hotseat
