#include "ui/report/reportmodel.h"

#include "typeset/tooltip.h"
#include "ui/desk/deskcolours.h"
#include "ui/widgets/contentdelegate.h"

namespace hotseat {

namespace {

Qt::Alignment alignmentOf(const ReportCell &cell)
{
    if (cell.isShare() || cell.mark == ReportCell::Mark::Absent)
        return Qt::AlignVCenter | Qt::AlignTrailing;
    return cell.isText() || cell.isDate() ? Qt::AlignVCenter | Qt::AlignLeading : Qt::AlignCenter;
}

} // namespace

void ReportModel::setTable(const ReportTable &table)
{
    beginResetModel();
    m_table = table;
    endResetModel();
}

int ReportModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_table.rows.size());
}

int ReportModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_table.headers.size());
}

QVariant ReportModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const ReportCell &cell = m_table.rows[index.row()][index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return cell.text().simplified();
    case Qt::ToolTipRole:
        return cell.isText() ? asToolTip(cell.text()) : QVariant();
    case Qt::TextAlignmentRole:
        return int(alignmentOf(cell));
    case Qt::BackgroundRole:
        return cell.isText() && cell.mark == ReportCell::Mark::Wrong ? desk::warningTint : QVariant();
    case Qt::ForegroundRole:
        return cell.mark == ReportCell::Mark::Absent ? desk::muted : QVariant();
    case contentRole:
        return QVariant::fromValue(cell.rich);
    case ValueRole:
        return cell.value;
    case SortRole:
        // Somebody who was absent stands apart from those with a zero.
        return cell.mark == ReportCell::Mark::Absent ? QVariant() : cell.value;
    case MarkRole:
        return int(cell.mark);
    default:
        return {};
    }
}

QVariant ReportModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && (role == Qt::DisplayRole || role == Qt::ToolTipRole))
        return m_table.headers.value(section);
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole) {
        for (const QList<ReportCell> &row : m_table.rows) {
            if (row.value(section).value.isValid())
                return int(alignmentOf(row[section]));
        }
    }
    return {};
}

} // namespace hotseat
